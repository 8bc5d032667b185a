/* Commands that were accepted, in order, each with all that it takes to give it again. */
#ifndef GRAVESIGHT_BATTLE_JOURNAL_H
#define GRAVESIGHT_BATTLE_JOURNAL_H

#include "gravesight/battle/command.h"

typedef struct {
    Command command; /* its slot and its path are left to journal_command */
    const AbilityDef *ability;
    bool by_sigil;   /* the ability is that of the sigil that the unit mans */
    int path_start;  /* in the journal's cells */
    uint32_t digest; /* for a replay to check by, after the end of a turn */
} BattleDeed;

/* All zeros is an empty one. */
struct Journal {
    ARRAY(BattleDeed) deeds;
    ARRAY(Cell) cells;
};

/* `battle` is as it stands before the command. */
void journal_add(Journal *journal, const Battle *battle, const Command *command);
void journal_append(Journal *journal, const Journal *more);
/* Keeps at most that many deeds. */
void journal_cut(Journal *journal, int count);
void journal_free(Journal *journal);

/* The command for a deed in that battle. Its path lasts until the journal changes. */
Command journal_command(const Journal *journal, int index, const Battle *battle);
Refusal journal_apply(const Journal *journal, int index, Battle *battle, EventLog *log);

#endif
