/* Dijkstra's algorithm. A step's cost depends only on the tile entered, so the first neighbour to
 * reach a cell is its cheapest, and no cell is queued twice. */
#include "gravesight/grid/flood.h"

#include "gravesight/base/memory.h"
#include "gravesight/base/numbers.h"
#include "grid/workspace.h"

/* Copies of all that the inner loop reads, which the compiler can keep in registers. */
typedef struct {
    CostMap map;
    Buckets queue;
    uint16_t *seen;
    uint16_t stamp;
} Wave;

Flood flood_new(Grid grid) {
    const int capacity = grid_cell_count(grid);
    return (Flood){
        .cells = memory_alloc((size_t)capacity, sizeof(Cell)),
        .marks = memory_alloc((size_t)capacity, sizeof(uint32_t)),
        .base = FLOOD_FAR,
        .capacity = capacity,
    };
}

void flood_free(Flood *flood) {
    free(flood->cells);
    free(flood->marks);
    *flood = (Flood){0};
}

static uint16_t next_stamp(Pathfinder *pathfinder) {
    if (++pathfinder->stamp == 0) {
        memset(pathfinder->seen, 0, (size_t)pathfinder->capacity * sizeof *pathfinder->seen);
        pathfinder->stamp = 1;
    }
    return pathfinder->stamp;
}

/* Whether the wave meets this cell for the first time. */
static inline bool wave_claim(const Wave *wave, Cell cell) {
    const bool is_new = wave->seen[cell] < wave->stamp;
    wave->seen[cell] = wave->stamp;
    return is_new;
}

/* Queues the cells at `offset` either side, with no branch for rough ground to mispredict. Even a
 * blocked cell needs no test: it joins the current bucket too late, and is dropped with it. */
static inline void wave_spread(const Wave *wave, Cell cell, int offset) {
    const Cell after = cell + offset;
    const Cell before = cell - offset;
    buckets_push_back(&wave->queue, cost_map_at(&wave->map, after), after, wave_claim(wave, after));
    buckets_push_front(&wave->queue, cost_map_at(&wave->map, before), before,
                       wave_claim(wave, before));
}

static inline void fill(Flood *flood, Pathfinder *pathfinder, const CostMap *map,
                        const Cell *starts, int start_count, bool starts_are_free, int limit) {
    flood_forget(flood);
    const uint16_t stamp = next_stamp(pathfinder);
    Wave wave = {*map, buckets_start(&pathfinder->buckets), pathfinder->seen, stamp};
    for (int i = 0; i < start_count; i++) {
        const int cost = starts_are_free ? 0 : cost_map_at(map, starts[i]);
        buckets_push_back(&wave.queue, cost, starts[i], wave_claim(&wave, starts[i]));
    }

    uint32_t *const marks = flood->marks;
    Cell *reached = flood->cells;
    int horizon = min_int(limit, GRID_MAX_COST); /* nothing that matters is queued beyond it */
    for (int cost = 0; cost <= horizon; cost++) {
        const uint32_t mark = flood->base + (uint32_t)cost;
        const Bucket current = *wave.queue.ahead;
        for (size_t slot = current.front; slot < current.back; slot++) {
            const Cell cell = wave.queue.slots[slot];
            marks[cell] = mark;
            *reached++ = cell;
            if (cost < limit) {
                wave_spread(&wave, cell, 1);
                wave_spread(&wave, cell, wave.map.grid.stride);
            }
            horizon = min_int(limit, cost + GRID_MAX_COST);
        }
        buckets_advance(&wave.queue, &pathfinder->buckets);
    }
    flood->count = (int)(reached - flood->cells);
}

void flood_from(Flood *flood, Pathfinder *pathfinder, const CostMap *map, Cell origin, int limit) {
    fill(flood, pathfinder, map, &origin, 1, true, limit);
}

void flood_toward(Flood *flood, Pathfinder *pathfinder, const CostMap *map, const Cell *goals,
                  int goal_count, int limit) {
    fill(flood, pathfinder, map, goals, goal_count, false, limit);
}
