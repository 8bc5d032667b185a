#include "save/sheet.h"

#include <string.h>

static unsigned char default_byte(const Field *field) {
    return field->is_minus ? 0xFF : 0;
}

static bool is_left_out(const Field *field, const unsigned char *value) {
    size_t same = 0;
    while (same < field->size && value[same] == default_byte(field)) {
        same++;
    }
    return same == field->size && !field->required;
}

static void put_fields(Sheet *sheet, const char *separator, Shape shape, const void *object) {
    for (const Field *field = shape.fields; field < shape.fields + shape.count; field++) {
        const unsigned char *value = (const unsigned char *)object + field->offset;
        if (!is_left_out(field, value)) {
            text_append(sheet->text, "%s%s", separator, field->key);
            field->codec->write(sheet, field, value);
        }
    }
    text_append(sheet->text, "\n");
}

void sheet_put_record(Sheet *sheet, const char *heading, Shape shape, const void *object) {
    text_append(sheet->text, "\n%s", heading);
    put_fields(sheet, "\n  ", shape, object);
}

void sheet_put_line(Sheet *sheet, const char *keyword, Shape shape, const void *object) {
    text_append(sheet->text, "  %s", keyword);
    put_fields(sheet, " ", shape, object);
}

bool sheet_is_good(const Sheet *sheet) {
    return sheet->scanner.diagnostics->errors == 0;
}

bool sheet_check(Sheet *sheet, bool holds, const char *claim) {
    if (!holds && sheet_is_good(sheet)) {
        scanner_fail(&sheet->scanner, "it is not so that %s", claim);
    }
    return sheet_is_good(sheet);
}

bool sheet_is_at(const Sheet *sheet, const char *keyword) {
    return sheet->has_line && sheet_is_good(sheet) && scanner_word_is(&sheet->scanner, keyword);
}

bool sheet_next_line(Sheet *sheet) {
    sheet->has_line = scanner_finish_line(&sheet->scanner) && scanner_next_keyword(&sheet->scanner);
    return sheet_is_good(sheet);
}

bool sheet_expect(Sheet *sheet, const char *keyword) {
    if (sheet_is_good(sheet) && !sheet_is_at(sheet, keyword)) {
        scanner_fail(&sheet->scanner, "'%s' should come next", keyword);
    }
    return sheet_is_good(sheet);
}

/* Reads the field whose key is the scanner's word, or returns false if there is none. */
static bool take_field(Sheet *sheet, Shape shape, void *object, uint64_t *seen) {
    for (int i = 0; i < shape.count; i++) {
        const Field *field = &shape.fields[i];
        if (scanner_word_is(&sheet->scanner, field->key)) {
            if ((*seen >> i & 1U) != 0) {
                return scanner_fail(&sheet->scanner, "repeated key '%s'", field->key);
            }
            *seen |= (uint64_t)1 << i;
            field->codec->read(sheet, field, (char *)object + field->offset);
            return true;
        }
    }
    return false;
}

static bool fill_defaults(Sheet *sheet, Shape shape, void *object, uint64_t seen) {
    for (int i = 0; i < shape.count && sheet_is_good(sheet); i++) {
        const Field *field = &shape.fields[i];
        if ((seen >> i & 1U) == 0 && field->required) {
            scanner_fail(&sheet->scanner, "%s is missing", field->key);
        } else if ((seen >> i & 1U) == 0) {
            memset((char *)object + field->offset, default_byte(field), field->size);
        }
    }
    return sheet_is_good(sheet);
}

bool sheet_take_record(Sheet *sheet, const char *heading, Shape shape, void *object) {
    if (!sheet_is_at(sheet, heading)) {
        return false;
    }
    uint64_t seen = 0;
    while (sheet_next_line(sheet) && sheet->has_line && take_field(sheet, shape, object, &seen)) {
    }
    return fill_defaults(sheet, shape, object, seen);
}

bool sheet_take_line(Sheet *sheet, const char *keyword, Shape shape, void *object) {
    if (!sheet_is_at(sheet, keyword)) {
        return false;
    }
    Scanner *scanner = &sheet->scanner;
    uint64_t seen = 0;
    while (scanner_has_value(scanner) && scanner_word(scanner, "a key")) {
        if (!take_field(sheet, shape, object, &seen)) {
            scanner_fail(scanner, "unknown key '%s'", text_string(&scanner->word));
        }
    }
    return fill_defaults(sheet, shape, object, seen) && sheet_next_line(sheet);
}

bool sheet_need_record(Sheet *sheet, const char *heading, Shape shape, void *object) {
    return sheet_expect(sheet, heading) && sheet_take_record(sheet, heading, shape, object);
}

bool sheet_need_line(Sheet *sheet, const char *keyword, Shape shape, void *object) {
    return sheet_expect(sheet, keyword) && sheet_take_line(sheet, keyword, shape, object);
}
