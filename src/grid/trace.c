/* Reads routes back out of a flood's costs, so that no search has to store where it came from. */
#include "gravesight/grid/flood.h"

/* Of the directions whose neighbour bears `mark`: any, or with no `random` the first from
 * `heading` on. */
static int pick_direction(const Flood *flood, Grid grid, Cell cell, uint32_t mark, int heading,
                          Random *random) {
    int choices[GRID_DIRECTIONS] = {0};
    int count = 0;
    for (int turn = 0; turn < GRID_DIRECTIONS; turn++) {
        const int direction = (heading + turn) % GRID_DIRECTIONS;
        if (flood->marks[grid_neighbour(grid, cell, direction)] == mark) {
            if (random == NULL) {
                return direction;
            }
            choices[count++] = direction;
        }
    }
    return choices[count > 1 ? random_below(random, count) : 0];
}

static void reverse(Cell *cells, int count) {
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        const Cell cell = cells[low];
        cells[low] = cells[high];
        cells[high] = cell;
    }
}

int flood_trace(const Flood *flood, const CostMap *map, Cell to, Random *random, Cell *path) {
    int length = 0;
    int heading = 0;
    Cell cell = to;
    path[length++] = cell;
    for (uint32_t mark = flood->marks[to]; mark > flood->base;) {
        mark -= (uint32_t)cost_map_at(map, cell);
        heading = pick_direction(flood, map->grid, cell, mark, heading, random);
        cell = grid_neighbour(map->grid, cell, heading);
        path[length++] = cell;
    }
    reverse(path, length);
    return length;
}
