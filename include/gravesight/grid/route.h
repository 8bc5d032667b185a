/* A* between two cells. */
#ifndef GRAVESIGHT_GRID_ROUTE_H
#define GRAVESIGHT_GRID_ROUTE_H

#include "gravesight/grid/pathfinder.h"

typedef struct {
    const Cell *cells; /* both ends included; lives in the pathfinder until its next route */
    int length;        /* 0 when there is no route */
    int cost;
} Route;

/* A cheapest route, if one costs at most `limit`. `from` may itself be blocked. The same map and
 * ends always give the same route, whatever the limit and whatever was asked before. */
Route route_find(Pathfinder *pathfinder, const CostMap *map, Cell from, Cell to, int limit);

#endif
