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

static CachedField *evict(Mind *mind, Grid grid, uint64_t key) {
    CachedField *field = &mind->fields[mind->oldest_field];
    mind->oldest_field = (mind->oldest_field + 1) % CACHED_FIELDS;
    if (field->flood.cells == NULL) {
        field->flood = flood_new(grid);
    }
    field->key = key;
    field->limit = 0;
    return field;
}

static CachedField *find_or_evict(Mind *mind, Grid grid, uint64_t key) {
    for (int i = 0; i < CACHED_FIELDS; i++) {
        if (mind->fields[i].key == key) {
            return &mind->fields[i];
        }
    }
    return evict(mind, grid, key);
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

const Flood *field_toward(Mind *mind, const Battle *battle, UnitId id, const Cell *goals,
                          int goal_count) {
    const CostMap map = battle_cost_map(battle, id);
    const Cell cell = battle_unit(battle, id)->cell;
    const uint64_t key =
        hash_bytes(mover_key(battle, id), goals, sizeof(Cell) * (size_t)goal_count);
    CachedField *field = find_or_evict(mind, map.grid, key);
    /* Growing by steps keeps a fight in one corner from flooding a whole large map. */
    while (!covers(field, &map, cell)) {
        const int guess = 2 * grid_distance(map.grid, cell, goals[0]) + 2 * GRID_MAX_COST;
        field->limit = min_int(max_int(guess, 4 * field->limit), FLOOD_FAR);
        flood_toward(&field->flood, mind->pathfinder, &map, goals, goal_count, field->limit);
    }
    return &field->flood;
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
    CachedField *field = evict(mind, map.grid, key);
    flood_toward(&field->flood, mind->pathfinder, &map, mind->cells, count, FLOOD_FAR);
    return &field->flood;
}
