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

static CachedField *find_or_evict(Mind *mind, Grid grid, uint64_t key) {
    for (int i = 0; i < CACHED_FIELDS; i++) {
        if (mind->fields[i].key == key) {
            return &mind->fields[i];
        }
    }
    CachedField *field = &mind->fields[mind->oldest_field];
    mind->oldest_field = (mind->oldest_field + 1) % CACHED_FIELDS;
    if (field->flood.cells == NULL) {
        field->flood = flood_new(grid);
    }
    field->key = key;
    field->limit = 0;
    return field;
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
    const uint64_t mover =
        hash_mix(battle->obstacles[battle_side_of(battle, id)], (uintptr_t)map.costs);
    CachedField *field =
        find_or_evict(mind, map.grid, hash_bytes(mover, goals, sizeof(Cell) * (size_t)goal_count));
    /* Growing by steps keeps a fight in one corner from flooding a whole large map. */
    while (!covers(field, &map, cell)) {
        const int guess = 2 * grid_distance(map.grid, cell, goals[0]) + 2 * GRID_MAX_COST;
        field->limit = min_int(max_int(guess, 4 * field->limit), FLOOD_FAR);
        flood_toward(&field->flood, mind->pathfinder, &map, goals, goal_count, field->limit);
    }
    return &field->flood;
}
