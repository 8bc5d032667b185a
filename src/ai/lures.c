#include "ai/lures.h"

#include "gravesight/ai/fields.h"
#include "gravesight/base/numbers.h"
#include "gravesight/battle/targeting.h"

enum {
    CLOSE_BY = 2,       /* how near guards and followers keep */
    SAFE_DISTANCE = 10, /* how far a fugitive runs */
    DEEPEST_RANGE = 8,  /* of a longer range, only this much is searched for places to shoot from */
};

/* One that lasts beats one with charges, and then the heavier blow wins. */
static int weapon_rank(const AbilityDef *ability) {
    if (ability->damage == 0) {
        return ability->push > 0 || ability->pull > 0;
    }
    return 1 + ability->damage + (ability->charges == 0 ? MAX_STAT : 0);
}

const AbilityDef *lure_weapon(const UnitDef *def) {
    const AbilityDef *best = NULL;
    for (int slot = 0; slot < def->ability_count; slot++) {
        if (weapon_rank(def->abilities[slot]) > (best != NULL ? weapon_rank(best) : 0)) {
            best = def->abilities[slot];
        }
    }
    return best;
}

Duty lure_duty(const Battle *battle, UnitId id) {
    const Goal *goal = &battle->goal;
    const UnitDef *def = battle_unit_def(battle, id);
    const bool is_player = battle_side_of(battle, id) == SIDE_PLAYER;
    if (is_player && goal->kind == GOAL_REACH &&
        (goal->unit == NO_UNIT ? !def->is_decoy : goal->unit == id)) {
        return DUTY_RUNNER;
    }
    if (is_player && (goal->kind == GOAL_SURVIVE || goal->unit == id)) {
        return DUTY_FUGITIVE;
    }
    if (is_player && goal->kind == GOAL_PROTECT && goal->number > 0) {
        return DUTY_GUARD;
    }
    return goal->unit == id || lure_weapon(def) == NULL ? DUTY_FOLLOWER : DUTY_HUNTER;
}

/* Whether the unit finds its place by `other`. */
static bool steers_by(const Battle *battle, UnitId id, Duty duty, UnitId other) {
    const UnitId key = battle->goal.unit;
    const bool is_foe = battle_side_of(battle, other) != battle_side_of(battle, id);
    switch (duty) {
    case DUTY_HUNTER:
        if (key != NO_UNIT && battle_side_of(battle, key) != battle_side_of(battle, id)) {
            return other == key;
        }
        return is_foe && !battle_unit_def(battle, other)->is_decoy;
    case DUTY_GUARD:
        return other == key;
    case DUTY_FOLLOWER:
        return !is_foe && lure_duty(battle, other) == DUTY_HUNTER;
    default:
        return is_foe;
    }
}

/* Adds to mind->goals and `taken`: with a weapon, the tiles to use it from. */
static void add_goals_around(Mind *mind, const Battle *battle, UnitId id, const AbilityDef *weapon,
                             Cell centre, int32_t *taken) {
    const CostMap map = {battle->grid, mind->tiles, battle_cost_map(battle, id).costs};
    const bool is_aimed = weapon != NULL && weapon->max_range > 0;
    const int near = is_aimed ? max_int(weapon->min_range, 1) : 1;
    int far = CLOSE_BY;
    if (weapon != NULL) {
        far = min_int(is_aimed ? weapon->max_range : weapon->area, near + DEEPEST_RANGE);
    }
    for (Ring ring = ring_start(battle->grid, centre, near, far); ring_next(&ring);) {
        if (!taken[ring.cell] && cost_map_at(&map, ring.cell) > 0 &&
            battle_hazard(battle, id, ring.cell) == 0 &&
            (!is_aimed || battle_check_reach(battle, weapon, ring.cell, centre) == ACCEPTED)) {
            taken[ring.cell] = true;
            *ARRAY_APPEND(mind->goals) = ring.cell;
        }
    }
}

static void find_goals(Mind *mind, const Battle *battle, UnitId id, Duty duty, int32_t *taken) {
    mind->goals.count = 0;
    if (duty == DUTY_RUNNER) {
        *ARRAY_APPEND(mind->goals) = battle->goal.cell;
        return;
    }
    const AbilityDef *weapon =
        duty == DUTY_HUNTER ? lure_weapon(battle_unit_def(battle, id)) : NULL;
    /* Reinforcements count only when nobody on the board does. */
    for (int status = UNIT_ALIVE; status <= UNIT_WAITING && mind->goals.count == 0; status++) {
        for (UnitId other = 1; other <= battle->unit_count; other++) {
            const Unit *unit = battle_unit(battle, other);
            if (unit->status == status && steers_by(battle, id, duty, other)) {
                add_goals_around(mind, battle, id, weapon, unit->cell, taken);
            }
        }
    }
}

const int32_t *lure_map(Mind *mind, const Battle *battle, UnitId id, Arena *arena) {
    int32_t *distances = arena_alloc(arena, (size_t)battle->cell_count, sizeof *distances);
    /* Units will move or fall, so only terrain is in the way. */
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        mind->tiles[cell] = tile_emptied(battle_plane(battle, PLANE_TILE)[cell]);
    }
    const Duty duty = lure_duty(battle, id);
    find_goals(mind, battle, id, duty, distances);
    if (mind->goals.count == 0) {
        return distances;
    }
    const CostMap map = {battle->grid, mind->tiles, battle_cost_map(battle, id).costs};
    Flood *field = &mind->flood;
    flood_toward(field, mind->pathfinder, &map, mind->goals.items, mind->goals.count, FLOOD_FAR);
    const int farthest = flood_cost(field, field->cells[field->count - 1]);
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        if (mind->tiles[cell] == TILE_BORDER) {
            continue;
        }
        int distance = field_remaining(field, &map, cell);
        if (distance == FLOOD_FAR) {
            /* A unit that is cut off waits as near as it can for the way to open. */
            distance = farthest + grid_distance(battle->grid, cell, mind->goals.items[0]);
        }
        distances[cell] = duty == DUTY_FUGITIVE ? max_int(0, SAFE_DISTANCE - distance) : distance;
    }
    return distances;
}
