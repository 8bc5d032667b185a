#include "content/tiled/legend.h"

#include <ctype.h>
#include <string.h>

/* Returns what follows the id, or NULL. */
static const char *scan_id(const char *text, TileId *id) {
    char *rest = NULL;
    const unsigned long long number = strtoull(text, &rest, 10);
    *id = (TileId)number;
    return isdigit((unsigned char)text[0]) && number <= MAX_TILE_ID ? rest : NULL;
}

void legend_read_line(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    Scanner *scanner = &reader->scanner;
    TileLine line = {.source = reader->key_at};
    if (!scanner_word(scanner, "the tile id")) {
        return;
    }
    const char *word = text_string(&scanner->word);
    const char *rest = scan_id(word, &line.first);
    line.last = line.first;
    if (rest != NULL && strncmp(rest, "..", 2) == 0) {
        rest = scan_id(rest + 2, &line.last);
    }
    if (rest == NULL || *rest != '\0' || line.last < line.first) {
        scanner_fail(scanner,
                     "Tile takes an id up to %d, or a range from low to high such as 1..40, not "
                     "'%s'",
                     MAX_TILE_ID, word);
        return;
    }
    line.terrain = reader_definition(reader, KIND_TERRAIN);
    if (line.terrain != NULL) {
        *ARRAY_APPEND(reader->tile_lines) = line;
    }
}

/* A range comes before those inside it. */
static int compare_lines(const void *first, const void *second) {
    const TileLine *a = first;
    const TileLine *b = second;
    if (a->first != b->first) {
        return a->first < b->first ? -1 : 1;
    }
    if (a->last != b->last) {
        return a->last > b->last ? -1 : 1;
    }
    return source_comes_after(a->source, b->source) - source_comes_after(b->source, a->source);
}

typedef ARRAY(const TileLine *) Nest;

static const TileLine *innermost(const Nest *nest) {
    return nest->count > 0 ? nest->items[nest->count - 1] : NULL;
}

/* Where a range ends, the one around it takes over again. */
static void close_before(Legend *legend, Nest *nest, TileId id) {
    while (nest->count > 0 && innermost(nest)->last < id) {
        const TileId next = nest->items[--nest->count]->last + 1;
        *ARRAY_APPEND(*legend) = (Stretch){next, nest->count > 0 ? innermost(nest)->terrain : NULL};
    }
}

Legend legend_make(Reader *reader) {
    TileLine *lines = reader->tile_lines.items;
    Legend legend = {0};
    Nest nest = {0};
    if (reader->tile_lines.count > 1) {
        qsort(lines, (size_t)reader->tile_lines.count, sizeof *lines, compare_lines);
    }
    for (int i = 0; i < reader->tile_lines.count; i++) {
        const TileLine *line = &lines[i];
        close_before(&legend, &nest, line->first);
        const TileLine *outer = innermost(&nest);
        if (outer != NULL && (line->last > outer->last ||
                              (line->first == outer->first && line->last == outer->last))) {
            diagnostics_error(reader->scanner.diagnostics, line->source,
                              "line %d maps tile %u too; two ranges may share ids only if one is "
                              "a part of the other",
                              outer->source.line, (unsigned)line->first);
            continue;
        }
        *ARRAY_APPEND(nest) = line;
        *ARRAY_APPEND(legend) = (Stretch){line->first, line->terrain};
    }
    close_before(&legend, &nest, UINT32_MAX);
    free((void *)nest.items);
    return legend;
}

const TerrainDef *legend_find(const Legend *legend, TileId id) {
    const int place = ids_find(legend->items, legend->count, sizeof(Stretch), id);
    return place >= 0 ? legend->items[place].terrain : NULL;
}
