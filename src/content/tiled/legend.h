/* A battle's Tile lines, which say what terrain a tile id stands for. */
#ifndef GRAVESIGHT_CONTENT_TILED_LEGEND_H
#define GRAVESIGHT_CONTENT_TILED_LEGEND_H

#include "content/schema.h"
#include "content/tiled/ids.h"

struct TileLine {
    TileId first;
    TileId last;
    const TerrainDef *terrain;
    Source source;
};

/* It runs up to the next. */
typedef struct {
    TileId first;
    const TerrainDef *terrain;
} Stretch;

typedef ARRAY(Stretch) Legend;

void legend_read_line(Reader *reader, const Key *key, void *field);

/* From the record's lines, in any order: a range inside another is an exception to it, and any
 * other overlap is reported. free(legend.items) releases it. */
Legend legend_make(Reader *reader);
/* NULL if no line covers the id. */
const TerrainDef *legend_find(const Legend *legend, TileId id);

#endif
