/* Errors and warnings about input, collected so that they can all be shown at once. */
#ifndef GRAVESIGHT_BASE_DIAGNOSTICS_H
#define GRAVESIGHT_BASE_DIAGNOSTICS_H

#include <stdbool.h>
#include <stdio.h>

#include "gravesight/base/text.h"

/* Past this many, problems are only counted: a file that is not data would give millions. */
enum { MAX_DIAGNOSTICS = 1000 };

/* Lines and columns count from 1, in characters. Line 0 stands for the whole file. */
typedef struct {
    const char *file;
    int line;
    int column;
} Source;

typedef struct {
    Source source;
    bool is_error;
    const char *message;
} Diagnostic;

/* All zeros is an empty list. It is kept in order of file, line and column. */
typedef struct {
    ARRAY(Diagnostic) list;
    int errors;
    int unlisted;
    Arena strings;
} Diagnostics;

void diagnostics_error(Diagnostics *diagnostics, Source at, const char *format, ...)
    PRINTF_LIKE(3, 4);
void diagnostics_warning(Diagnostics *diagnostics, Source at, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* "unknown WHAT 'wrong'; did you mean 'best'?" */
void diagnostics_unknown(Diagnostics *diagnostics, Source at, const char *what, const Guess *guess);
bool diagnostics_are_full(const Diagnostics *diagnostics);

bool source_comes_after(Source a, Source b);
/* The place of `end` in a UTF-8 text whose `start` is at `source`. */
Source source_advanced(Source source, const char *start, const char *end);
/* Appends "file:line:column". */
void source_describe(Source source, Text *text);
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);

#endif
