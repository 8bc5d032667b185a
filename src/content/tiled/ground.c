#include "content/tiled/ground.h"

#include <string.h>

#include "content/tiled/cells.h"
#include "content/tiled/document.h"
#include "gravesight/base/numbers.h"

enum { MAX_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE, MAX_UNMAPPED_REPORTS = 10 };

static Point read_size(const Import *import, const Element *element) {
    const int width = (int)import_whole(import, element, "width", 1, GRID_MAX_SIDE);
    return (Point){width, (int)import_whole(import, element, "height", 1, GRID_MAX_SIDE)};
}

Ground ground_start(Import *import, const Element *map, Palette palette, const Legend *legend) {
    Ground ground = {import,
                     map,
                     palette,
                     legend,
                     .is_infinite = import_decimal(import, map, "infinite", 0) != 0,
                     .plots = memory_alloc(MAX_CELLS, sizeof(Plot)),
                     .ids = memory_alloc(MAX_CELLS, sizeof(TileId))};
    import_spend(import, MAX_CELLS, map->source); /* even a bare map costs its plots */
    if (!ground.is_infinite) {
        const Point size = read_size(import, map);
        ground.most = (Point){size.x - 1, size.y - 1};
    }
    return ground;
}

void ground_free(Ground *ground) {
    free(ground->plots);
    free(ground->ids);
}

/* The plots wrap around, so an infinite map needs no more of them wherever its tiles lie. */
static Plot *plot_at(const Ground *ground, Point at) {
    return &ground->plots[(unsigned)at.y % GRID_MAX_SIDE * GRID_MAX_SIDE +
                          (unsigned)at.x % GRID_MAX_SIDE];
}

/* Other classes are the designer's own business, but these two are slips. */
static void question_class(const Import *import, const char *name, Source at) {
    const Guess guess = content_guess(import->content, KIND_TERRAIN, name);
    if (content_find(import->content, KIND_UNIT, name) != NULL) {
        diagnostics_warning(import->diagnostics, at,
                            "the %s in this tile layer is left out; put units in an object layer",
                            name);
    } else if (guess.best != NULL) {
        diagnostics_warning(import->diagnostics, at,
                            "the tile class '%s' names no terrain; did you mean '%s'?", name,
                            guess.best);
    }
}

static const TerrainDef *terrain_of(const Ground *ground, TileId id, Source at) {
    const TerrainDef *terrain = legend_find(ground->legend, id);
    Tile *tile = terrain == NULL ? palette_find(ground->palette, id).tile : NULL;
    if (tile != NULL && !tile->is_looked_up) {
        const char *name = document_class(tile->element);
        tile->is_looked_up = true;
        tile->terrain = content_find(ground->import->content, KIND_TERRAIN, name);
        if (tile->terrain == NULL && name[0] != '\0') {
            question_class(ground->import, name, at);
        }
    }
    return tile != NULL ? tile->terrain : terrain;
}

static bool grow_to(Ground *ground, Point at, Source source) {
    const Point least = ground->is_painted ? ground->least : at;
    const Point most = ground->is_painted ? ground->most : at;
    ground->is_painted = true;
    ground->least = (Point){min_int(least.x, at.x), min_int(least.y, at.y)};
    ground->most = (Point){max_int(most.x, at.x), max_int(most.y, at.y)};
    if (max_int(ground->most.x - ground->least.x, ground->most.y - ground->least.y) <
        GRID_MAX_SIDE) {
        return true;
    }
    diagnostics_error(ground->import->diagnostics, source,
                      "the tile at (%d, %d) spreads the map past the limit of %d by %d tiles", at.x,
                      at.y, GRID_MAX_SIDE, GRID_MAX_SIDE);
    return false;
}

