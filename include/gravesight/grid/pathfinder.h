/* Working memory for floods and routes, so that a query allocates nothing. One for each thread. */
#ifndef GRAVESIGHT_GRID_PATHFINDER_H
#define GRAVESIGHT_GRID_PATHFINDER_H

#include "gravesight/grid/grid.h"

typedef struct Pathfinder Pathfinder;

/* Serves any map on a grid of this size. */
Pathfinder *pathfinder_new(Grid grid);
void pathfinder_free(Pathfinder *pathfinder);

#endif
