/* How the common kinds of value are written and read. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <utf8proc.h>

#include "gravesight/content/upgrade.h"
#include "save/sheet.h"

const char *const YES_OR_NO[] = {"No", "Yes", NULL};

int64_t field_get(const Field *field, const void *value) {
    const bool is_signed = field->low < 0;
    switch (field->size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)value;
    case sizeof(uint16_t):
        return is_signed ? *(const int16_t *)value : *(const uint16_t *)value;
    case sizeof(uint32_t):
        return is_signed ? (int64_t) * (const int32_t *)value : *(const uint32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

void field_set(const Field *field, void *value, int64_t number) {
    switch (field->size) {
    case sizeof(uint8_t):
        *(uint8_t *)value = (uint8_t)number;
        break;
    case sizeof(uint16_t):
        *(uint16_t *)value = (uint16_t)number;
        break;
    case sizeof(uint32_t):
        *(uint32_t *)value = (uint32_t)number;
        break;
    default:
        *(int64_t *)value = number;
        break;
    }
}

static void write_number(Sheet *sheet, const Field *field, const void *value) {
    text_append(sheet->text, " %" PRId64, field_get(field, value));
}

static void read_number(Sheet *sheet, const Field *field, void *value) {
    int number = 0;
    scanner_number(&sheet->scanner, field->key, field->low, field->high, &number);
    field_set(field, value, number);
}

static uint64_t take_digits(Sheet *sheet, const Field *field, const char *digits) {
    Scanner *scanner = &sheet->scanner;
    scanner_word(scanner, field->key);
    const char *word = text_string(&scanner->word);
    errno = 0;
    const uint64_t number = strtoull(word, NULL, (int)strlen(digits));
    if (errno != 0 || word[strspn(word, digits)] != '\0') {
        scanner_fail(scanner, "%s cannot be '%s'", field->key, word);
    }
    return number;
}

static void write_wide(Sheet *sheet, const Field *field, const void *value) {
    (void)field;
    text_append(sheet->text, " %" PRIu64, *(const uint64_t *)value);
}

static void read_wide(Sheet *sheet, const Field *field, void *value) {
    *(uint64_t *)value = take_digits(sheet, field, "0123456789");
}

static void write_hex(Sheet *sheet, const Field *field, const void *value) {
    (void)field;
    text_append(sheet->text, " %06" PRIx32, *(const uint32_t *)value);
}

static void read_hex(Sheet *sheet, const Field *field, void *value) {
    *(uint32_t *)value = (uint32_t)take_digits(sheet, field, "0123456789abcdef");
}

static void write_choice(Sheet *sheet, const Field *field, const void *value) {
    text_append(sheet->text, " %s", field->names[field_get(field, value)]);
}

static void read_choice(Sheet *sheet, const Field *field, void *value) {
    int choice = 0;
    scanner_choice(&sheet->scanner, field->key, field->names, &choice);
    field_set(field, value, choice);
}

void sheet_put_cell(Sheet *sheet, Cell cell) {
    const Point point = grid_point(sheet->grid, cell);
    text_append(sheet->text, " %d %d", point.x, point.y);
}

Cell sheet_take_cell(Sheet *sheet) {
    Point point = {0, 0};
    scanner_number(&sheet->scanner, "x", 0, sheet->grid.width - 1, &point.x);
    scanner_number(&sheet->scanner, "y", 0, sheet->grid.height - 1, &point.y);
    return grid_cell(sheet->grid, point);
}

static void write_cell(Sheet *sheet, const Field *field, const void *value) {
    (void)field;
    sheet_put_cell(sheet, *(const Cell *)value);
}

static void read_cell(Sheet *sheet, const Field *field, void *value) {
    (void)field;
    *(Cell *)value = sheet_take_cell(sheet);
}

const void *sheet_take_definition(Sheet *sheet, RecordKind kind) {
    Scanner *scanner = &sheet->scanner;
    if (!scanner_word(scanner, content_kind_name(kind))) {
        return NULL;
    }
    const char *name = text_string(&scanner->word);
    const void *definition = content_find(sheet->content, kind, name);
    if (definition == NULL) {
        scanner_fail(scanner, "unknown %s '%s'", content_kind_name(kind), name);
    }
    return definition;
}

static void write_id(Sheet *sheet, const Field *field, const void *value) {
    const int id = (int)field_get(field, value);
    text_append(sheet->text, " %s", content_entry(sheet->content, field->refers_to, id)->name);
}

static void read_id(Sheet *sheet, const Field *field, void *value) {
    const Entry *entry = sheet_take_definition(sheet, field->refers_to);
    field_set(field, value, entry != NULL ? entry->id : 0);
}

static void write_definition(Sheet *sheet, const Field *field, const void *value) {
    const void *definition = NULL;
    memcpy((void *)&definition, value, field->size);
    text_append(sheet->text, " %s", ((const Entry *)definition)->name);
}

static void read_definition(Sheet *sheet, const Field *field, void *value) {
    const void *definition = sheet_take_definition(sheet, field->refers_to);
    memcpy(value, (const void *)&definition, field->size);
}

/* How many, and then their names. */
static void write_upgrades(Sheet *sheet, const Field *field, const void *value) {
    (void)field;
    Text names = {0};
    int count = 0;
    for (int id = 0; id < content_count(sheet->content, KIND_UPGRADE); id++) {
        const UpgradeDef *upgrade = content_upgrade(sheet->content, id);
        if (upgrades_have(value, upgrade)) {
            text_append(&names, " %s", upgrade->entry.name);
            count++;
        }
    }
    text_append(sheet->text, " %d%s", count, text_string(&names));
    text_free(&names);
}

