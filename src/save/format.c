/* The whole text: its head, which every format shares, and the order of its parts. */
#include <inttypes.h>
#include <string.h>
#include <zlib.h>

#include "gravesight/base/numbers.h"
#include "save/parts.h"

enum { CHECKSUM_DIGITS = 8, HEAD_LINES = 3 };

static const Field LABEL_FIELDS[] = {
    {"Kind", MEMBER(SaveLabel, kind), AS_CHOICE(SAVE_KIND_NAMES), REQUIRED},
    {"Title", MEMBER(SaveLabel, title), AS(TEXT), REQUIRED},
    {"Summary", MEMBER(SaveLabel, summary), AS(TEXT), REQUIRED},
    {"Over", MEMBER(SaveLabel, is_over), AS_FLAG},
    {"Game", MEMBER(SaveLabel, stamp.game), AS(WIDE)},
    {"Time", MEMBER(SaveLabel, stamp.time), AS(WIDE)},
    {"Step", MEMBER(SaveLabel, stamp.step), AS_NUMBER(0, INT32_MAX / 2)},
};

typedef struct {
    long format; /* 0 if the text is no save */
    int checksum_at;
    int body_at; /* 0 if the checksum is missing */
} Head;

/* Steps past blanks and the word, or gives NULL. */
static const char *past(const char *at, const char *word) {
    at = at != NULL ? at + strspn(at, " \t\r\n\xEF\xBB\xBF") : NULL;
    return at != NULL && strncmp(at, word, strlen(word)) == 0 ? at + strlen(word) : NULL;
}

/* Not with the scanner, which would first check all the rest, and a later format may be any bytes.
 */
static Head read_head(const Text *text) {
    const char *start = text_string(text);
    const char *number = past(past(start, "Save"), "Format ");
    char *rest = NULL;
    Head head = {.format = number != NULL ? strtol(number, &rest, 10) : 0};
    const char *checksum = past(rest, "Checksum ");
    if (checksum != NULL && strspn(checksum, "0123456789abcdef") == CHECKSUM_DIGITS) {
        head.checksum_at = (int)(checksum - start);
        head.body_at = head.checksum_at + CHECKSUM_DIGITS;
    }
    return head;
}

/* Carriage returns are left out, so that a save survives being mailed as text. */
static void spell_checksum(const Text *text, Head head, char digits[CHECKSUM_DIGITS + 1]) {
    const char *end = text->items + text->count;
    uLong sum = 0;
    for (const char *next = text->items + head.body_at; next < end;) {
        const char *stop = memchr(next, '\r', (size_t)(end - next));
        stop = stop != NULL ? stop : end;
        sum = crc32(sum, (const Bytef *)next, (uInt)(stop - next));
        next = stop + 1;
    }
    snprintf(digits, CHECKSUM_DIGITS + 1, "%08" PRIx32, (uint32_t)sum);
}

void save_seal(Text *text) {
    const Head head = read_head(text);
    char digits[CHECKSUM_DIGITS + 1];
    if (head.body_at > 0) {
        spell_checksum(text, head, digits);
        memcpy(text->items + head.checksum_at, digits, CHECKSUM_DIGITS);
    }
}

bool save_has_head(const Text *text) {
    return past(past(text_string(text), "Save"), "Format ") != NULL;
}

bool save_is_newer(const Text *text) {
    return read_head(text).format > SAVE_FORMAT;
}

static bool check_head(const Text *text, Head head, Text *reason) {
    char digits[CHECKSUM_DIGITS + 1];
    if (head.format > SAVE_FORMAT) {
        text_set(reason,
                 "it is from a newer version of the game (format %ld; this one reads up to %d)",
                 head.format, SAVE_FORMAT);
        return false;
    }
    if (head.format < 1 || head.body_at == 0) {
        text_set(reason, "it is damaged: it does not start as a save does");
        return false;
    }
    spell_checksum(text, head, digits);
    if (memcmp(text->items + head.checksum_at, digits, CHECKSUM_DIGITS) != 0) {
        text_set(reason, "it is damaged: its checksum does not match");
        return false;
    }
    return true;
}

bool save_write(const Save *save, Text *text, Text *reason) {
    Sheet sheet = {.text = text, .content = save_content(save)};
    Arena arena = {0};
    const SaveLabel label = save_label(save, &arena);
    text_set(text, "Save\n  Format %d\n  Checksum 00000000\n", SAVE_FORMAT);
    sheet_put_record(&sheet, "Label", SHAPE(LABEL_FIELDS), &label);
    arena_free(&arena);
    definitions_put(&sheet);
    if (save->war != NULL) {
        conquest_put(&sheet, save);
    }
    if (save->campaign.def != NULL) {
        saga_put(&sheet, save);
    }
    if (save->battle != NULL) {
        bout_put(&sheet, save);
    }
    if (text->count > MAX_SAVE_MIB << 20) {
        text_set(reason, "with its mods, the save is larger than the limit of %d MiB",
                 MAX_SAVE_MIB);
        return false;
    }
    save_seal(text);
    return true;
}

static void take_parts(Sheet *sheet, const Content *known, Save *save) {
    save->own_content = definitions_take(sheet, known);
    if (sheet_is_at(sheet, "Map")) {
        conquest_take(sheet, save);
    }
    saga_take(sheet, save);
    if (save->campaign.def != NULL ? sheet_is_at(sheet, "Match") : save->war == NULL) {
        bout_take(sheet, save);
    }
    sheet_check(sheet, !sheet->has_line, "the save ends here");
}

/* To the first data file, so that a list of saves need not scan their mods. */
static int label_length(const char *body) {
    const char *file = strstr(body, "\nFile");
    return file != NULL ? (int)(file - body) : INT32_MAX;
}

/* Reads the label, and the rest too unless `save` is NULL. */
static bool read_text(const Text *text, Arena *arena, SaveLabel *label, const Content *known,
                      Save *save, Text *reason) {
    const Head head = read_head(text);
    if (!check_head(text, head, reason)) {
        return false;
    }
    Diagnostics diagnostics = {0};
    Sheet sheet = {.scanner.diagnostics = &diagnostics, .arena = arena};
    const char *body = text->items + head.body_at;
    const int length =
        min_int(text->count - head.body_at, save != NULL ? INT32_MAX : label_length(body));
    if (scanner_open(&sheet.scanner, body, length, (Source){"", HEAD_LINES, 1}) &&
        sheet_next_line(&sheet) && sheet_need_record(&sheet, "Label", SHAPE(LABEL_FIELDS), label) &&
        save != NULL) {
        take_parts(&sheet, known, save);
    }
    const bool is_good = sheet_is_good(&sheet);
    if (!is_good) {
        const Diagnostic *first = &diagnostics.list.items[0];
        text_set(reason, "it is damaged at line %d: %s", first->source.line, first->message);
    }
    scanner_free(&sheet.scanner);
    diagnostics_free(&diagnostics);
    return is_good;
}

bool save_read_label(const Text *text, Arena *arena, SaveLabel *label, Text *reason) {
    return read_text(text, arena, label, NULL, NULL, reason);
}

bool save_read(const Text *text, const Content *known, Save *save, Text *reason) {
    SaveLabel label;
    *save = (Save){0};
    if (!read_text(text, &save->arena, &label, known, save, reason)) {
        save_free(save);
        return false;
    }
    save->stamp = label.stamp;
    return true;
}
