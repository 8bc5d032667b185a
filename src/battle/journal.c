#include "gravesight/battle/journal.h"

#include "gravesight/battle/targeting.h"

static void add_deed(Journal *journal, BattleDeed deed, const Cell *path) {
    deed.command.path = NULL;
    deed.path_start = journal->cells.count;
    for (int i = 0; i < deed.command.path_length; i++) {
        *ARRAY_APPEND(journal->cells) = path[i];
    }
    *ARRAY_APPEND(journal->deeds) = deed;
}

static const Cell *path_of(const Journal *journal, const BattleDeed *deed) {
    return deed->command.path_length > 0 ? &journal->cells.items[deed->path_start] : NULL;
}

void journal_add(Journal *journal, const Battle *battle, const Command *command) {
    BattleDeed deed = {.command = *command};
    if (command->kind == COMMAND_USE) {
        deed.ability = battle_ability(battle, command->unit, command->slot);
        deed.by_sigil = battle_keeper(battle, command->unit, command->slot).id != command->unit;
    }
    add_deed(journal, deed, command->path);
}

void journal_append(Journal *journal, const Journal *more) {
    for (int i = 0; i < more->deeds.count; i++) {
        add_deed(journal, more->deeds.items[i], path_of(more, &more->deeds.items[i]));
    }
}

void journal_cut(Journal *journal, int count) {
    if (count >= 0 && count < journal->deeds.count) {
        journal->cells.count = journal->deeds.items[count].path_start;
        journal->deeds.count = count;
    }
}

void journal_free(Journal *journal) {
    free(journal->deeds.items);
    free(journal->cells.items);
    *journal = (Journal){0};
}

static int slot_for(const Battle *battle, const BattleDeed *deed) {
    const UnitId id = deed->command.unit;
    for (int slot = 0; battle_has_unit(battle, id) && slot < battle_slot_count(battle, id);
         slot++) {
        if (battle_ability(battle, id, slot) == deed->ability &&
            (battle_keeper(battle, id, slot).id != id) == deed->by_sigil) {
            return slot;
        }
    }
    return NO_SLOT;
}

Command journal_command(const Journal *journal, int index, const Battle *battle) {
    const BattleDeed *deed = &journal->deeds.items[index];
    Command command = deed->command;
    command.path = path_of(journal, deed);
    command.slot = command.kind == COMMAND_USE ? slot_for(battle, deed) : 0;
    return command;
}

Refusal journal_apply(const Journal *journal, int index, Battle *battle, EventLog *log) {
    const Command command = journal_command(journal, index, battle);
    return battle_apply(battle, &command, log);
}
