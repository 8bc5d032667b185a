#include "gravesight/battle/history.h"

History history_new(const Battle *battle) {
    return (History){.start = battle_clone(battle)};
}

void history_free(History *history) {
    free(history->start);
    free(history->orders.items);
}

void history_restart(History *history, const Battle *battle) {
    battle_copy(history->start, battle);
    history->orders.count = 0;
    history->done = 0;
}

Refusal history_order(History *history, Battle *battle, Pathfinder *pathfinder, Command order,
                      EventLog *log) {
    const Refusal refusal = battle_order(battle, pathfinder, order, log);
    if (refusal == ACCEPTED) {
        history->orders.count = history->done++;
        *ARRAY_APPEND(history->orders) = order;
    }
    return refusal;
}

bool history_undo(History *history, Battle *battle, Pathfinder *pathfinder) {
    if (!history_can_undo(history)) {
        return false;
    }
    history->done--;
    battle_copy(battle, history->start);
    for (int i = 0; i < history->done; i++) {
        battle_order(battle, pathfinder, history->orders.items[i], NULL);
    }
    return true;
}

bool history_redo(History *history, Battle *battle, Pathfinder *pathfinder, EventLog *log) {
    if (!history_can_redo(history)) {
        return false;
    }
    battle_order(battle, pathfinder, history->orders.items[history->done++], log);
    return true;
}
