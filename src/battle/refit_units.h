#ifndef GRAVESIGHT_BATTLE_REFIT_UNITS_H
#define GRAVESIGHT_BATTLE_REFIT_UNITS_H

#include "gravesight/battle/battle.h"

typedef struct {
    const Battle *opening;
    const Battle *present;
    const Battle *fresh;
    Battle *result;
} Refit;

/* The result has its terrain and its sanctums, and no units yet. */
void refit_units(const Refit *refit);

/* The same tile on the new map, or NO_CELL if that does not reach so far. */
static inline Cell refit_cell(const Refit *refit, Cell cell) {
    const Point at = grid_point(refit->present->grid, cell);
    const Grid grid = refit->fresh->grid;
    return cell != NO_CELL && grid_contains(grid, at) ? grid_cell(grid, at) : NO_CELL;
}

#endif
