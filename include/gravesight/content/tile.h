/* A tile packs a cell's terrain with the side that stands on it, so that one table look-up tells a
 * mover what the cell costs, foes included. */
#ifndef GRAVESIGHT_CONTENT_TILE_H
#define GRAVESIGHT_CONTENT_TILE_H

#include "gravesight/content/definitions.h"

enum { TILE_BORDER = 0, TILE_SIDE_BITS = 2, TILE_SIDE_MASK = 3 };

static inline uint16_t tile_of_terrain(int terrain) {
    return (uint16_t)((terrain + 1) << TILE_SIDE_BITS);
}

static inline int tile_terrain(uint16_t tile) {
    return (tile >> TILE_SIDE_BITS) - 1;
}

static inline uint16_t tile_side_bit(Side side) {
    return (uint16_t)(1U << side);
}

static inline uint16_t tile_emptied(uint16_t tile) {
    return (uint16_t)(tile & ~TILE_SIDE_MASK);
}

#endif
