/* A* with the Manhattan distance. Among equal estimates the newest cell goes first, so on open
 * ground the search runs straight at the goal and looks at little else. */
#include "gravesight/grid/route.h"

#include "gravesight/base/numbers.h"
#include "grid/workspace.h"

/* Copies of all that the inner loop reads, which the compiler can keep in registers. */
typedef struct {
    CostMap map;
    Buckets queue;
    CellStack current; /* in a register, or each pop would wait for all the pushes before it */
    uint32_t *marks;
    uint32_t base;
} Search;

/* It has no branch for rough ground to mispredict. Two wrap-arounds spare it any test: a blocked
 * cell's step of 0 becomes a huge cost, and so does an older search's mark, being below the base.
 */
static inline void search_enter(Search *search, Cell cell, uint32_t spent, bool is_nearer) {
    const int step = cost_map_at(&search->map, cell);
    const uint64_t cost = (uint64_t)spent + (uint32_t)(step - 1) + 1;
    const uint32_t known = search->marks[cell] - search->base;
    const bool is_better = cost < known;
    const int rise = step + 1 - 2 * is_nearer;
    search->marks[cell] = search->base + (is_better ? (uint32_t)cost : known);
    *search->current.top = cell;
    search->current.top += is_better & (rise == 0);
    buckets_push_back(&search->queue, rise, cell, is_better);
}

/* Stops as soon as `to` has a cost. That first cost is the least, because all the ways in pay for
 * the same tile and have the same distance left. */
static void search_run(Pathfinder *pathfinder, const CostMap *map, Cell from, Cell to, int limit) {
    Search search = {*map, buckets_start(&pathfinder->buckets), .marks = pathfinder->route.marks,
                     .base = pathfinder->route.base};
    buckets_push_back(&search.queue, 0, from, true);

    const Grid grid = map->grid;
    const Point goal = grid_point(grid, to);
    int estimate = grid_distance(grid, from, to);
    for (int horizon = min_int(limit, estimate); estimate <= horizon; estimate++) {
        search.current = buckets_take_current(&search.queue);
        while (search.current.top != search.current.bottom) {
            const Cell cell = *--search.current.top;
            const Point at = grid_point(grid, cell);
            const uint32_t spent = search.marks[cell] - search.base;
            search_enter(&search, cell + grid.stride, spent, at.y < goal.y);
            search_enter(&search, cell - grid.stride, spent, at.y > goal.y);
            search_enter(&search, cell + 1, spent, at.x < goal.x);
            search_enter(&search, cell - 1, spent, at.x > goal.x);
            if (search.marks[to] >= search.base) {
                return;
            }
            horizon = min_int(limit, estimate + BUCKETS_MAX_RISE);
        }
        buckets_advance(&search.queue, &pathfinder->buckets);
    }
}

Route route_find(Pathfinder *pathfinder, const CostMap *map, Cell from, Cell to, int limit) {
    Flood *const found = &pathfinder->route;
    flood_forget(found);
    found->marks[from] = found->base;
    if (cost_map_at(map, to) != 0) {
        search_run(pathfinder, map, from, to, limit);
    }
    const int cost = flood_cost(found, to);
    if (cost == FLOOD_FAR || cost > limit) {
        return (Route){found->cells, 0, 0};
    }
    return (Route){found->cells, flood_trace(found, map, to, NULL, found->cells), cost};
}
