#include "ai/trace.h"

#include <string.h>

#include "ai/words.h"
#include "gravesight/ai/profiles.h"

enum { NAMED_CANDIDATES = 6, NO_PACKAGE = -1 };

static Note keep_line(Trace *trace, int package, Source source) {
    return (Note){package + 1, source,
                  arena_string(&trace->pass->log->strings, text_string(&trace->line),
                               (size_t)trace->line.count)};
}

static void add_note(Trace *trace, int package, Source source) {
    EventLog *log = trace->pass->log;
    const Note note = keep_line(trace, package, source);
    *ARRAY_APPEND(log->notes) = note;
    log->events.items[trace->event].count++;
}

static void name_candidates(const Pass *pass, Text *text) {
    for (int i = 0; i < pass->candidate_count && i < NAMED_CANDIDATES; i++) {
        text_append(text, "%s%s %d", i > 0 ? ", " : "",
                    battle_unit_def(pass->battle, pass->candidates[i])->entry.title,
                    pass->candidates[i]);
    }
    if (pass->candidate_count > NAMED_CANDIDATES) {
        text_append(text, " and %d more", pass->candidate_count - NAMED_CANDIDATES);
    } else if (pass->candidate_count == 0) {
        text_append(text, "nobody");
    }
}

static void take_stock(Trace *trace) {
    text_clear(&trace->candidates);
    name_candidates(trace->pass, &trace->candidates);
    trace->event_count = trace->pass->log->events.count;
}

Trace trace_begin(const Pass *pass) {
    EventLog *log = pass->log;
    Trace trace = {.pass = pass, .is_on = log != NULL && log->explains};
    if (trace.is_on) {
        trace.event = log->events.count;
        event_log_add(log, &(Event){EVENT_WHY, .unit = pass->id, .first = log->notes.count});
        add_note(&trace, 0,
                 pass->profile->entry.source); /* becomes the reason, once a package is chosen */
        take_stock(&trace);
    }
    return trace;
}

static void quote_step(const Step *step, Text *text) {
    const WordSpec *spec = &word_at(step->word)->spec;
    text_set(text, "%s%s", step->negated ? "Not " : "", spec->name);
    if (spec->value == TAKES_NUMBER) {
        text_append(text, " %d", step->number);
    } else if (step->ability != NULL) {
        text_append(text, " %s", step->ability->entry.name);
    }
}

void trace_condition(Trace *trace, int package, const Step *step, bool holds) {
    if (trace->is_on) {
        quote_step(step, &trace->line);
        text_append(&trace->line, holds ? " holds" : " fails");
        add_note(trace, package, step->source);
    }
}

static void say_condition(const Step *step, Text *text) {
    const WordSpec *spec = &word_at(step->word)->spec;
    const char *blank = spec->value == TAKES_NUMBER ? "N" : "ABILITY";
    const char *at = strstr(spec->help, blank);
    text_append(text, "%s", step->negated ? "it is not so that " : "");
    if (at == NULL) {
        text_append(text, "%s", spec->help);
        return;
    }
    text_append(text, "%.*s", (int)(at - spec->help), spec->help);
    if (spec->value == TAKES_NUMBER) {
        text_append(text, "%d", step->number);
    } else {
        text_append(text, "%s", step->ability != NULL ? step->ability->entry.title : "its attack");
    }
    text_append(text, "%s", at + strlen(blank));
}

void profiles_say_reason(const Package *package, Text *text) {
    if (package->because != NULL) {
        text_append(text, "%s", package->because);
        return;
    }
    const int start = text->count;
    for (const Step *step = package->steps; step < package->steps + package->step_count; step++) {
        if (step->is_condition) {
            text_append(text, "%s", text->count > start ? " and " : "");
            say_condition(step, text);
        }
    }
    if (text->count == start) {
        text_append(text, "that is its nature");
    }
}

void trace_choice(Trace *trace, int package) {
    if (!trace->is_on) {
        return;
    }
    const ProfileDef *profile = trace->pass->profile;
    EventLog *log = trace->pass->log;
    Source source = profile->entry.source;
    text_clear(&trace->line);
    if (package < profile->package_count) {
        profiles_say_reason(&profile->packages[package], &trace->line);
        source = profile->packages[package].source;
    } else {
        text_append(&trace->line, "nothing has stirred it");
    }
    trace->package = package;
    Event *why = &log->events.items[trace->event];
    why->amount = package + 1;
    log->notes.items[why->first] = keep_line(trace, package, source);
}

static void say_deeds(Trace *trace) {
    const EventLog *log = trace->pass->log;
    for (int i = trace->event_count; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        const Point at = grid_point(trace->pass->battle->grid, event->cell);
        if (event->unit == trace->pass->id && event->kind == EVENT_MOVE) {
            text_append(&trace->line, " moves to (%d, %d)", at.x, at.y);
        } else if (event->unit == trace->pass->id && event->kind == EVENT_USE) {
            text_append(&trace->line, " uses %s on (%d, %d)", event->ability->entry.name, at.x,
                        at.y);
        }
    }
}

void trace_action(Trace *trace, const Step *step, bool done) {
    if (!trace->is_on) {
        return;
    }
    const Pass *pass = trace->pass;
    quote_step(step, &trace->line);
    if (!done) {
        text_append(&trace->line, " is skipped");
    } else if (pass->log->events.count > trace->event_count) {
        say_deeds(trace);
    } else if (word_chooses_destination(step->word)) {
        const Point at = grid_point(pass->battle->grid, pass->destination.cell);
        text_append(&trace->line, " heads %s (%d, %d)",
                    pass->destination.heading == HEADING_TO_TILE ? "for" : "toward", at.x, at.y);
    } else {
        text_append(&trace->line, " from %s keeps ", text_string(&trace->candidates));
        name_candidates(pass, &trace->line);
    }
    add_note(trace, trace->package, step->source);
    take_stock(trace);
}

void trace_note(Trace *trace) {
    add_note(trace, NO_PACKAGE, trace->pass->profile->entry.source);
}

void trace_reason(Trace *trace, const char *format, ...) {
    if (trace->is_on) {
        EventLog *log = trace->pass->log;
        va_list values;
        va_start(values, format);
        text_clear(&trace->line);
        text_append_list(&trace->line, format, values);
        va_end(values);
        log->notes.items[log->events.items[trace->event].first] =
            keep_line(trace, NO_PACKAGE, trace->pass->profile->entry.source);
    }
}

void trace_end(Trace *trace) {
    text_free(&trace->line);
    text_free(&trace->candidates);
}
