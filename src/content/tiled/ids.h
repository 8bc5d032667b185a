/* Tile ids, and sorted arrays of structs that begin with one. */
#ifndef GRAVESIGHT_CONTENT_TILED_IDS_H
#define GRAVESIGHT_CONTENT_TILED_IDS_H

#include <stddef.h>
#include <stdint.h>

typedef uint32_t TileId;

/* The four bits above these say how the tile is flipped. */
enum { NO_TILE = 0, MAX_TILE_ID = 0x0FFFFFFF };

void ids_sort(void *items, int count, size_t size);
/* The place of the last item whose id is not above `id`, or -1. */
int ids_find(const void *items, int count, size_t size, TileId id);

#endif
