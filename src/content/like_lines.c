/* Lays a record's lines over those of its base. The rows of a schema say how each key merges. */
#include <string.h>

#include "content/like.h"
#include "content/names.h"

typedef struct {
    const Key *key;
    const char *values; /* what the lines to drop begin with */
    Source source;
    bool is_used;
} Without;

/* What one record does to the lines of its base. */
typedef struct {
    Reader *reader;
    const Listed *record;
    const Schema *schema;
    Arena *arena;
    Lines own;
    Without withouts[MAX_WITHOUTS];
    int without_count;
    ARRAY(const Key *) replaced; /* the heads of groups */
    NameIndex *subjects;         /* places in `own` */
} Merge;

static const char *read_values(const Merge *merge) {
    Scanner *scanner = &merge->reader->scanner;
    if (!scanner_has_value(scanner) || !scanner_rest(scanner, "a value")) {
        return "";
    }
    char *folded = text_fold(text_string(&scanner->word));
    const char *kept = arena_string(merge->arena, folded, strlen(folded));
    free(folded);
    return kept;
}

/* The key after Also or Without. */
static const Key *read_inner_key(const Merge *merge) {
    Scanner *scanner = &merge->reader->scanner;
    if (merge->record->like == NULL) {
        scanner_fail(scanner, "'%s' changes what Like brings, and this %s has no Like",
                     text_string(&scanner->word), merge->schema->name);
    }
    if (!scanner_word(scanner, "the key")) {
        return NULL;
    }
    const Key *key = schema_find_key(merge->schema, text_string(&scanner->word));
    if (key == NULL) {
        const Guess guess = schema_guess_key(merge->schema, text_string(&scanner->word));
        scanner_fail_unknown(scanner, "key", &guess);
    }
    return key;
}

static void note_without(Merge *merge) {
    Scanner *scanner = &merge->reader->scanner;
    const Key *key = read_inner_key(merge);
    const Source source = scanner->word_at;
    if (merge->without_count == MAX_WITHOUTS) {
        scanner_fail(scanner, "more than the limit of %d Without lines", MAX_WITHOUTS);
    } else if (key != NULL) {
        merge->withouts[merge->without_count++] = (Without){key, read_values(merge), source, false};
    }
}

static void note_line(Merge *merge, Cursor before, bool needs_values) {
    Scanner *scanner = &merge->reader->scanner;
    Line line = {before, schema_find_key(merge->schema, text_string(&scanner->word)), "",
                 scanner_word_is(scanner, "Also")};
    if (scanner_word_is(scanner, "Without")) {
        note_without(merge);
        return;
    }
    if (line.adds) {
        line.key = read_inner_key(merge);
        if (line.key == NULL ||
            !(line.key->repeats ||
              scanner_fail(scanner, "a record has one %s, so leave out Also", line.key->name))) {
            return;
        }
    }
    if (line.key != NULL && line.key->skip != NULL) {
        line.key->skip(merge->reader);
    } else if (needs_values) {
        line.values = read_values(merge);
    }
    *ARRAY_APPEND(merge->own) = line;
}

static void list_own_lines(Merge *merge, bool needs_values) {
    Scanner *scanner = &merge->reader->scanner;
    RecordKind next = KIND_TERRAIN;
    scanner->cursor = merge->record->body;
    for (Cursor before = scanner->cursor;
         scanner_next_keyword(scanner) && !reader_at_record_start(merge->reader, &next);
         before = scanner->cursor) {
        note_line(merge, before, needs_values);
    }
}

static const Key *head_of(const Merge *merge, const Key *key) {
    return key->group != NULL ? schema_find_key(merge->schema, key->group) : key;
}

/* Whether it belongs to a block that a line above it starts. */
static bool is_inside_block(const Line *line) {
    return line->key == NULL || (line->key->group != NULL && line->key->repeats);
}

static bool is_replaced(const Merge *merge, const Key *key) {
    const Key *head = head_of(merge, key);
    for (int i = 0; i < merge->replaced.count; i++) {
        if (merge->replaced.items[i] == head) {
            return true;
        }
    }
    return false;
}

