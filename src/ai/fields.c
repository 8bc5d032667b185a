#include "gravesight/ai/fields.h"

#include "gravesight/base/numbers.h"

int field_remaining(const Flood *field, const CostMap *map, Cell cell) {
    if (flood_cost(field, cell) < FLOOD_FAR) {
        return flood_cost(field, cell) - cost_map_at(map, cell);
    }
    /* A unit can be left on a tile that it could not enter, and still walk off it. */
    int best = FLOOD_FAR;
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        best = min_int(best, flood_cost(field, grid_neighbour(map->grid, cell, direction)));
    }
    return best;
}

static CachedField *take_oldest(Mind *mind, Grid grid) {
    CachedField *field = &mind->fields[mind->oldest_field];
    mind->oldest_field = (mind->oldest_field + 1) % CACHED_FIELDS;
    if (field->flood.cells == NULL) {
        field->flood = flood_new(grid);
    }
    return field;
}

static CachedField *relabel(CachedField *field, uint64_t key, uint64_t errand) {
    *field = (CachedField){field->flood, .key = key, .errand = errand};
    return field;
}

/* Each ghost that takes a tile beside a mage outdates the field toward those tiles. Writing the
 * next over it keeps a horde's turn in a few arrays, which on a large map stay in the processor's
 * cache. */
static CachedField *find_or_evict(Mind *mind, Grid grid, uint64_t key, uint64_t errand) {
    CachedField *outdated = NULL;
    for (CachedField *field = mind->fields; field < mind->fields + CACHED_FIELDS; field++) {
        if (field->key == key) {
            return field;
        }
        outdated = field->errand == errand ? field : outdated;
    }
    return relabel(outdated != NULL ? outdated : take_oldest(mind, grid), key, errand);
}

/* Equal for units that can walk the same ways. */
static uint64_t mover_key(const Battle *battle, UnitId id) {
    return hash_mix(battle->obstacles[battle_side_of(battle, id)],
                    (uintptr_t)battle_cost_map(battle, id).costs);
}

/* Whether a higher limit could add no tile that matters to a unit on `cell`. */
static bool covers(const CachedField *field, const CostMap *map, Cell cell) {
    const Flood *flood = &field->flood;
    if (field->limit == 0) {
        return false;
    }
    const int farthest = flood->count > 0 ? flood_cost(flood, flood->cells[flood->count - 1]) : 0;
    return min_int(farthest, field_remaining(flood, map, cell)) + GRID_MAX_COST <= field->limit;
}

const Flood *field_toward(Mind *mind, const Battle *battle, UnitId id, uint64_t errand,
                          const Cell *goals, int goal_count) {
    const CostMap map = battle_cost_map(battle, id);
    const Cell cell = battle_unit(battle, id)->cell;
    const uint64_t mover = mover_key(battle, id);
    const uint64_t key = hash_bytes(mover, goals, sizeof(Cell) * (size_t)goal_count);
    CachedField *field = find_or_evict(mind, map.grid, key, hash_mix(mover, errand));
    /* Growing by steps keeps a fight in one corner from flooding a whole large map. */
    while (!covers(field, &map, cell)) {
        const int guess = 2 * grid_distance(map.grid, cell, goals[0]) + 2 * GRID_MAX_COST;
        field->limit = min_int(max_int(guess, 4 * field->limit), FLOOD_FAR);
        flood_toward(&field->flood, mind->pathfinder, &map, goals, goal_count, field->limit);
    }
    return &field->flood;
}

const Flood *field_to_tile(Mind *mind, const Battle *battle, UnitId id, Cell goal) {
    return field_toward(mind, battle, id, (uint64_t)goal, &goal, 1);
}

/* Sets mind->cells to the flood's tiles that are nearest to `target`, and counts them. */
static int collect_nearest(Mind *mind, Grid grid, Cell target) {
    const Flood *region = &mind->flood;
    int nearest = FLOOD_FAR;
    int count = 0;
    for (int i = 0; i < region->count; i++) {
        const int distance = grid_distance(grid, region->cells[i], target);
        if (distance < nearest) {
            nearest = distance;
            count = 0;
        }
        if (distance == nearest) {
            mind->cells[count++] = region->cells[i];
        }
    }
    return count;
}

const Flood *field_near(Mind *mind, const Battle *battle, UnitId id, Cell target) {
    const CostMap map = battle_cost_map(battle, id);
    const Cell cell = battle_unit(battle, id)->cell;
    /* Units in one region share a field. One on a tile that it could not enter is in no region. */
    const Cell stranded_on = cost_map_at(&map, cell) == 0 ? cell : NO_CELL;
    const uint64_t key =
        hash_mix(hash_mix(~mover_key(battle, id), (uint64_t)target), (uint64_t)stranded_on);
    for (const CachedField *known = mind->fields; known < mind->fields + CACHED_FIELDS; known++) {
        if (known->key == key && field_remaining(&known->flood, &map, cell) < FLOOD_FAR) {
            return &known->flood;
        }
    }
    flood_from(&mind->flood, mind->pathfinder, &map, cell, FLOOD_FAR);
    const int count = collect_nearest(mind, map.grid, target);
    CachedField *field = relabel(take_oldest(mind, map.grid), key, key);
    flood_toward(&field->flood, mind->pathfinder, &map, mind->cells, count, FLOOD_FAR);
    return &field->flood;
}