static void read_upgrades(Sheet *sheet, const Field *field, void *value) {
    int count = 0;
    *(UpgradeSet *)value = (UpgradeSet){{0}};
    scanner_number(&sheet->scanner, field->key, 0, MAX_UPGRADES, &count);
    for (int i = 0; i < count; i++) {
        const UpgradeDef *upgrade = sheet_take_definition(sheet, KIND_UPGRADE);
        if (upgrade != NULL) {
            upgrades_add(value, upgrade);
        }
    }
}

static void keep_word(Sheet *sheet, void *value) {
    const Text *word = &sheet->scanner.word;
    *(const char **)value = arena_string(sheet->arena, text_string(word), (size_t)word->count);
}

static void write_word(Sheet *sheet, const Field *field, const void *value) {
    (void)field;
    text_append(sheet->text, " %s", *(const char *const *)value);
}

static void read_word(Sheet *sheet, const Field *field, void *value) {
    scanner_word(&sheet->scanner, field->key);
    keep_word(sheet, value);
}

/* A file's name can hold bytes that the scanner would refuse. */
static void write_text(Sheet *sheet, const Field *field, const void *value) {
    (void)field;
    text_append(sheet->text, " |");
    for (const char *next = *(const char *const *)value; *next != '\0';) {
        int32_t character = 0;
        const int length = (int)utf8proc_iterate((const utf8proc_uint8_t *)next, -1, &character);
        const bool is_text = length > 0 && scanner_is_text(character);
        text_append(sheet->text, "%.*s", is_text ? length : 1, is_text ? next : "?");
        next += length > 0 ? length : 1;
    }
}

bool sheet_take_text(Sheet *sheet) {
    Scanner *scanner = &sheet->scanner;
    Cursor *cursor = &scanner->cursor;
    if (scanner_symbol(scanner) != '|') {
        return scanner_fail(scanner, "text starts with '|'");
    }
    text_set(&scanner->word, "%.*s", (int)(cursor->line_end - cursor->next), cursor->next);
    cursor->next = cursor->line_end;
    return true;
}

static void read_text(Sheet *sheet, const Field *field, void *value) {
    (void)field;
    sheet_take_text(sheet);
    keep_word(sheet, value);
}

const Codec CODEC_NUMBER = {write_number, read_number};
const Codec CODEC_WIDE = {write_wide, read_wide};
const Codec CODEC_HEX = {write_hex, read_hex};
const Codec CODEC_CHOICE = {write_choice, read_choice};
const Codec CODEC_CELL = {write_cell, read_cell};
const Codec CODEC_ID = {write_id, read_id};
const Codec CODEC_DEFINITION = {write_definition, read_definition};
const Codec CODEC_UPGRADES = {write_upgrades, read_upgrades};
const Codec CODEC_WORD = {write_word, read_word};
const Codec CODEC_TEXT = {write_text, read_text};