static void paint_block(Ground *ground, const Element *data, const Element *holder, Point corner,
                        Point size) {
    Import *import = ground->import;
    const int count = size.x * size.y;
    if (!import_is_good(import) ||
        !import_spend(import, count * (int)sizeof(TileId), holder->source) ||
        !cells_read(import, data, holder, ground->ids, count)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const Point at = {corner.x + i % size.x, corner.y + i / size.x};
        const bool is_inside =
            at.x >= 0 && at.y >= 0 && at.x <= ground->most.x && at.y <= ground->most.y;
        if (ground->ids[i] == NO_TILE || !(is_inside || ground->is_infinite)) {
            continue;
        }
        if (ground->is_infinite && !grow_to(ground, at, holder->source)) {
            return;
        }
        Plot *plot = plot_at(ground, at);
        const TerrainDef *terrain = terrain_of(ground, ground->ids[i], holder->source);
        *plot = (Plot){ground->ids[i], holder, terrain != NULL ? terrain : plot->terrain};
    }
}

void ground_paint(Ground *ground, const Element *layer, Point shift) {
    const Import *import = ground->import;
    const Element *data = element_child(layer, "data");
    if (data == NULL) {
        return;
    }
    if (!ground->is_infinite) {
        paint_block(ground, data, data, shift, read_size(import, layer));
        return;
    }
    if (data->first_child == NULL && data->text[strspn(data->text, " \t\r\n")] != '\0') {
        diagnostics_error(import->diagnostics, data->source,
                          "an infinite map's tiles belong in chunks; save it again from Tiled");
    }
    for (const Element *chunk = data->first_child; chunk != NULL && import_is_good(import);
         chunk = chunk->next) {
        const int x = (int)import_whole(import, chunk, "x", -MAX_PIXEL, MAX_PIXEL);
        const int y = (int)import_whole(import, chunk, "y", -MAX_PIXEL, MAX_PIXEL);
        paint_block(ground, data, chunk, (Point){shift.x + x, shift.y + y},
                    read_size(import, chunk));
    }
}

typedef struct {
    TileId ids[MAX_UNMAPPED_REPORTS];
    int count;
} Reported;

/* Once for each id, at its first cell. */
static void report_unmapped(const Ground *ground, const Plot *plot, Point at, Reported *reported) {
    Diagnostics *diagnostics = ground->import->diagnostics;
    for (int i = 0; i < reported->count; i++) {
        if (reported->ids[i] == plot->top) {
            return;
        }
    }
    reported->ids[reported->count++] = plot->top;
    if (plot->top == NO_TILE) {
        diagnostics_error(diagnostics, ground->map->source,
                          "the cell (%d, %d) is empty; paint it, or give the Battle a line such as "
                          "'Tile 0 Wall'",
                          at.x, at.y);
    } else {
        diagnostics_error(diagnostics, plot->holder->source,
                          "tile %u at (%d, %d) is no terrain; give it a terrain's name as its "
                          "class, or give the Battle a line such as 'Tile %u Floor'",
                          (unsigned)plot->top, at.x, at.y, (unsigned)plot->top);
    }
}

void ground_finish(const Ground *ground, BattleDef *battle) {
    const Point size =
        ground->is_infinite && !ground->is_painted
            ? read_size(ground->import, ground->map)
            : (Point){ground->most.x - ground->least.x + 1, ground->most.y - ground->least.y + 1};
    const TerrainDef *blank = legend_find(ground->legend, NO_TILE);
    uint16_t *cells = arena_alloc(&ground->import->reader->content->arena,
                                  (size_t)size.x * (size_t)size.y, sizeof *cells);
    Reported reported = {0};
    for (int i = 0; i < size.x * size.y && reported.count < MAX_UNMAPPED_REPORTS; i++) {
        const Point at = {i % size.x, i / size.x};
        const Plot *plot = plot_at(ground, (Point){ground->least.x + at.x, ground->least.y + at.y});
        const TerrainDef *terrain = plot->top == NO_TILE ? blank : plot->terrain;
        if (terrain != NULL) {
            cells[i] = (uint16_t)terrain->entry.id;
        } else {
            report_unmapped(ground, plot, at, &reported);
        }
    }
    battle->width = size.x;
    battle->height = size.y;
    battle->terrain = import_is_good(ground->import) ? cells : NULL;
}
