/* Dijkstra's algorithm. A step's cost depends only on the tile entered, so the first neighbour to
 * reach a cell is its cheapest, and no cell is queued twice. */
#include "gravesight/grid/flood.h"

#include "gravesight/base/memory.h"
#include "gravesight/base/numbers.h"
#include "grid/buckets.h"
#include "grid/workspace.h"

/* Copies of all that the inner loop reads, which the compiler can keep in registers. */
typedef struct {
    CostMap map;
    Buckets queue;
    uint16_t *seen;
    uint16_t stamp;
} Front;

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

static inline void front_offer(const Front *front, Cell cell, int rise) {
    buckets_push_if(&front->queue, rise, cell, front->seen[cell] != front->stamp);
    front->seen[cell] = front->stamp;
}

/* A blocked cell needs no test: it lands on top of the current stack, and is dropped with it. */
static inline void front_enter(const Front *front, Cell cell) {
    front_offer(front, cell, cost_map_at(&front->map, cell));
}

static void fill(Flood *flood, Pathfinder *pathfinder, const CostMap *map, const Cell *starts,
                 int start_count, bool starts_are_free, int limit) {
    BucketsTrack track;
    Front front = {*map, buckets_start(&track, pathfinder->stacks, pathfinder->capacity),
                   pathfinder->seen, next_stamp(pathfinder)};
    for (int i = 0; i < start_count; i++) {
        front_offer(&front, starts[i], starts_are_free ? 0 : cost_map_at(map, starts[i]));
    }

    flood_forget(flood);
    uint32_t *const marks = flood->marks;
    Cell *reached = flood->cells;
    int horizon = min_int(limit, GRID_MAX_COST); /* nothing that matters is queued beyond it */
    for (int cost = 0; cost <= horizon; cost++) {
        const uint32_t mark = flood->base + (uint32_t)cost;
        const Cell *const end = front.queue.tops[0];
        for (const Cell *next = front.queue.bottom; next != end; next++) {
            const Cell cell = *next;
            marks[cell] = mark;
            *reached++ = cell;
            if (cost < limit) {
                front_enter(&front, cell + 1);
                front_enter(&front, cell + front.map.grid.stride);
                front_enter(&front, cell - 1);
                front_enter(&front, cell - front.map.grid.stride);
            }
            horizon = min_int(limit, cost + GRID_MAX_COST);
        }
        buckets_advance(&front.queue, &track);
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
