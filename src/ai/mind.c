#include "gravesight/ai/mind.h"

#include <string.h>

Mind *mind_new(Grid grid) {
    Mind *mind = memory_alloc(1, sizeof *mind);
    mind->pathfinder = pathfinder_new(grid);
    mind->flood = flood_new(grid);
    mind->cells = memory_alloc((size_t)grid_cell_count(grid), sizeof *mind->cells);
    mind->tiles = memory_alloc((size_t)grid_cell_count(grid), sizeof *mind->tiles);
    return mind;
}

void mind_free(Mind *mind) {
    for (int i = 0; i < CACHED_FIELDS; i++) {
        if (mind->fields[i].flood.cells != NULL) {
            flood_free(&mind->fields[i].flood);
        }
    }
    pathfinder_free(mind->pathfinder);
    flood_free(&mind->flood);
    free(mind->cells);
    free(mind->tiles);
    free(mind->goals.items);
    free(mind->stands.items);
    free(mind->threat_stands.items);
    free(mind);
}

void mind_copy_tiles(Mind *mind, const Battle *battle) {
    memcpy(mind->tiles, battle_plane(battle, PLANE_TILE),
           sizeof *mind->tiles * (size_t)battle->cell_count);
}
