/* Maps to measure on, laid out as in a battle and seen by one of the player's units. */
#ifndef GRAVESIGHT_BENCH_BOARD_H
#define GRAVESIGHT_BENCH_BOARD_H

#include "gravesight/base/diagnostics.h"
#include "gravesight/base/random.h"
#include "gravesight/grid/grid.h"

typedef struct {
    Grid grid;
    uint16_t *tiles; /* terrain << 2 | a bit for each side that stands there */
} Board;

/* Walls and ground that costs from 1 to 4, mixed tile by tile. */
Board board_generate(int width, int height, Random *random);
/* Reads a map in the Moving AI format, or reports why not. All its ground costs 1. */
bool board_load(Board *board, const char *path, Diagnostics *diagnostics);
void board_free(Board *board);

/* Takes all units off and scatters two new armies. */
void board_deploy(Board *board, Random *random);
CostMap board_cost_map(const Board *board);
/* A tile with no wall and no foe. */
Cell board_pick_open(const Board *board, Random *random);

#endif
