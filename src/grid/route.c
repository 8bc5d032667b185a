/* A* with the Manhattan distance. Among equal estimates the newest cell goes first, so on open
 * ground the search runs straight at the goal and looks at little else. */
#include "gravesight/grid/route.h"

#include "gravesight/base/numbers.h"
#include "grid/workspace.h"

/* Copies of all that the inner loop reads, which the compiler can keep in registers. */
typedef struct {
    CostMap map;
    Buckets queue;
    uint32_t *marks;
    uint32_t base;
} Search;

static inline void search_enter(const Search *search, Cell cell, uint32_t spent, bool is_nearer) {
    const int step = cost_map_at(&search->map, cell);
    /* Two wrap-arounds leave one branch to predict instead of three: a blocked cell's step of 0
     * becomes a huge cost, and so does the mark of an older search, which is below the base. */
    const uint64_t cost = (uint64_t)spent + (uint32_t)(step - 1) + 1;
    const uint32_t known = search->marks[cell] - search->base;
    if (cost < known) {
        search->marks[cell] = search->base + (uint32_t)cost;
        buckets_push_back(&search->queue, is_nearer ? step - 1 : step + 1, cell, true);
    }
}

/* Stops as soon as `to` has a cost. That first cost is the least, because all the ways in pay for
 * the same tile and have the same distance left. */
static void search_run(Pathfinder *pathfinder, const CostMap *map, Cell from, Cell to, int limit) {
    Search search = {*map, buckets_start(&pathfinder->buckets), pathfinder->route.marks,
                     pathfinder->route.base};
    buckets_push_back(&search.queue, 0, from, true);

    const Grid grid = map->grid;
    const Point goal = grid_point(grid, to);
    int estimate = grid_distance(grid, from, to);
    for (int horizon = min_int(limit, estimate); estimate <= horizon; estimate++) {
        while (buckets_has_current(&search.queue)) {
            const Cell cell = buckets_pop_back(&search.queue);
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
