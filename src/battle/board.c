#include "battle/board.h"

#include "gravesight/base/hash.h"
#include "gravesight/base/numbers.h"

Battle *board_new(const Content *content, Grid grid) {
    Battle *battle = memory_alloc(1, sizeof *battle + board_bytes(grid_cell_count(grid)));
    battle->content = content;
    battle->grid = grid;
    battle->cell_count = grid_cell_count(grid);
    return battle;
}

UnitId board_enlist(Battle *battle, const UnitDef *def, Side side, const ProfileDef *profile) {
    const UnitId id = ++battle->unit_count;
    const int16_t health =
        (int16_t)max_int(1, def->health + (def->sigil == NULL ? battle->extra_health[side] : 0));
    profile = profile != NULL ? profile : def->profile;
    Unit *unit = board_unit(battle, id);
    *unit = (Unit){.kind = (uint16_t)def->kind,
                   .profile = (int16_t)(profile != NULL ? profile->entry.id : NO_PROFILE),
                   .health = health,
                   .max_health = health,
                   .side = (uint8_t)side,
                   .status = UNIT_WAITING};
    for (int slot = 0; slot < def->ability_count; slot++) {
        unit->charges[slot] = (int16_t)def->abilities[slot]->charges;
    }
    board_count_standing(battle, id, +1);
    return id;
}

void board_count_standing(Battle *battle, UnitId id, int change) {
    if (!battle_unit_def(battle, id)->is_decoy) {
        battle->tallies[battle_side_of(battle, id)].standing += change;
    }
}

/* Terrain and units are folded into the obstacle hashes by XOR, so the same call takes them out. */
static uint64_t obstacle_key(Cell cell, uint16_t tile) {
    return hash_mix((uint64_t)cell << 16, tile);
}

static void toggle_presence(Battle *battle, UnitId id) {
    const Unit *unit = battle_unit(battle, id);
    const uint16_t bit = tile_side_bit((Side)unit->side);
    board_plane(battle, PLANE_TILE)[unit->cell] ^= bit;
    board_plane(battle, PLANE_OCCUPANT)[unit->cell] ^= (uint16_t)id;
    battle->obstacles[side_other((Side)unit->side)] ^= obstacle_key(unit->cell, bit);
}

void board_put(Battle *battle, UnitId id, Cell cell) {
    board_unit(battle, id)->cell = cell;
    board_unit(battle, id)->status = UNIT_ALIVE;
    toggle_presence(battle, id);
    /* A sigil blocks its own side too, as a foe would. It never leaves. */
    if (battle_unit_def(battle, id)->sigil != NULL) {
        const Side side = battle_side_of(battle, id);
        board_plane(battle, PLANE_TILE)[cell] |= tile_side_bit(side_other(side));
        battle->obstacles[side] ^= obstacle_key(cell, TILE_SIDE_MASK);
    }
}

void board_lift(Battle *battle, UnitId id) {
    board_unit(battle, id)->mans = NO_UNIT;
    toggle_presence(battle, id);
}

void board_set_terrain(Battle *battle, Cell cell, int terrain) {
    uint16_t *tile = &board_plane(battle, PLANE_TILE)[cell];
    const uint64_t change =
        obstacle_key(cell, tile_emptied(*tile)) ^ obstacle_key(cell, tile_of_terrain(terrain));
    battle->obstacles[SIDE_PLAYER] ^= change;
    battle->obstacles[SIDE_ENEMY] ^= change;
    *tile = (uint16_t)(tile_of_terrain(terrain) | (*tile & TILE_SIDE_MASK));
}

void board_lay(Battle *battle, Cell cell, int terrain) {
    board_set_terrain(battle, cell, terrain);
    board_plane(battle, PLANE_GROUND)[cell] = (uint16_t)terrain;
}
