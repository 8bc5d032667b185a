#include "gravesight/grid/pathfinder.h"

#include "gravesight/base/memory.h"
#include "grid/workspace.h"

Pathfinder *pathfinder_new(Grid grid) {
    const int capacity = grid_cell_count(grid);
    Pathfinder *pathfinder = memory_alloc(1, sizeof *pathfinder);
    *pathfinder = (Pathfinder){
        .capacity = capacity,
        .seen = memory_alloc((size_t)capacity, sizeof *pathfinder->seen),
        .buckets = bucket_store_new(capacity),
        .route = flood_new(grid),
    };
    return pathfinder;
}

void pathfinder_free(Pathfinder *pathfinder) {
    if (pathfinder != NULL) {
        flood_free(&pathfinder->route);
        free(pathfinder->seen);
        free(pathfinder->buckets.slots);
        free(pathfinder);
    }
}
