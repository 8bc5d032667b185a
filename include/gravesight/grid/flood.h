/* Flood fills: move ranges and distance fields. A flood's time grows with the cells that it
 * reaches, not with the map. */
#ifndef GRAVESIGHT_GRID_FLOOD_H
#define GRAVESIGHT_GRID_FLOOD_H

#include "gravesight/base/random.h"
#include "gravesight/grid/pathfinder.h"

/* Above the cost of any walk on any map: as a limit it means none, as a cost "not reached". */
enum { FLOOD_FAR = 1 << 20 };

/* The result of the last fill. */
typedef struct {
    Cell *cells; /* every cell reached, cheapest first */
    int count;
    uint32_t *marks; /* base + cost where reached, and below base elsewhere */
    uint32_t base;
    int capacity;
} Flood;

Flood flood_new(Grid grid);
void flood_free(Flood *flood);

/* Reaches every cell whose cheapest route from `origin` costs at most `limit`. The origin costs 0
 * and may itself be blocked. */
void flood_from(Flood *flood, Pathfinder *pathfinder, const CostMap *map, Cell origin, int limit);

/* A distance field: reaches every cell from which the cheapest walk to any of the distinct `goals`
 * costs at most `limit`, counting the cell itself and the goal. A blocked goal counts as 0. */
void flood_toward(Flood *flood, Pathfinder *pathfinder, const CostMap *map, const Cell *goals,
                  int goal_count, int limit);

static inline int flood_cost(const Flood *flood, Cell cell) {
    return flood->marks[cell] >= flood->base ? (int)(flood->marks[cell] - flood->base) : FLOOD_FAR;
}

/* After flood_from: writes a cheapest route from the origin to the reached cell `to`, both
 * included, and returns its length, which is at most flood_cost(to) + 1. `random` picks among
 * equally cheap routes; with NULL the route keeps straight where it can. */
int flood_trace(const Flood *flood, const CostMap *map, Cell to, Random *random, Cell *path);

#endif
