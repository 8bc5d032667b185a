/* Undo and redo within a turn. It keeps the turn's start and the orders since, and plays them
 * again, so its size does not grow with the map. */
#ifndef GRAVESIGHT_BATTLE_HISTORY_H
#define GRAVESIGHT_BATTLE_HISTORY_H

#include "gravesight/battle/movement.h"

typedef struct {
    Battle *start;
    ARRAY(Command) orders;
    int done;
} History;

History history_new(const Battle *battle);
void history_free(History *history);

/* Makes the present the furthest that undo goes back. */
void history_restart(History *history, const Battle *battle);

/* battle_order, remembered. Ending the turn is not undone, so it does not go through here. */
Refusal history_order(History *history, Battle *battle, Pathfinder *pathfinder, Command order,
                      EventLog *log);

/* These return false if there is nothing to undo or redo. */
bool history_undo(History *history, Battle *battle, Pathfinder *pathfinder);
bool history_redo(History *history, Battle *battle, Pathfinder *pathfinder, EventLog *log);

static inline bool history_can_undo(const History *history) {
    return history->done > 0;
}

static inline bool history_can_redo(const History *history) {
    return history->done < history->orders.count;
}

#endif
