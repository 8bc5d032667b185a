#include "content/tiled/tiled.h"

#include <math.h>
#include <string.h>

#include "content/tiled/ground.h"
#include "content/tiled/objects.h"

typedef struct {
    Import *import;
    Pixels cell;
    Ground ground;
    ARRAY(Placement) units;
} Survey;

void tiled_read_line(Reader *reader, const Key *key, void *field) {
    (void)key;
    (void)field;
    if (scanner_rest(&reader->scanner, "the map's file")) {
        reader->tiled = (TiledLine){reader_keep_word(reader), reader->scanner.word_at,
                                    reader->placements.count};
    }
}

static Pixels offset_of(const Import *import, const Element *layer) {
    Pixels offset = {0, 0};
    for (; layer->parent != NULL; layer = layer->parent) {
        offset.x += import_decimal(import, layer, "offsetx", 0);
        offset.y += import_decimal(import, layer, "offsety", 0);
    }
    return offset;
}

static void read_objects(Survey *survey, const Element *group) {
    Import *import = survey->import;
    const ObjectLayer layer = {import, survey->ground.palette, survey->cell,
                               offset_of(import, group)};
    for (const Element *object = group->first_child; object != NULL && import_is_good(import);
         object = object->next) {
        Placement unit;
        if (!element_is(object, "object") || !object_read(&layer, object, &unit)) {
            continue;
        }
        if (survey->units.count + import->reader->placements.count >= MAX_UNITS) {
            diagnostics_error(import->diagnostics, object->source,
                              "more than the limit of %d units", MAX_UNITS);
        }
        *ARRAY_APPEND(survey->units) = unit;
    }
}

/* From the bottom up, which is the order of the file. */
static void read_layers(Survey *survey, const Element *map) {
    const Import *import = survey->import;
    for (const Element *layer = map->first_child; layer != NULL && import_is_good(import);) {
        const bool is_visible = import_decimal(import, layer, "visible", 1) != 0;
        if (is_visible && element_is(layer, "layer")) {
            const Pixels offset = offset_of(import, layer);
            ground_paint(&survey->ground, layer,
                         (Point){(int)floor(offset.x / survey->cell.x + 0.5),
                                 (int)floor(offset.y / survey->cell.y + 0.5)});
        } else if (is_visible && element_is(layer, "objectgroup")) {
            read_objects(survey, layer);
        }
        const bool is_entered =
            is_visible && element_is(layer, "group") && layer->first_child != NULL;
        layer = is_entered ? layer->first_child : element_after(layer);
    }
}

static void place_units(const Survey *survey, Reader *reader) {
    const int count = survey->units.count;
    ARRAY_RESERVE(reader->placements, reader->placements.count + count);
    Placement *gap = reader->placements.items + reader->tiled.units_before;
    memmove(gap + count, gap,
            (size_t)(reader->placements.count - reader->tiled.units_before) * sizeof *gap);
    reader->placements.count += count;
    for (int i = 0; i < count; i++) {
        gap[i] = survey->units.items[i];
        gap[i].at.x -= survey->ground.least.x;
        gap[i].at.y -= survey->ground.least.y;
    }
}

static void read_map(Import *import, const Element *map, const Legend *legend) {
    const char *orientation = element_attribute(map, "orientation");
    if (strcmp(orientation, "orthogonal") != 0) {
        diagnostics_error(import->diagnostics, map->source,
                          "this map's orientation is '%s', and the game needs 'orthogonal'; change "
                          "it in Tiled's Map Properties",
                          orientation);
        return;
    }
    Survey survey = {.import = import};
    survey.cell.x = (double)import_whole(import, map, "tilewidth", 1, MAX_PIXEL);
    survey.cell.y = (double)import_whole(import, map, "tileheight", 1, MAX_PIXEL);
    survey.ground = ground_start(import, map, palette_read(import, map), legend);
    read_layers(&survey, map);
    if (import_is_good(import)) {
        ground_finish(&survey.ground, import->reader->record);
        place_units(&survey, import->reader);
    }
    ground_free(&survey.ground);
    free(survey.units.items);
}

void tiled_finish(Reader *reader) {
    const Legend legend = legend_make(reader);
    Import import = import_start(reader);
    const Element *map = reader->tiled.name != NULL
                             ? import_open(&import, reader->tiled.name, reader->tiled.source, "map")
                             : NULL;
    if (map != NULL) {
        read_map(&import, map, &legend);
    }
    import_free(&import);
    free(legend.items);
}
