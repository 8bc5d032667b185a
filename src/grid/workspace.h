/* What floods and routes share, and the rest of the engine has no need to see. */
#ifndef GRAVESIGHT_GRID_WORKSPACE_H
#define GRAVESIGHT_GRID_WORKSPACE_H

#include <string.h>

#include "gravesight/grid/flood.h"
#include "grid/buckets.h"

struct Pathfinder {
    int capacity;   /* cells in the grid */
    uint16_t *seen; /* equals `stamp` where the current flood has looked */
    uint16_t stamp;
    BucketStore buckets;
    Flood route; /* A*'s best costs so far; its cells hold the last route */
};

/* Forgets the last fill by raising the base above all its marks, so that the array needs clearing
 * only once in thousands of fills. */
static inline void flood_forget(Flood *flood) {
    flood->count = 0;
    flood->base += FLOOD_FAR;
    if (flood->base == 0) {
        memset(flood->marks, 0, (size_t)flood->capacity * sizeof *flood->marks);
        flood->base = FLOOD_FAR;
    }
}

#endif
