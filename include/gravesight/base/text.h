/* A growable string, and the comparing of names. */
#ifndef GRAVESIGHT_BASE_TEXT_H
#define GRAVESIGHT_BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>

#include "gravesight/base/memory.h"

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* All zeros is an empty text. */
typedef ARRAY(char) Text;

void text_append(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_append_list(Text *text, const char *format, va_list values) PRINTF_LIKE(2, 0);
void text_append_bytes(Text *text, const char *bytes, int count);
/* Starts again and returns the new string, which lasts until the text next changes. */
const char *text_set(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_clear(Text *text);
const char *text_string(const Text *text) __attribute__((returns_nonnull));
void text_free(Text *text);

/* "s" unless the count is 1. */
const char *text_plural(int count);

/* A copy for free() that is equal for names that differ only in letter case, in how their accents
 * are encoded, or in invisible characters. NULL if `name` is not UTF-8. */
char *text_fold(const char *name);

/* Finds the known word that a wrong one was most likely meant to be. */
typedef struct {
    const char *wrong;
    const char *best; /* NULL while nothing offered is near enough */
    int distance;
} Guess;

Guess guess_start(const char *wrong);
void guess_offer(Guess *guess, const char *known);

/* Steps past one line, however it ends, and returns its length. */
int text_pass_line(const char **next);

#endif
