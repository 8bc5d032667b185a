/* Reads one record's lines by its schema. */
#include <strings.h>

#include "content/like.h"

/* A schema's own keys follow those of every record. */
static const Key *key_at(const Schema *schema, int index) {
    return index < ENTRY_KEY_COUNT ? &ENTRY_KEYS[index] : &schema->keys[index - ENTRY_KEY_COUNT];
}

static int key_count(const Schema *schema) {
    return ENTRY_KEY_COUNT + schema->key_count;
}

const Key *schema_find_key(const Schema *schema, const char *name) {
    for (int i = 0; i < key_count(schema); i++) {
        if (strcasecmp(name, key_at(schema, i)->name) == 0) {
            return key_at(schema, i);
        }
    }
    return NULL;
}

Guess schema_guess_key(const Schema *schema, const char *wrong) {
    Guess guess = guess_start(wrong);
    for (int i = 0; i < key_count(schema); i++) {
        guess_offer(&guess, key_at(schema, i)->name);
    }
    return guess;
}

static bool word_is_kind(const Scanner *scanner, RecordKind *kind) {
    for (int i = 0; i < KIND_COUNT; i++) {
        if (scanner_word_is(scanner, SCHEMAS[i]->name)) {
            *kind = (RecordKind)i;
            return true;
        }
    }
    return false;
}

bool reader_at_record_start(Reader *reader, RecordKind *kind) {
    return !scanner_has_value(&reader->scanner) && word_is_kind(&reader->scanner, kind);
}

static void report_unknown(Reader *reader, const Schema *schema) {
    Scanner *scanner = &reader->scanner;
    Guess guess = schema_guess_key(schema, text_string(&scanner->word));
    if (schema->report_other != NULL && schema->report_other(reader, &guess)) {
        return;
    }
    RecordKind kind = KIND_TERRAIN;
    if (word_is_kind(scanner, &kind)) {
        scanner_fail(scanner, "'%s' starts a record, so it stands alone on its line",
                     SCHEMAS[kind]->name);
        return;
    }
    for (int i = 0; i < KIND_COUNT && !scanner_has_value(scanner); i++) {
        guess_offer(&guess, SCHEMAS[i]->name);
    }
    scanner_fail_unknown(scanner, "key", &guess);
}

static void read_line(Reader *reader, const Schema *schema, const Line *line,
                      int first_lines[MAX_KEYS]) {
    Scanner *scanner = &reader->scanner;
    scanner->cursor = line->before;
    scanner_next_keyword(scanner);
    if (line->adds) {
        scanner_word(scanner, "the key");
    }
    reader->key_at = scanner->word_at;
    for (int i = 0; i < key_count(schema); i++) {
        const Key *key = key_at(schema, i);
        if (key != line->key) {
            continue;
        }
        if (first_lines[i] == 0) {
            first_lines[i] = reader->key_at.line;
        } else if (!key->repeats) {
            diagnostics_error(scanner->diagnostics, reader->key_at,
                              "repeated key '%s'; this %s has it on line %d already", key->name,
                              schema->name, first_lines[i]);
        }
        key->read(reader, key, (char *)reader->record + key->offset);
        return;
    }
    if (schema->read_other == NULL || !schema->read_other(reader)) {
        report_unknown(reader, schema);
    }
}

static void finish_record(Reader *reader, const Schema *schema, const int first_lines[MAX_KEYS]) {
    const Entry *entry = reader->record;
    for (int i = 0; i < key_count(schema); i++) {
        if (key_at(schema, i)->required && first_lines[i] == 0) {
            diagnostics_error(reader->scanner.diagnostics, entry->source, "this %s has no %s",
                              schema->name, key_at(schema, i)->name);
        }
    }
    if (schema->finish != NULL) {
        schema->finish(reader);
    }
}

void reader_read_record(Reader *reader, const Listed *record) {
    const Schema *schema = SCHEMAS[record->kind];
    Scanner *scanner = &reader->scanner;
    int first_lines[MAX_KEYS] = {0};
    if (schema->begin != NULL) {
        schema->begin(reader);
    }
    const Lines lines = like_gather(reader, record);
    for (int i = 0; i < lines.count; i++) {
        read_line(reader, schema, &lines.items[i], first_lines);
        scanner_finish_line(scanner);
    }
    free(lines.items);

    /* What an orphan lacks may be in the base that it was meant to have. */
    Diagnostics *diagnostics = scanner->diagnostics;
    Diagnostics echoes = {0};
    scanner->diagnostics = record->is_orphan ? &echoes : diagnostics;
    finish_record(reader, schema, first_lines);
    scanner->diagnostics = diagnostics;
    diagnostics_free(&echoes);
}
