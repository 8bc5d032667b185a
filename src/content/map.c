#include "content/map.h"

#include <string.h>

/* The place of the first symbol that is not below `character`. */
static int symbol_place(const Reader *reader, int32_t character) {
    int low = 0;
    for (int high = reader->symbols.count; low < high;) {
        const int middle = (low + high) / 2;
        if (reader->symbols.items[middle].character < character) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Symbol *find_symbol(const Reader *reader, int32_t character) {
    const int place = symbol_place(reader, character);
    return place < reader->symbols.count && reader->symbols.items[place].character == character
               ? &reader->symbols.items[place]
               : NULL;
}

void map_read_symbol(Reader *reader, const Key *key, void *field) {
    (void)key;
    Scanner *scanner = &reader->scanner;
    const Entry *terrain = reader->record;
    const int32_t character = scanner_symbol(scanner);
    if (character == 0 || scanner_has_value(scanner)) {
        scanner_fail(scanner, "Symbol is one character%s",
                     (unsigned char)*scanner->cursor.next > 0x7F
                         ? ", with no separate accent or emoji modifier after it"
                         : "");
        return;
    }
    *(int32_t *)field = character;
    Symbol *symbol = find_symbol(reader, character);
    if (symbol == NULL) {
        const int place = symbol_place(reader, character);
        const Symbol *last = ARRAY_APPEND(reader->symbols);
        symbol = &reader->symbols.items[place];
        memmove(symbol + 1, symbol, (size_t)(last - symbol) * sizeof *symbol);
    } else if (symbol->layer == terrain->layer && symbol->terrain != terrain->id) {
        scanner_fail(scanner, "the symbol '%s' already belongs to %s", text_string(&scanner->word),
                     content_terrain(reader->content, symbol->terrain)->entry.name);
    }
    *symbol = (Symbol){character, terrain->id, terrain->layer};
}

typedef enum { LINE_ROW, LINE_END, LINE_PAST_MAP } MapLine;

/* Goes to the next line of a map. If End was forgotten, it stops before the next Place or record,
 * so that the lines after the map are not all reported as bad rows. */
static MapLine next_map_line(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    const Cursor before = scanner->cursor;
    if (!scanner_next_line(scanner)) {
        return LINE_PAST_MAP;
    }
    const Cursor row = scanner->cursor;
    if (scanner_has_value(scanner) && scanner_word(scanner, "a row")) {
        const bool spaced = scanner->cursor.next == row.line_end || *scanner->cursor.next != '#';
        RecordKind kind = KIND_TERRAIN;
        if (spaced && scanner_word_is(scanner, "End")) {
            return LINE_END;
        }
        if (spaced &&
            (scanner_word_is(scanner, "Place") || reader_at_record_start(reader, &kind))) {
            scanner->cursor = before;
            scanner->cursor.next = before.line_end;
            return LINE_PAST_MAP;
        }
    }
    scanner->cursor = row;
    return LINE_ROW;
}

void map_skip(Reader *reader) {
    while (next_map_line(reader) == LINE_ROW) {
    }
}

/* Returns the row's width, or 0 after an error. */
static int read_row(Reader *reader, int32_t row[GRID_MAX_SIDE]) {
    Scanner *scanner = &reader->scanner;
    const int first_column = scanner->cursor.source.column;
    int width = 0;
    for (int32_t character = scanner_symbol(scanner); character != 0;
         character = scanner_symbol(scanner), width++) {
        const Symbol *symbol = find_symbol(reader, character);
        if (width == GRID_MAX_SIDE) {
            scanner_fail(scanner, "the map is wider than the limit of %d tiles", GRID_MAX_SIDE);
        } else if (scanner->word_at.column != first_column + width) {
            scanner_fail(scanner, "a row of a map has no spaces or comments in it");
        } else if (symbol == NULL) {
            scanner_fail(scanner, "unknown map symbol '%s'; no terrain has it as its Symbol",
                         text_string(&scanner->word));
        } else {
            row[width] = character;
            continue;
        }
        return 0;
    }
    return width;
}

static void keep_map(Reader *reader, const int32_t *symbols, int width, int height) {
    BattleDef *battle = reader->record;
    Arena *arena = &reader->content->arena;
    const size_t count = (size_t)width * (size_t)height;
    uint16_t *terrain = arena_alloc(arena, count, sizeof *terrain);
    for (size_t i = 0; i < count; i++) {
        terrain[i] = (uint16_t)reader->symbols.items[symbol_place(reader, symbols[i])].terrain;
    }
    battle->width = width;
    battle->height = height;
    battle->terrain = terrain;
    battle->symbols = arena_copy(arena, symbols, count, sizeof *symbols);
}

void map_read(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    Scanner *scanner = &reader->scanner;
    Diagnostics *diagnostics = scanner->diagnostics;
    const int errors_before = diagnostics->errors;
    scanner_finish_line(scanner);

    ARRAY(int32_t) symbols = {0};
    int width = 0;
    int height = 0;
    MapLine line = next_map_line(reader);
    for (; line == LINE_ROW; line = next_map_line(reader)) {
        const Source row_at = scanner->cursor.source;
        if (++height == GRID_MAX_SIDE + 1) {
            diagnostics_error(diagnostics, row_at, "the map is taller than the limit of %d tiles",
                              GRID_MAX_SIDE);
        }
        ARRAY_RESERVE(symbols, symbols.count + GRID_MAX_SIDE);
        const int row_width =
            height > GRID_MAX_SIDE ? 0 : read_row(reader, symbols.items + symbols.count);
        symbols.count += row_width;
        width = width == 0 ? row_width : width;
        if (row_width != 0 && row_width != width) {
            diagnostics_error(diagnostics, row_at, "this row has %d tiles, but the first has %d",
                              row_width, width);
        }
    }
    if (line == LINE_PAST_MAP || height == 0) {
        diagnostics_error(diagnostics, reader->key_at, "this Map has no %s",
                          line == LINE_PAST_MAP ? "End" : "rows");
    }
    if (diagnostics->errors == errors_before) {
        keep_map(reader, symbols.items, width, height);
    }
    free(symbols.items);
}
