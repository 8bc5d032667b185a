#include "gravesight/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "gravesight/base/numbers.h"

enum { LONGEST_GUESS = 48, USUAL_APPEND = 128 };

void text_append_list(Text *text, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    ARRAY_RESERVE(*text, text->count + USUAL_APPEND);
    const int room = text->capacity - text->count;
    const int length = vsnprintf(text->items + text->count, (size_t)room, format, values);
    if (length >= room) {
        ARRAY_RESERVE(*text, text->count + length + 1);
        vsnprintf(text->items + text->count, (size_t)length + 1, format, again);
    }
    text->count += max_int(length, 0);
    va_end(again);
}

void text_append(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_append_list(text, format, values);
    va_end(values);
}

void text_append_bytes(Text *text, const char *bytes, int count) {
    ARRAY_RESERVE(*text, text->count + count + 1);
    memcpy(text->items + text->count, bytes, (size_t)count);
    text->count += count;
    text->items[text->count] = '\0';
}

const char *text_set(Text *text, const char *format, ...) {
    text_clear(text);
    va_list values;
    va_start(values, format);
    text_append_list(text, format, values);
    va_end(values);
    return text_string(text);
}

void text_clear(Text *text) {
    text->count = 0;
}

const char *text_string(const Text *text) {
    return text->count > 0 ? text->items : "";
}

void text_free(Text *text) {
    free(text->items);
    *text = (Text){0};
}

const char *text_plural(int count) {
    return count == 1 ? "" : "s";
}

char *text_fold(const char *name) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD |
                     UTF8PROC_IGNORE);
    return (char *)folded;
}

static int differ(char a, char b) {
    return tolower((unsigned char)a) != tolower((unsigned char)b);
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int edits[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            edits[i][j] = min_int(min_int(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + differ(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && !differ(a[i - 1], b[j - 2]) && !differ(a[i - 2], b[j - 1])) {
                edits[i][j] = min_int(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits[a_length][b_length];
}

Guess guess_start(const char *wrong) {
    /* Up to a third of a word may be mistyped. */
    return (Guess){.wrong = wrong, .distance = (int)strnlen(wrong, LONGEST_GUESS) / 3 + 1};
}

void guess_offer(Guess *guess, const char *known) {
    const int distance = edit_distance(guess->wrong, (int)strnlen(guess->wrong, LONGEST_GUESS),
                                       known, (int)strnlen(known, LONGEST_GUESS));
    if (distance < guess->distance) {
        guess->distance = distance;
        guess->best = known;
    }
}

int text_pass_line(const char **next) {
    const int length = (int)strcspn(*next, "\r\n");
    *next += length;
    *next += **next == '\r';
    *next += **next == '\n';
    return length;
}
