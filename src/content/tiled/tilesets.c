#include "content/tiled/tilesets.h"

static size_t count_children(const Element *parent, const char *name) {
    size_t count = 0;
    for (const Element *child = parent->first_child; child != NULL; child = child->next) {
        count += element_is(child, name);
    }
    return count;
}

static const Tileset *index_once(Import *import, const Element *element) {
    for (int i = 0; i < import->tilesets.count; i++) {
        if (import->tilesets.items[i]->element == element) {
            return import->tilesets.items[i];
        }
    }
    Tileset *tileset = arena_alloc(&import->arena, 1, sizeof *tileset);
    tileset->element = element;
    tileset->tiles = arena_alloc(&import->arena, count_children(element, "tile"), sizeof(Tile));
    for (const Element *tile = element->first_child; tile != NULL; tile = tile->next) {
        if (element_is(tile, "tile")) {
            const TileId id = (TileId)import_whole(import, tile, "id", 0, MAX_TILE_ID);
            tileset->tiles[tileset->tile_count++] = (Tile){id, .element = tile};
        }
    }
    ids_sort(tileset->tiles, tileset->tile_count, sizeof(Tile));
    *ARRAY_APPEND(import->tilesets) = tileset;
    return tileset;
}

Palette palette_read(Import *import, const Element *root) {
    const size_t listed = count_children(root, "tileset");
    if (listed > MAX_TILESETS) {
        diagnostics_error(import->diagnostics, root->source, "more than the limit of %d tilesets",
                          MAX_TILESETS);
        return (Palette){0};
    }
    TilesetUse *uses = arena_alloc(&import->arena, listed, sizeof *uses);
    int count = 0;
    for (const Element *use = root->first_child; use != NULL; use = use->next) {
        if (!element_is(use, "tileset")) {
            continue;
        }
        const TileId first = (TileId)import_whole(import, use, "firstgid", 1, MAX_TILE_ID);
        const char *file = element_attribute(use, "source");
        const Element *element =
            file[0] != '\0' ? import_open(import, file, use->source, "tileset") : use;
        if (element != NULL) {
            uses[count++] = (TilesetUse){first, index_once(import, element)};
        }
    }
    ids_sort(uses, count, sizeof *uses);
    return (Palette){uses, count};
}

Found palette_find(Palette palette, TileId id) {
    const int use = ids_find(palette.uses, palette.count, sizeof(TilesetUse), id);
    if (use < 0) {
        return (Found){0};
    }
    const Tileset *tileset = palette.uses[use].tileset;
    const TileId own_id = id - palette.uses[use].first;
    const int place = ids_find(tileset->tiles, tileset->tile_count, sizeof(Tile), own_id);
    const bool is_listed = place >= 0 && tileset->tiles[place].id == own_id;
    return (Found){tileset->element, is_listed ? &tileset->tiles[place] : NULL};
}
