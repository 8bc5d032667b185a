#include "content/battle_check.h"

enum { HAS_UNIT = 1, HAS_PICKUP = 2 };

typedef struct {
    const Content *content;
    const BattleDef *battle;
    Diagnostics *diagnostics;
    uint8_t *taken; /* by tile */
} Check;

static int tile_index(const Check *check, Point at) {
    return at.y * check->battle->width + at.x;
}

static bool check_inside(const Check *check, Point at, Source source) {
    const BattleDef *battle = check->battle;
    if (battle->recipe.style != NULL) {
        diagnostics_error(
            check->diagnostics, source,
            "this names a tile, so it needs a Map; Generate makes a new one each time");
        return false;
    }
    if (at.x >= 0 && at.y >= 0 && at.x < battle->width && at.y < battle->height) {
        return true;
    }
    diagnostics_error(check->diagnostics, source,
                      "(%d, %d) is outside the map, which runs from (0, 0) to (%d, %d)", at.x, at.y,
                      battle->width - 1, battle->height - 1);
    return false;
}

static void claim(const Check *check, Point at, uint8_t what, Source source) {
    uint8_t *taken = &check->taken[tile_index(check, at)];
    if ((*taken & what) != 0) {
        diagnostics_error(check->diagnostics, source,
                          "another %s is already on (%d, %d); move one of them",
                          what == HAS_UNIT ? "unit" : "pickup", at.x, at.y);
    }
    *taken |= what;
}

static void check_placement(const Check *check, const Placement *placement) {
    if (!check_inside(check, placement->at, placement->source)) {
        return;
    }
    if (placement->turn == 0) {
        claim(check, placement->at, HAS_UNIT, placement->source);
    }
    const BattleDef *battle = check->battle;
    const UnitDef *unit = placement->unit; /* none for militia, who walk */
    const TerrainDef *terrain =
        content_terrain(check->content, battle->terrain[tile_index(check, placement->at)]);
    if (terrain->costs[unit != NULL ? unit->move_type : MOVE_WALK] == 0 &&
        !entry_is_older(&battle->entry, &terrain->entry,
                        unit != NULL ? &unit->entry : &terrain->entry)) {
        diagnostics_error(check->diagnostics, placement->source,
                          "%s cannot stand on the %s at (%d, %d); move it to another tile",
                          unit != NULL ? unit->entry.name : "militia", terrain->entry.name,
                          placement->at.x, placement->at.y);
    }
}

static void check_goal(const Check *check, const GoalDef *goal) {
    const BattleDef *battle = check->battle;
    if (goal->kind == GOAL_REACH) {
        check_inside(check, goal->at, goal->source);
    }
    if ((goal->kind == GOAL_SURVIVE || goal->kind == GOAL_PROTECT) &&
        goal->number > battle->turn_limit) {
        diagnostics_error(check->diagnostics, goal->source,
                          "this takes %d turns, but the battle ends after %d; raise Turns",
                          goal->number, battle->turn_limit);
    }
    if (goal->unit == NULL) {
        return;
    }
    const Side side = goal->kind == GOAL_SLAY ? SIDE_ENEMY : SIDE_PLAYER;
    int count = 0;
    for (int i = 0; i < battle->placement_count; i++) {
        count += battle->placements[i].unit == goal->unit && battle->placements[i].side == side;
    }
    if (count != 1) {
        diagnostics_error(check->diagnostics, goal->source,
                          "this needs exactly one %s on the %s side, and there are %d",
                          goal->unit->entry.name, SIDE_NAMES[side], count);
    }
}

void battle_def_check(const Content *content, const BattleDef *battle, Diagnostics *diagnostics) {
    const Check check = {content, battle, diagnostics,
                         memory_alloc((size_t)battle->width, (size_t)battle->height)};
    for (int i = 0; i < battle->placement_count; i++) {
        check_placement(&check, &battle->placements[i]);
    }
    const BarrowDef *barrow = &battle->barrow;
    for (int i = 0; i < barrow->growth_count + barrow->muster_count; i++) {
        check_placement(&check, i < barrow->growth_count
                                    ? &barrow->growths[i]
                                    : &barrow->musters[i - barrow->growth_count]);
    }
    for (int i = 0; i < battle->pickup_count; i++) {
        const PickupPlacement *pickup = &battle->pickups[i];
        if (check_inside(&check, pickup->at, pickup->source)) {
            claim(&check, pickup->at, HAS_PICKUP, pickup->source);
        }
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < battle->sanctums[side].sigil_count; i++) {
            const SigilPlacement *sigil = &battle->sanctums[side].sigils[i];
            if (check_inside(&check, sigil->at, sigil->source)) {
                claim(&check, sigil->at, HAS_UNIT, sigil->source);
            }
        }
    }
    check_goal(&check, &battle->goal);
    for (int i = 0; i < battle->bonus_count; i++) {
        check_goal(&check, &battle->bonuses[i]);
    }
    free(check.taken);
}
