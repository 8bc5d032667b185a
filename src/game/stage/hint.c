#include "game/stage/hint.h"

#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"

void hint_ask(Hint *hint, const Battle *battle, const Bot bots[SIDE_COUNT]) {
    hint->is_wanted = true;
    if (hint->thinker.is_started || hint_is_shown(hint)) {
        return;
    }
    Bot advisers[SIDE_COUNT] = {bots[SIDE_PLAYER], bots[SIDE_ENEMY]};
    advisers[battle->side] = (Bot){.kind = BOT_SEARCH};
    free(hint->start);
    hint->start = battle_clone(battle);
    hint->steps.count = 0;
    thinker_start(&hint->thinker, battle, advisers);
}

void hint_dismiss(Hint *hint) {
    hint->is_wanted = false;
}

static void add_step(Hint *hint, Pathfinder *pathfinder, Command order) {
    const bool uses = order.kind == COMMAND_USE;
    if (order.sigil != NO_UNIT) {
        order.cell = battle_unit(hint->start, order.sigil)->cell;
    }
    *ARRAY_APPEND(hint->steps) =
        (HintStep){battle_hash(hint->start), order,
                   uses ? battle_ability(hint->start, order.unit, order.slot) : NULL};
    battle_order(hint->start, pathfinder, order, NULL);
}

bool hint_collect(Hint *hint, Pathfinder *pathfinder) {
    if (!thinker_collect(&hint->thinker)) {
        return false;
    }
    const EventLog *log = &hint->thinker.log;
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        if (event->kind == EVENT_MOVE) {
            add_step(hint, pathfinder, command_move(event->unit, event->cell));
        } else if (event->kind == EVENT_MAN) {
            add_step(hint, pathfinder, command_man(event->unit, event->sigil));
        } else if (event->kind == EVENT_REPAIR) {
            add_step(hint, pathfinder, command_repair(event->unit, event->sigil));
        } else if (event->kind == EVENT_MANA) {
            add_step(hint, pathfinder, command_mana(event->sigil, event->amount));
        } else if (event->kind == EVENT_USE && event->cause == CAUSE_ABILITY) {
            const int slot = battle_slot_of(hint->start, event->unit, event->ability);
            add_step(hint, pathfinder, command_use(event->unit, slot, event->cell));
        }
    }
    add_step(hint, pathfinder, command_end_turn());
    return true;
}

void hint_follow(Hint *hint, const Battle *battle, Pathfinder *pathfinder) {
    hint->next = NO_STEP;
    if (hint->steps.count == 0) {
        return;
    }
    const uint64_t hash = battle_hash(battle);
    for (int i = 0; i < hint->steps.count; i++) {
        hint->next = hint->steps.items[i].hash == hash ? i : hint->next;
    }
    event_log_clear(&hint->log);
    battle_copy(hint->start, battle);
    for (int i = hint->next; i != NO_STEP && i < hint->steps.count - 1; i++) {
        battle_order(hint->start, pathfinder, hint->steps.items[i].order, &hint->log);
    }
}

void hint_free(Hint *hint) {
    thinker_free(&hint->thinker);
    free(hint->start);
    free(hint->steps.items);
    event_log_free(&hint->log);
}
