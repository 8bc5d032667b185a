#include "gravesight/war/history.h"

void war_history_forget(WarHistory *history) {
    free(history->start);
    free(history->orders.items);
    *history = (WarHistory){0};
}

WarRefusal war_history_order(WarHistory *history, War *war, WarCommand order, WarLog *log) {
    if (history->start == NULL) {
        history->start = war_clone(war);
    }
    const WarRefusal refusal = war_apply(war, order, log);
    if (refusal == WAR_ACCEPTED) {
        history->orders.count = history->done++;
        *ARRAY_APPEND(history->orders) = order;
    }
    return refusal;
}

bool war_history_undo(WarHistory *history, War *war) {
    if (history->done == 0) {
        return false;
    }
    const int kept = history->done - 1;
    war_copy(war, history->start);
    history->done = 0;
    while (history->done < kept) {
        war_apply(war, history->orders.items[history->done++], NULL);
    }
    return true;
}

bool war_history_redo(WarHistory *history, War *war, WarLog *log) {
    return history->done < history->orders.count &&
           war_apply(war, history->orders.items[history->done++], log) == WAR_ACCEPTED;
}
