/* The edits that the rules are made of. They keep the planes, the units and the tallies in step. */
#ifndef GRAVESIGHT_BATTLE_BOARD_H
#define GRAVESIGHT_BATTLE_BOARD_H

#include "gravesight/battle/battle.h"

static inline size_t board_bytes(int cell_count) {
    return sizeof(uint16_t) * PLANE_COUNT * (size_t)cell_count;
}

/* A battle with no terrain and no units yet. */
Battle *board_new(const Content *content, Grid grid);

/* Whether its status gives it a tile: it is alive, or a broken sigil. */
static inline bool board_holds(const Unit *unit) {
    return unit->status == UNIT_ALIVE || unit->status == UNIT_BROKEN;
}

static inline uint16_t *board_plane(Battle *battle, Plane plane) {
    return &battle->board[(ptrdiff_t)plane * battle->cell_count];
}

static inline Unit *board_unit(Battle *battle, UnitId id) {
    return &battle->units[id - 1];
}

/* Counts each side's turns, from 2. */
static inline int board_half_turn(const Battle *battle) {
    return battle->turn * SIDE_COUNT + (int)battle->side;
}

/* Adds a unit that is not on the board yet. `profile` may be NULL, for its own. */
UnitId board_enlist(Battle *battle, const UnitDef *def, Side side, const ProfileDef *profile);
/* Counts it in or out of those that keep its side in the battle. */
void board_count_standing(Battle *battle, UnitId id, int change);

void board_put(Battle *battle, UnitId id, Cell cell);
void board_lift(Battle *battle, UnitId id);
void board_set_terrain(Battle *battle, Cell cell, int terrain);
/* The same, as the ground that stays when a cover fades. */
void board_lay(Battle *battle, Cell cell, int terrain);

#endif
