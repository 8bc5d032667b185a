#include "gravesight/battle/event.h"

void event_log_add(EventLog *log, const Event *event) {
    *ARRAY_APPEND(log->events) = *event;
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
