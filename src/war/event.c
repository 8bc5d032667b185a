#include "gravesight/war/event.h"

void war_log_add(WarLog *log, const War *war, WarEvent event) {
    if (log != NULL) {
        event.faction = war->acting;
        *ARRAY_APPEND(log->events) = event;
    }
}

void war_log_clear(WarLog *log) {
    log->events.count = 0;
    arena_free(&log->strings);
}

void war_log_free(WarLog *log) {
    war_log_clear(log);
    free(log->events.items);
    *log = (WarLog){0};
}
