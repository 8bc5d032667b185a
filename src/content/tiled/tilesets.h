/* Which tile of which tileset an id means. */
#ifndef GRAVESIGHT_CONTENT_TILED_TILESETS_H
#define GRAVESIGHT_CONTENT_TILED_TILESETS_H

#include "content/tiled/ids.h"
#include "content/tiled/import.h"

enum { MAX_TILESETS = 1024 };

/* A tile that its tileset says something about. */
typedef struct {
    TileId id; /* within the tileset */
    const Element *element;
    bool is_looked_up;
    const TerrainDef *terrain; /* what its class names, once it is looked up */
} Tile;

struct Tileset {
    const Element *element;
    Tile *tiles;
    int tile_count;
};

typedef struct {
    TileId first;
    const Tileset *tileset;
} TilesetUse;

/* The tilesets of a map or of a template, which number them each in their own way. */
typedef struct {
    const TilesetUse *uses;
    int count;
} Palette;

typedef struct {
    const Element *tileset; /* NULL if the id belongs to none */
    Tile *tile;             /* NULL if the tileset says nothing about it */
} Found;

Palette palette_read(Import *import, const Element *root);
Found palette_find(Palette palette, TileId id);

#endif
