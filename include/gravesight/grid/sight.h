#ifndef GRAVESIGHT_GRID_SIGHT_H
#define GRAVESIGHT_GRID_SIGHT_H

#include "gravesight/grid/grid.h"

/* Whether the straight line between two tiles' centres crosses no tile with opaque[tiles[cell]].
 * The two ends never block. Where the line passes exactly through a corner, it is blocked only if
 * both tiles beside that corner are opaque. So sight is the same both ways, and on a mirrored or
 * turned map. */
bool sight_is_clear(Grid grid, const uint16_t *tiles, const bool *opaque, Cell from, Cell to);

#endif
