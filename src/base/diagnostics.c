#include "gravesight/base/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_MESSAGE = 300 };

bool source_comes_after(Source a, Source b) {
    const int by_file = strcmp(a.file, b.file);
    if (by_file != 0) {
        return by_file > 0;
    }
    return a.line != b.line ? a.line > b.line : a.column > b.column;
}

Source source_advanced(Source source, const char *start, const char *end) {
    for (; start < end; start++) {
        source.line += *start == '\n';
        source.column = *start == '\n' ? 1 : source.column + ((*start & 0xC0) != 0x80);
    }
    return source;
}

/* A message quotes its input, which can be megabytes long. */
static void shorten(Text *message) {
    if (message->count > LONGEST_MESSAGE) {
        message->count = LONGEST_MESSAGE;
        while ((message->items[message->count] & 0xC0) == 0x80) {
            message->count--;
        }
        text_append(message, "...");
    }
}

/* A line is read again for each record that is Like its own. */
static bool is_listed(const Diagnostics *diagnostics, Source at, const char *message) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *known = &diagnostics->list.items[i];
        if (known->source.line == at.line && known->source.column == at.column &&
            strcmp(known->message, message) == 0 && strcmp(known->source.file, at.file) == 0) {
            return true;
        }
    }
    return false;
}

PRINTF_LIKE(4, 0)
static void add(Diagnostics *diagnostics, Source at, bool is_error, const char *format,
                va_list values) {
    diagnostics->errors += is_error;
    if (diagnostics_are_full(diagnostics)) {
        diagnostics->unlisted++;
        return;
    }
    Text message = {0};
    text_append_list(&message, format, values);
    shorten(&message);
    if (is_listed(diagnostics, at, text_string(&message))) {
        text_free(&message);
        return;
    }
    at.file = arena_string(&diagnostics->strings, at.file, strlen(at.file));

    Diagnostic *slot = ARRAY_APPEND(diagnostics->list);
    for (; slot > diagnostics->list.items && source_comes_after(slot[-1].source, at); slot--) {
        *slot = slot[-1];
    }
    *slot = (Diagnostic){
        at, is_error,
        arena_string(&diagnostics->strings, text_string(&message), (size_t)message.count)};
    text_free(&message);
}

void diagnostics_error(Diagnostics *diagnostics, Source at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add(diagnostics, at, true, format, values);
    va_end(values);
}

void diagnostics_warning(Diagnostics *diagnostics, Source at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add(diagnostics, at, false, format, values);
    va_end(values);
}

void diagnostics_unknown(Diagnostics *diagnostics, Source at, const char *what,
                         const Guess *guess) {
    if (guess->best != NULL) {
        diagnostics_error(diagnostics, at, "unknown %s '%s'; did you mean '%s'?", what,
                          guess->wrong, guess->best);
    } else {
        diagnostics_error(diagnostics, at, "unknown %s '%s'", what, guess->wrong);
    }
}

bool diagnostics_are_full(const Diagnostics *diagnostics) {
    return diagnostics->list.count >= MAX_DIAGNOSTICS;
}

void source_describe(Source source, Text *text) {
    text_append(text, "%s", source.file);
    if (source.line > 0) {
        text_append(text, ":%d:%d", source.line, source.column);
    }
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
    Text place = {0};
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        text_clear(&place);
        source_describe(diagnostic->source, &place);
        fprintf(stream, "%s: %s: %s\n", text_string(&place),
                diagnostic->is_error ? "error" : "warning", diagnostic->message);
    }
    if (diagnostics->unlisted > 0) {
        fprintf(stream, "and %d more, past the limit of %d\n", diagnostics->unlisted,
                MAX_DIAGNOSTICS);
    }
    text_free(&place);
}

void diagnostics_free(Diagnostics *diagnostics) {
    free(diagnostics->list.items);
    arena_free(&diagnostics->strings);
    *diagnostics = (Diagnostics){0};
}
