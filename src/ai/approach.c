#include "ai/approach.h"

#include "gravesight/ai/fields.h"

static bool is_crowded(const Pass *pass, const Destination *destination, Cell cell) {
    return destination->heading == HEADING_TO_SHOOT &&
           pass_foe_distance(pass, cell) < destination->ability->min_range;
}

static bool is_goal(const Pass *pass, const Destination *destination, Cell cell) {
    if (destination->ability == NULL) {
        return grid_distance(pass->battle->grid, cell, destination->cell) == 1;
    }
    return cell != destination->cell &&
           pass_aim(pass, destination->ability, cell, destination->cell) != NO_CELL &&
           !is_crowded(pass, destination, cell);
}

static void collect_goals(const Pass *pass, const Destination *destination) {
    const Battle *battle = pass->battle;
    const CostMap map = battle_cost_map(battle, pass->id);
    Mind *mind = pass->mind;
    mind->goals.count = 0;
    for (Ring ring =
             ring_start(map.grid, destination->cell, 1, approach_reach(destination->ability));
         ring_next(&ring);) {
        if (cost_map_at(&map, ring.cell) > 0 && battle_occupant(battle, ring.cell) == NO_UNIT &&
            is_goal(pass, destination, ring.cell)) {
            *ARRAY_APPEND(mind->goals) = ring.cell;
        }
    }
}

static Way way_along(const Pass *pass, WayKind kind, const Flood *field) {
    const CostMap map = battle_cost_map(pass->battle, pass->id);
    const int cost = field_remaining(field, &map, pass->unit->cell);
    return (Way){cost < FLOOD_FAR ? kind : WAY_NONE, cost, field};
}

static Way way_to_tile(const Pass *pass, WayKind kind, Cell goal) {
    return way_along(pass, kind, field_to_tile(pass->mind, pass->battle, pass->id, goal));
}

static Way way_to_goals(const Pass *pass, const Destination *destination) {
    Mind *mind = pass->mind;
    collect_goals(pass, destination);
    if (mind->goals.count == 0) {
        return (Way){.kind = WAY_NONE};
    }
    const uint64_t errand = hash_mix((uintptr_t)destination->ability, (uint64_t)destination->cell);
    return way_along(
        pass, WAY_OPEN,
        field_toward(mind, pass->battle, pass->id, errand, mind->goals.items, mind->goals.count));
}

Way approach_find_way(Pass *pass, const Destination *destination) {
    Way way = {.kind = WAY_NONE};
    if (destination->heading != HEADING_TO_PLACE) {
        if (is_goal(pass, destination, pass->unit->cell)) {
            return (Way){WAY_OPEN, 0, NULL};
        }
        way = way_to_goals(pass, destination);
    }
    if (way.kind == WAY_NONE) {
        way = way_to_tile(pass, WAY_QUEUE, destination->cell);
    }
    if (way.kind == WAY_NONE) {
        way.cost = grid_distance(pass->battle->grid, pass->unit->cell, destination->cell);
    }
    return way;
}

/* Only a chase is worth stopping on harmful ground. */
static bool may_stop_on(const Pass *pass, Cell cell) {
    const Destination *destination = &pass->destination;
    if (battle_occupant(pass->battle, cell) != NO_UNIT) {
        return false;
    }
    return destination->heading == HEADING_TO_TILE
               ? cell == destination->cell || battle_hazard(pass->battle, pass->id, cell) == 0
               : !is_crowded(pass, destination, cell);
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
        if (remaining >= way.cost || !may_stop_on(pass, cell)) {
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

static bool follow_route(Pass *pass, Command *move) {
    const Cell goal = pass->destination.cell;
    int walked = 0;
    const Route route = battle_route(pass->battle, pass->id, pass->mind->pathfinder, goal, &walked);
    while (walked > 1 && !may_stop_on(pass, route.cells[walked - 1])) {
        walked--;
    }
    if (walked > 1) {
        *move = command_walk(pass->id, route.cells, walked);
        return true;
    }
    /* There is nowhere to stop on the part of that route that is in range, but another may do. */
    return route.length > 0 && descend(pass, way_to_tile(pass, WAY_OPEN, goal), move);
}

bool approach_next_move(Pass *pass, Command *move) {
    const Destination *destination = &pass->destination;
    if (destination->heading == HEADING_NOWHERE || destination->cell == pass->unit->cell) {
        return false;
    }
    if (destination->heading == HEADING_TO_TILE) {
        return follow_route(pass, move);
    }
    Way way = approach_find_way(pass, destination);
    if (way.kind == WAY_NONE) {
        way = way_along(pass, WAY_OPEN,
                        field_near(pass->mind, pass->battle, pass->id, destination->cell));
    }
    return way.cost > 0 && descend(pass, way, move);
}
