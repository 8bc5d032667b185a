/* The tile ids of a layer or of a chunk, in any of Tiled's encodings. */
#ifndef GRAVESIGHT_CONTENT_TILED_CELLS_H
#define GRAVESIGHT_CONTENT_TILED_CELLS_H

#include "content/tiled/ids.h"
#include "content/tiled/import.h"

/* Fills `ids` with exactly `count`, without their flips, or reports why not. `holder` is the data
 * element itself or one of its chunks. Nothing is unpacked beyond `count`. */
bool cells_read(const Import *import, const Element *data, const Element *holder, TileId *ids,
                int count);

#endif
