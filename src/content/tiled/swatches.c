#include "gravesight/content/swatches.h"

#include <string.h>

#include "content/tiled/document.h"
#include "content/tiled/ids.h"
#include "content/tiled/import.h"

typedef struct {
    Swatches *swatches;
    const Content *content;
    TileId next_id;
    bool *has_tile[KIND_COUNT]; /* by id */
} Planner;

static void count_placings(const Content *content, Swatch *swatch) {
    for (int id = 0; id < content_count(content, KIND_BATTLE); id++) {
        const BattleDef *battle = content_battle(content, id);
        for (int i = 0; i < battle->placement_count; i++) {
            swatch->placings[battle->placements[i].side] +=
                battle->placements[i].unit == swatch->unit;
        }
    }
}

Side swatch_side(const Swatch *swatch) {
    const int lead = swatch->placings[SIDE_PLAYER] - swatch->placings[SIDE_ENEMY];
    return lead > 0 || (lead == 0 && swatch->unit->profile == NULL) ? SIDE_PLAYER : SIDE_ENEMY;
}

static void assign(Planner *planner, Swatch *swatch, RecordKind kind, const Entry *entry) {
    Text picture = {0};
    text_set(&picture, "gravesight-tiles/%u.png", (unsigned)swatch->id);
    swatch->picture = arena_string(&planner->swatches->arena, picture.items, (size_t)picture.count);
    text_free(&picture);
    swatch->name = entry->name;
    if (kind == KIND_UNIT) {
        swatch->unit = content_unit(planner->content, entry->id);
        count_placings(planner->content, swatch);
        swatch->side = SIDE_NAMES[swatch_side(swatch)];
    } else {
        swatch->terrain = content_terrain(planner->content, entry->id);
    }
    planner->has_tile[kind][entry->id] = true;
}

/* A terrain and a unit may share a name, so the side tells which a tile is. */
static void keep_tile(Planner *planner, const Element *tile, TileId id) {
    Swatch swatch = {id, document_class(tile),
                     element_attribute(element_child(tile, "image"), "source"),
                     .side = element_attribute(document_property(tile, "side"), "value")};
    const RecordKind kind = swatch.side[0] != '\0' ? KIND_UNIT : KIND_TERRAIN;
    const Entry *entry = content_find(planner->content, kind, swatch.name);
    if (entry != NULL && !planner->has_tile[kind][entry->id]) {
        assign(planner, &swatch, kind, entry);
    }
    planner->next_id = id >= planner->next_id ? id + 1 : planner->next_id;
    *ARRAY_APPEND(planner->swatches->list) = swatch;
}

static void keep_earlier_tiles(Planner *planner, const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    const Element *root =
        file_read(path, &bytes, diagnostics)
            ? xml_read(path, bytes.items, bytes.count, &planner->swatches->arena, diagnostics)
            : NULL;
    text_free(&bytes);
    const Import import = {.diagnostics = diagnostics};
    for (const Element *tile = element_child(root, "tile"); tile != NULL; tile = tile->next) {
        if (element_is(tile, "tile")) {
            keep_tile(planner, tile, (TileId)import_whole(&import, tile, "id", 0, MAX_TILE_ID / 2));
        }
    }
}

bool swatches_plan(Swatches *swatches, const Content *content, const char *path,
                   Diagnostics *diagnostics) {
    static const RecordKind KINDS[] = {KIND_TERRAIN, KIND_UNIT};
    const int errors_before = diagnostics->errors;
    *swatches = (Swatches){0};
    Planner planner = {swatches, content, .next_id = 0};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        planner.has_tile[KINDS[i]] =
            arena_alloc(&swatches->arena, (size_t)content_count(content, KINDS[i]), sizeof(bool));
    }
    if (file_exists(path)) {
        keep_earlier_tiles(&planner, path, diagnostics);
    }
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        for (int id = 0; id < content_count(content, KINDS[i]); id++) {
            if (!planner.has_tile[KINDS[i]][id]) {
                Swatch *swatch = ARRAY_APPEND(swatches->list);
                *swatch = (Swatch){planner.next_id++, .side = ""};
                assign(&planner, swatch, KINDS[i], content_entry(content, KINDS[i], id));
            }
        }
    }
    return diagnostics->errors == errors_before;
}

void swatches_free(Swatches *swatches) {
    free(swatches->list.items);
    arena_free(&swatches->arena);
}

static void write_tile(const Swatch *swatch, Text *text) {
    text_append(text, " <tile id=\"%u\" type=\"", (unsigned)swatch->id);
    xml_append_escaped(text, swatch->name);
    text_append(text, "\">\n");
    if (swatch->side[0] != '\0') {
        text_append(text, "  <properties>\n   <property name=\"side\" value=\"");
        xml_append_escaped(text, swatch->side);
        text_append(text, "\"/>\n  </properties>\n");
    }
    text_append(text, "  <image width=\"%d\" height=\"%d\" source=\"", SWATCH_PIXELS,
                SWATCH_PIXELS);
    xml_append_escaped(text, swatch->picture);
    text_append(text, "\"/>\n </tile>\n");
}

void swatches_write(const Swatches *swatches, Text *text) {
    text_set(text,
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             "<tileset version=\"1.8\" name=\"Gravesight\" tilewidth=\"%d\" tileheight=\"%d\" "
             "tilecount=\"%d\" columns=\"0\">\n",
             SWATCH_PIXELS, SWATCH_PIXELS, swatches->list.count);
    for (int i = 0; i < swatches->list.count; i++) {
        write_tile(&swatches->list.items[i], text);
    }
    text_append(text, "</tileset>\n");
}
