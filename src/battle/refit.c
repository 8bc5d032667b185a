#include "gravesight/battle/refit.h"

#include "battle/board.h"
#include "battle/refit_units.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/goals.h"
#include "gravesight/battle/siege.h"

static const TerrainDef *terrain_now(const Refit *refit, int id) {
    return content_namesake(refit->result->content, KIND_TERRAIN,
                            content_terrain(refit->present->content, id));
}

static bool play_changed(const Refit *refit, Plane plane, Cell cell) {
    return battle_plane(refit->present, plane)[cell] != battle_plane(refit->opening, plane)[cell];
}

static void carry_tile(const Refit *refit, Cell from, Cell to) {
    const Battle *present = refit->present;
    Battle *result = refit->result;
    if (play_changed(refit, PLANE_GROUND, from)) {
        const TerrainDef *ground = terrain_now(refit, battle_plane(present, PLANE_GROUND)[from]);
        if (ground != NULL) {
            board_lay(result, to, ground->entry.id);
        }
    }
    const uint16_t fades_at = battle_plane(present, PLANE_FADES_AT)[from];
    const TerrainDef *cover =
        fades_at != 0 ? terrain_now(refit, battle_terrain(present, from)->entry.id) : NULL;
    if (cover != NULL) {
        board_set_terrain(result, to, cover->entry.id);
        board_plane(result, PLANE_FADES_AT)[to] = fades_at;
        result->cover_count++;
    }
    if (play_changed(refit, PLANE_PICKUP, from)) {
        board_plane(result, PLANE_PICKUP)[to] = 0;
    }
}

static void refit_board(const Refit *refit) {
    const Battle *fresh = refit->fresh;
    for (Cell cell = 0; cell < fresh->cell_count; cell++) {
        if (grid_has_cell(fresh->grid, cell)) {
            board_lay(refit->result, cell, battle_plane(fresh, PLANE_GROUND)[cell]);
            board_plane(refit->result, PLANE_PICKUP)[cell] =
                battle_plane(fresh, PLANE_PICKUP)[cell];
        }
    }
    for (Cell cell = 0; cell < refit->present->cell_count; cell++) {
        if (grid_has_cell(refit->present->grid, cell) && refit_cell(refit, cell) != NO_CELL) {
            carry_tile(refit, cell, refit_cell(refit, cell));
        }
    }
}

static void refit_side(const Refit *refit, Side side) {
    const Battle *present = refit->present;
    const Sanctum *played = &present->sanctums[side];
    Battle *result = refit->result;
    Sanctum *sanctum = &result->sanctums[side];
    result->extra_health[side] = refit->fresh->extra_health[side];
    result->tallies[side] = present->tallies[side];
    result->tallies[side].standing = 0;
    *sanctum = refit->fresh->sanctums[side];
    if (sanctum->most_hearts > 0) {
        sanctum->hearts = max_int(0, sanctum->most_hearts - (played->most_hearts - played->hearts));
        sanctum->wards = played->wards;
    }
}

/* A pool that has shrunk below what was spread is dealt anew. */
static void settle_mana(const Refit *refit, Side side) {
    if (siege_spare_mana(refit->result, side) < 0) {
        FOR_EACH_SIGIL (id, refit->result, side) {
            Unit *sigil = board_unit(refit->result, id);
            sigil->mana = sigil->next_mana = battle_unit(refit->fresh, id)->mana;
            sigil->spent_mana = 0;
        }
    }
}

Battle *battle_refit(const Battle *opening, const Battle *present, const Battle *fresh) {
    Battle *result = board_new(fresh->content, fresh->grid);
    const Refit refit = {opening, present, fresh, result};
    result->seed = present->seed;
    result->turn_limit = fresh->turn_limit;
    result->turn = min_int(present->turn, fresh->turn_limit);
    result->side = present->side;
    result->goal = fresh->goal;
    result->bonus_count = fresh->bonus_count;
    for (int i = 0; i < fresh->bonus_count; i++) {
        result->bonuses[i] = fresh->bonuses[i];
    }
    refit_board(&refit);
    refit_side(&refit, SIDE_PLAYER);
    refit_side(&refit, SIDE_ENEMY);
    refit_units(&refit);
    settle_mana(&refit, SIDE_PLAYER);
    settle_mana(&refit, SIDE_ENEMY);
    result->outcome = battle_is_over(present) ? present->outcome : battle_judge(result, false);
    return result;
}
