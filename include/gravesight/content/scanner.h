/* Splits text into lines and words, for data files and for orders. A problem with a value is
 * reported where it stands, and the rest of its line is then dropped. */
#ifndef GRAVESIGHT_CONTENT_SCANNER_H
#define GRAVESIGHT_CONTENT_SCANNER_H

#include <stdint.h>

#include "gravesight/base/diagnostics.h"

/* A place in a text. Copying it and assigning it back rewinds the scanner. */
typedef struct {
    const char *next;
    const char *line_end;
    const char *end;
    Source source;
} Cursor;

typedef struct {
    Cursor cursor;
    Text word;      /* the last word, symbol or rest of a line that was read */
    Source word_at; /* where it began */
    bool failed;    /* on this line */
    Diagnostics *diagnostics;
} Scanner;

/* Starts before the first line of `text`, which is numbered `start.line`. Reports and returns false
 * unless it is UTF-8 text. */
bool scanner_open(Scanner *scanner, const char *text, int length, Source start);
void scanner_free(Scanner *scanner);

/* Whether the character can stand in a line without ending it or being refused. */
bool scanner_is_text(int32_t character);

/* Goes to the next line that is not blank. It may be only a comment. */
bool scanner_next_line(Scanner *scanner);
/* Goes to the next line that has a word, and reads that. */
bool scanner_next_keyword(Scanner *scanner);

/* Whether a value comes before the line's end or its comment. */
bool scanner_has_value(Scanner *scanner);
bool scanner_word_is(const Scanner *scanner, const char *keyword);

/* Each of these reads one value, and returns false after reporting that `what` is missing or wrong.
 */
bool scanner_word(Scanner *scanner, const char *what);
bool scanner_rest(Scanner *scanner, const char *what);
bool scanner_number(Scanner *scanner, const char *what, int low, int high, int *number);
/* A decimal such as 0.25 or 0,25, given and limited in thousandths. */
bool scanner_thousandths(Scanner *scanner, const char *what, int low, int high, int *number);
/* `choices` ends with NULL. */
bool scanner_choice(Scanner *scanner, const char *what, const char *const *choices, int *choice);

/* Reads one character, which may be '#'. Returns 0 at the end of the line. */
int32_t scanner_symbol(Scanner *scanner);

/* Reports anything that is left on the line. Returns whether the whole line was good. */
bool scanner_finish_line(Scanner *scanner);

/* Report a problem at the last word read. They return false, for the caller to return in turn. */
bool scanner_fail(Scanner *scanner, const char *format, ...) PRINTF_LIKE(2, 3);
bool scanner_fail_unknown(Scanner *scanner, const char *what, const Guess *guess);

#endif
