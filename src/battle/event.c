#include "gravesight/battle/event.h"

void event_log_add(EventLog *log, const Event *event) {
    *ARRAY_APPEND(log->events) = *event;
}

void event_log_add_omens(EventLog *log, const Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        if (battle_is_rising(battle, id)) {
            const Cell cell = battle_unit(battle, id)->cell;
            event_log_add(log, &(Event){EVENT_OMEN, .unit = id, .cell = cell});
        }
    }
}

void event_log_add_opening(EventLog *log, const Battle *battle) {
    event_log_add(log, &(Event){EVENT_TURN, .amount = battle->turn, .side = battle->side});
    event_log_add_omens(log, battle);
}

void event_log_clear(EventLog *log) {
    log->events.count = 0;
    log->cells.count = 0;
    log->notes.count = 0;
    arena_free(&log->strings);
}

void event_log_free(EventLog *log) {
    free(log->events.items);
    free(log->cells.items);
    free(log->notes.items);
    arena_free(&log->strings);
    *log = (EventLog){0};
}
