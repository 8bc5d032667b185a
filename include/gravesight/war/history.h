/* Undo and redo within a faction's turn, by playing its orders again from the start. */
#ifndef GRAVESIGHT_WAR_HISTORY_H
#define GRAVESIGHT_WAR_HISTORY_H

#include "gravesight/war/command.h"

/* All zeros is one with nothing to undo. */
typedef struct {
    War *start;
    ARRAY(WarCommand) orders;
    int done;
} WarHistory;

/* Frees it and leaves it empty, as is due whenever a turn ends. */
void war_history_forget(WarHistory *history);

/* war_apply, remembered. Ending the turn is not undone, so it does not go through here. */
WarRefusal war_history_order(WarHistory *history, War *war, WarCommand order, WarLog *log);

/* These return false if there is nothing to undo or redo. */
bool war_history_undo(WarHistory *history, War *war);
bool war_history_redo(WarHistory *history, War *war, WarLog *log);

#endif
