/* Flattens a map's tile layers into terrain. */
#ifndef GRAVESIGHT_CONTENT_TILED_GROUND_H
#define GRAVESIGHT_CONTENT_TILED_GROUND_H

#include "content/tiled/legend.h"
#include "content/tiled/tilesets.h"

typedef struct {
    TileId top; /* of the topmost tile, mapped or not */
    const Element *holder;
    const TerrainDef *terrain;
} Plot;

typedef struct {
    Import *import;
    const Element *map;
    Palette palette;
    const Legend *legend;
    bool is_infinite;
    bool is_painted;
    Point least; /* the corners, in Tiled's coordinates; an infinite map's follow its tiles */
    Point most;
    Plot *plots;
    TileId *ids; /* of the layer or chunk in hand */
} Ground;

Ground ground_start(Import *import, const Element *map, Palette palette, const Legend *legend);
/* Lays a layer over those before it, moved by `shift` cells. */
void ground_paint(Ground *ground, const Element *layer, Point shift);
/* Gives the battle its size and terrain, or reports the cells that have none. */
void ground_finish(const Ground *ground, BattleDef *battle);
void ground_free(Ground *ground);

#endif