/* "Cost walk" for "Cost Walk 3". A line with a single value is about no one thing. */
static const char *subject_of(const Line *line, Text *text) {
    const char *space = strchr(line->values, ' ');
    return text_set(text, "%s %.*s", line->key->name,
                    space != NULL ? (int)(space - line->values) : 0, line->values);
}

static void index_own_lines(Merge *merge, Text *subject) {
    merge->subjects = names_new(merge->arena, merge->own.count);
    for (int i = 0; i < merge->own.count; i++) {
        const Line *line = &merge->own.items[i];
        if (is_inside_block(line)) {
            continue;
        }
        if (line->key->has_subject) {
            if (names_find(merge->subjects, subject_of(line, subject)) == NO_NAME) {
                names_add(merge->subjects, merge->arena, text_string(subject), i);
            }
        } else if (!line->adds && !is_replaced(merge, line->key)) {
            *ARRAY_APPEND(merge->replaced) = head_of(merge, line->key);
        }
    }
}

static bool is_left_out(Merge *merge, const Line *line) {
    bool is_named = false;
    for (int i = 0; i < merge->without_count; i++) {
        Without *without = &merge->withouts[i];
        const size_t length = strlen(without->values);
        if (without->key == line->key && strncmp(line->values, without->values, length) == 0 &&
            (length == 0 || line->values[length] == '\0' || line->values[length] == ' ')) {
            is_named = without->is_used = true;
        }
    }
    return is_named;
}

static void report_idle_withouts(const Merge *merge) {
    for (const Without *without = merge->withouts; without < merge->withouts + merge->without_count;
         without++) {
        if (!without->is_used) {
            diagnostics_error(merge->reader->scanner.diagnostics, without->source,
                              "%s has no such %s line to leave out; remove this one",
                              merge->record->like, without->key->name);
        }
    }
}

/* A line that changes one subject takes its base's place, since factions act in their order. */
static Lines lay_over(Merge *merge, const Lines *base) {
    const bool is_namesake = merge->record->base->entry.id == merge->record->entry.id;
    bool *is_placed = arena_alloc(merge->arena, (size_t)merge->own.count, sizeof *is_placed);
    Lines merged = {0};
    Text subject = {0};
    index_own_lines(merge, &subject);
    bool block_is_dropped = false;
    for (int i = 0; i < base->count; i++) {
        const Line *line = &base->items[i];
        bool is_dropped = is_left_out(merge, line);
        if (is_inside_block(line)) {
            is_dropped |= block_is_dropped;
        } else {
            is_dropped |= is_replaced(merge, line->key) || (line->key->is_own && !is_namesake);
            block_is_dropped = line->key->starts_block ? is_dropped : block_is_dropped;
        }
        const int own = !is_dropped && line->key != NULL && line->key->has_subject
                            ? names_find(merge->subjects, subject_of(line, &subject))
                            : NO_NAME;
        if (own != NO_NAME) {
            is_dropped = is_placed[own];
            is_placed[own] = true;
            line = &merge->own.items[own];
        }
        if (!is_dropped) {
            *ARRAY_APPEND(merged) = *line;
        }
    }
    for (int i = 0; i < merge->own.count; i++) {
        if (!is_placed[i]) {
            *ARRAY_APPEND(merged) = merge->own.items[i];
        }
    }
    text_free(&subject);
    return merged;
}

Lines like_gather(Reader *reader, const Listed *record) {
    const Listed *chain[MAX_LIKE_CHAIN + 1] = {record};
    int root = 0;
    for (; !record->is_orphan && chain[root]->base != NULL; root++) {
        chain[root + 1] = chain[root]->base;
    }
    Arena arena = {0};
    Lines lines = {0};
    for (int i = root; i >= 0; i--) {
        Merge merge = {reader, chain[i], SCHEMAS[record->kind], .arena = &arena};
        list_own_lines(&merge, root > 0);
        if (i == root) {
            lines = merge.own;
            continue;
        }
        const Lines base = lines;
        lines = lay_over(&merge, &base);
        report_idle_withouts(&merge);
        free(base.items);
        free(merge.own.items);
        free((void *)merge.replaced.items);
    }
    arena_free(&arena);
    return lines;
}
