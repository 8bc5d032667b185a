/* Writes a pass's reasoning into the log. Each call does nothing unless the log explains. */
#ifndef GRAVESIGHT_AI_TRACE_H
#define GRAVESIGHT_AI_TRACE_H

#include "ai/pass.h"

typedef struct {
    const Pass *pass;
    bool is_on;
    int event; /* its EVENT_WHY */
    int package;
    Text line;
    /* How things stood before the action that is running. */
    Text candidates;
    int event_count;
} Trace;

Trace trace_begin(const Pass *pass);
void trace_condition(Trace *trace, int package, const Step *step, bool holds);
/* `package` is the profile's package count for the idle one that is always added last. */
void trace_choice(Trace *trace, int package);
void trace_action(Trace *trace, const Step *step, bool done);
/* For a utility profile, which has no packages: adds trace->line as a note, and sets the reason. */
void trace_note(Trace *trace);
void trace_reason(Trace *trace, const char *format, ...) PRINTF_LIKE(2, 3);

void trace_end(Trace *trace);

#endif
