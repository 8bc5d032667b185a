#include "ai/approach.h"

#include "gravesight/ai/fields.h"

void approach_set_goals(Pass *pass, const AbilityDef *ability, Cell target) {
    const Battle *battle = pass->battle;
    const CostMap map = battle_cost_map(battle, pass->id);
    Mind *mind = pass->mind;
    int far = 1;
    if (ability != NULL) {
        far = ability->max_range > 0 ? ability->max_range : ability->area;
    }
    mind->goals.count = 0;
    for (Ring ring = ring_start(battle->grid, target, 1, far); ring_next(&ring);) {
        const bool can_stop =
            ring.cell == pass->unit->cell ||
            (cost_map_at(&map, ring.cell) > 0 && battle_occupant(battle, ring.cell) == NO_UNIT);
        if (can_stop &&
            (ability == NULL || pass_aim(pass, ability, ring.cell, target) != NO_CELL)) {
            *ARRAY_APPEND(mind->goals) = ring.cell;
        }
    }
}

static Way way_to(Pass *pass, WayKind kind, const Cell *goals, int goal_count) {
    const CostMap map = battle_cost_map(pass->battle, pass->id);
    const Flood *field = field_toward(pass->mind, pass->battle, pass->id, goals, goal_count);
    const int cost = field_remaining(field, &map, pass->unit->cell);
    return (Way){cost < FLOOD_FAR ? kind : WAY_NONE, cost, field};
}

Way approach_find_way(Pass *pass, Cell target) {
    const Mind *mind = pass->mind;
    for (int i = 0; i < mind->goals.count; i++) {
        if (mind->goals.items[i] == pass->unit->cell) {
            return (Way){WAY_OPEN, 0, NULL};
        }
    }
    Way way = {.kind = WAY_NONE};
    if (mind->goals.count > 0) {
        way = way_to(pass, WAY_OPEN, mind->goals.items, mind->goals.count);
    }
    if (way.kind == WAY_NONE) {
        way = way_to(pass, WAY_QUEUE, &target, 1);
    }
    if (way.kind == WAY_NONE) {
        way.cost = grid_distance(pass->battle->grid, pass->unit->cell, target);
    }
    return way;
}

/* Of the tiles that it can ever walk to, the cheapest of those nearest to `target`. */
static Cell nearest_reachable(Pass *pass, Cell target) {
    const Battle *battle = pass->battle;
    const CostMap map = battle_cost_map(battle, pass->id);
    Flood *flood = &pass->mind->flood;
    flood_from(flood, pass->mind->pathfinder, &map, pass->unit->cell, FLOOD_FAR);
    Cell best = pass->unit->cell;
    int best_distance = grid_distance(battle->grid, best, target);
    for (int i = 0; i < flood->count; i++) {
        const int distance = grid_distance(battle->grid, flood->cells[i], target);
        if (distance < best_distance && battle_is_free_for(battle, pass->id, flood->cells[i])) {
            best = flood->cells[i];
            best_distance = distance;
        }
    }
    return best;
}

/* Follows the field as far as one move goes: along a cheapest route if one has a free tile in
 * range, and otherwise around whoever is in the way. Every move gets nearer, so no unit paces. */
static bool descend(Pass *pass, Way way, Command *move) {
    const Battle *battle = pass->battle;
    const CostMap map = battle_cost_map(battle, pass->id);
    Mind *mind = pass->mind;
    battle_move_range(battle, pass->id, mind->pathfinder, &mind->flood);
    Cell best = NO_CELL;
    uint64_t best_rank = UINT64_MAX;
    for (int i = 0; i < mind->flood.count; i++) {
        const Cell cell = mind->flood.cells[i];
        const int remaining = flood_cost(way.field, cell) - cost_map_at(&map, cell);
        if (remaining >= way.cost || battle_occupant(battle, cell) != NO_UNIT) {
            continue;
        }
        const bool detours = flood_cost(&mind->flood, cell) + remaining > way.cost;
        const bool hurts = battle_hazard(battle, pass->id, cell) > 0;
        /* Ties go by a hash of the tile, so that other changes on the board leave them alone. */
        const uint64_t rank = (uint64_t)detours << 62 | (uint64_t)remaining << 34 |
                              (uint64_t)hurts << 32 | hash_mix(pass->seed, (uint64_t)cell) >> 32;
        if (rank < best_rank) {
            best = cell;
            best_rank = rank;
        }
    }
    if (best == NO_CELL) {
        return false;
    }
    Random random = random_from(pass->seed);
    const int length = flood_trace(&mind->flood, &map, best, &random, mind->cells);
    *move = command_walk(pass->id, mind->cells, length);
    return true;
}

bool approach_next_move(Pass *pass, Command *move) {
    if (pass->heading == HEADING_NOWHERE || pass->destination == pass->unit->cell) {
        return false;
    }
    if (pass->heading == HEADING_TO_TILE) {
        int walked = 0;
        const Route route = battle_route(pass->battle, pass->id, pass->mind->pathfinder,
                                         pass->destination, &walked);
        if (walked > 1) {
            *move = command_walk(pass->id, route.cells, walked);
            return true;
        }
        /* Allies fill the part of that route that is in range, but another may be clear. */
        const Way way = way_to(pass, WAY_OPEN, &pass->destination, 1);
        return way.kind != WAY_NONE && descend(pass, way, move);
    }
    Way way = approach_find_way(pass, pass->destination);
    if (way.kind == WAY_NONE) {
        const Cell nearest = nearest_reachable(pass, pass->destination);
        way = way_to(pass, WAY_OPEN, &nearest, 1);
    }
    return way.cost > 0 && descend(pass, way, move);
}
