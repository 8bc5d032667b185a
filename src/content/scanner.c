#include "gravesight/content/scanner.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

enum { ASCII_END = 0x80, BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B };
enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

/* The length in bytes of the character at `at`, or less than 1 if it is not UTF-8. */
static int decode(const char *at, const char *end, int32_t *character) {
    if ((unsigned char)*at < ASCII_END) {
        *character = (unsigned char)*at;
        return 1;
    }
    return (int)utf8proc_iterate((const utf8proc_uint8_t *)at, end - at, character);
}

/* Editors slip these in around right-to-left text, and nobody can see them. */
static bool is_direction_mark(int32_t character) {
    return character == 0x200E || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

/* An editor shows a new line here, so a comment would seem to end where it does not. */
static bool is_foreign_break(int32_t character) {
    return character == NEXT_LINE || character == LINE_SEPARATOR ||
           character == PARAGRAPH_SEPARATOR;
}

bool scanner_is_text(int32_t character) {
    return (character >= ' ' && character <= '~') ||
           (utf8proc_category(character) != UTF8PROC_CATEGORY_CC && !is_foreign_break(character));
}

static bool is_space(int32_t character) {
    if (character < ASCII_END) {
        return character == ' ' || character == '\t' || character == '\f';
    }
    return character == BYTE_ORDER_MARK || character == ZERO_WIDTH_SPACE ||
           is_direction_mark(character) || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

/* 0 at the end of the line. */
static int32_t peek(const Cursor *cursor) {
    int32_t character = 0;
    if (cursor->next < cursor->line_end) {
        decode(cursor->next, cursor->line_end, &character);
    }
    return character;
}

static void advance(Cursor *cursor) {
    int32_t character = 0;
    cursor->next += decode(cursor->next, cursor->line_end, &character);
    cursor->source.column += character != BYTE_ORDER_MARK;
}

static void skip_spaces(Cursor *cursor) {
    while (is_space(peek(cursor))) {
        advance(cursor);
    }
}

static bool start_line(Cursor *cursor) {
    const char *start = cursor->line_end;
    if (cursor->source.column > 0) {
        if (start == cursor->end) {
            return false;
        }
        start += start[0] == '\r' && start + 1 < cursor->end && start[1] == '\n' ? 2 : 1;
        cursor->source.line++;
    }
    cursor->source.column = 1;
    cursor->next = start;
    cursor->line_end = start;
    while (cursor->line_end < cursor->end && *cursor->line_end != '\n' &&
           *cursor->line_end != '\r') {
        cursor->line_end++;
    }
    return true;
}

static bool check_line(Cursor *cursor, Diagnostics *diagnostics) {
    for (; cursor->next < cursor->line_end; advance(cursor)) {
        int32_t character = 0;
        if (decode(cursor->next, cursor->line_end, &character) < 1 || character == 0) {
            diagnostics_error(diagnostics, cursor->source,
                              "this is not UTF-8 text; save the file with the encoding UTF-8");
            return false;
        }
        if (!scanner_is_text(character) && !is_space(character)) {
            diagnostics_error(diagnostics, cursor->source,
                              is_foreign_break(character)
                                  ? "unusual line break U+%04X; type it again with Enter"
                                  : "control character U+%04X; save the file as plain UTF-8 text",
                              (unsigned)character);
            return false;
        }
    }
    return true;
}

bool scanner_open(Scanner *scanner, const char *text, int length, Source start) {
    scanner->word_at = start;
    start.column = 0;
    scanner->cursor = (Cursor){text, text, text + length, start};
    for (Cursor cursor = scanner->cursor; start_line(&cursor);) {
        if (!check_line(&cursor, scanner->diagnostics)) {
            return false;
        }
    }
    return true;
}

void scanner_free(Scanner *scanner) {
    text_free(&scanner->word);
}

bool scanner_next_line(Scanner *scanner) {
    scanner->failed = false;
    while (start_line(&scanner->cursor)) {
        skip_spaces(&scanner->cursor);
        if (peek(&scanner->cursor) != 0) {
            return true;
        }
    }
    return false;
}

bool scanner_next_keyword(Scanner *scanner) {
    while (scanner_next_line(scanner)) {
        if (scanner_has_value(scanner)) {
            return scanner_word(scanner, "a keyword");
        }
    }
    return false;
}

bool scanner_has_value(Scanner *scanner) {
    skip_spaces(&scanner->cursor);
    const int32_t next = peek(&scanner->cursor);
    return !scanner->failed && next != 0 && next != '#';
}

bool scanner_word_is(const Scanner *scanner, const char *keyword) {
    return strcasecmp(text_string(&scanner->word), keyword) == 0;
}

static bool begin_value(Scanner *scanner, const char *what) {
    const bool present = scanner_has_value(scanner);
    scanner->word_at = scanner->cursor.source;
    text_clear(&scanner->word);
    return present || scanner_fail(scanner, "%s is missing", what);
}

static void append_word(Scanner *scanner) {
    Cursor *cursor = &scanner->cursor;
    const char *start = cursor->next;
    for (int32_t next = peek(cursor); next != 0 && next != '#' && !is_space(next);
         next = peek(cursor)) {
        advance(cursor);
    }
    text_append_bytes(&scanner->word, start, (int)(cursor->next - start));
}

bool scanner_word(Scanner *scanner, const char *what) {
    if (!begin_value(scanner, what)) {
        return false;
    }
    append_word(scanner);
    return true;
}

bool scanner_rest(Scanner *scanner, const char *what) {
    if (!scanner_word(scanner, what)) {
        return false;
    }
    while (scanner_has_value(scanner)) {
        text_append_bytes(&scanner->word, " ", 1);
        append_word(scanner);
    }
    return true;
}

/* "3.0" and "3,00" are 3, but "3,000" could be three or three thousand. */
static bool is_zero_fraction(const char *text) {
    return (text[0] == '.' || text[0] == ',') &&
           (strcmp(text + 1, "0") == 0 || strcmp(text + 1, "00") == 0);
}

bool scanner_number(Scanner *scanner, const char *what, int low, int high, int *number) {
    if (!scanner_word(scanner, what)) {
        return false;
    }
    const char *word = text_string(&scanner->word);
    char *rest = NULL;
    const long value = strtol(word, &rest, 10);
    if (rest == word || (*rest != '\0' && !is_zero_fraction(rest))) {
        return scanner_fail(scanner, "%s must be a whole number in plain digits, not '%s'", what,
                            word);
    }
    if (value < low || value > high) {
        return scanner_fail(scanner, "%s must be from %d to %d, not %s", what, low, high, word);
    }
    *number = (int)value;
    return true;
}

bool scanner_thousandths(Scanner *scanner, const char *what, int low, int high, int *number) {
    if (!scanner_word(scanner, what)) {
        return false;
    }
    const char *word = text_string(&scanner->word);
    const char *whole = word + (word[0] == '-' || word[0] == '+');
    const size_t whole_digits = strspn(whole, "0123456789");
    const char *fraction = whole + whole_digits;
    fraction += *fraction == '.' || *fraction == ',';
    const size_t digits = strspn(fraction, "0123456789");
    if (whole_digits + digits == 0 || fraction[digits] != '\0' ||
        (digits > 3 && strspn(fraction + 3, "0") != digits - 3)) {
        return scanner_fail(scanner, "%s must be a number with at most 3 decimals, not '%s'", what,
                            word);
    }
    /* Anything of 7 digits or more is out of range, and must not overflow on the way. */
    long value = whole_digits > 6 ? 1000000 : strtol(whole, NULL, 10);
    for (size_t i = 0; i < 3; i++) {
        value = value * 10 + (i < digits ? fraction[i] - '0' : 0);
    }
    value = word[0] == '-' ? -value : value;
    if (value < low || value > high) {
        return scanner_fail(scanner, "%s must be from %g to %g, not %s", what, low / 1000.0,
                            high / 1000.0, word);
    }
    *number = (int)value;
    return true;
}

bool scanner_choice(Scanner *scanner, const char *what, const char *const *choices, int *choice) {
    if (!scanner_word(scanner, what)) {
        return false;
    }
    for (int i = 0; choices[i] != NULL; i++) {
        if (scanner_word_is(scanner, choices[i])) {
            *choice = i;
            return true;
        }
    }
    Guess guess = guess_start(text_string(&scanner->word));
    for (int i = 0; choices[i] != NULL; i++) {
        guess_offer(&guess, choices[i]);
    }
    if (guess.best != NULL) {
        return scanner_fail_unknown(scanner, what, &guess);
    }
    Text known = {0};
    for (int i = 0; choices[i] != NULL; i++) {
        text_append(&known, "%s%s", i > 0 ? ", " : "", choices[i]);
    }
    scanner_fail(scanner, "unknown %s '%s'; use one of %s", what, guess.wrong, text_string(&known));
    text_free(&known);
    return false;
}

int32_t scanner_symbol(Scanner *scanner) {
    Cursor *cursor = &scanner->cursor;
    skip_spaces(cursor);
    const int32_t symbol = peek(cursor);
    const char *start = cursor->next;
    scanner->word_at = cursor->source;
    if (symbol != 0) {
        advance(cursor);
    }
    text_set(&scanner->word, "%.*s", (int)(cursor->next - start), start);
    return symbol;
}

bool scanner_finish_line(Scanner *scanner) {
    if (scanner_has_value(scanner) && scanner_rest(scanner, "a value")) {
        scanner_fail(scanner, "unexpected '%s' at the end of the line",
                     text_string(&scanner->word));
    }
    return !scanner->failed;
}

bool scanner_fail(Scanner *scanner, const char *format, ...) {
    if (!scanner->failed) {
        Text message = {0};
        va_list values;
        va_start(values, format);
        text_append_list(&message, format, values);
        va_end(values);
        diagnostics_error(scanner->diagnostics, scanner->word_at, "%s", text_string(&message));
        text_free(&message);
    }
    scanner->failed = true;
    return false;
}

bool scanner_fail_unknown(Scanner *scanner, const char *what, const Guess *guess) {
    diagnostics_unknown(scanner->diagnostics, scanner->word_at, what, guess);
    scanner->failed = true;
    return false;
}
