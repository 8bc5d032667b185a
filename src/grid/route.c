/* A* with the Manhattan distance. Among equal estimates the newest cell goes first, so on open
 * ground the search runs straight at the goal and looks at little else. */
#include "gravesight/grid/route.h"

#include "gravesight/base/numbers.h"
#include "grid/buckets.h"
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
    const uint32_t cost = spent + (uint32_t)step;
    /* The mark of an older search is below the base, so it wraps round to a huge cost. */
    const uint32_t known = search->marks[cell] - search->base;
    if (step != 0 && cost < known) {
        search->marks[cell] = search->base + cost;
        buckets_push_if(&search->queue, is_nearer ? step - 1 : step + 1, cell, true);
    }
}

/* Leaves the costs of a cheapest route, among others, in the pathfinder. */
static bool search_reaches(Pathfinder *pathfinder, const CostMap *map, Cell from, Cell to,
                           int limit) {
    flood_forget(&pathfinder->route);
    BucketsTrack track;
    Search search = {*map, buckets_start(&track, pathfinder->stacks, pathfinder->capacity),
                     pathfinder->route.marks, pathfinder->route.base};
    search.marks[from] = search.base;
    buckets_push_if(&search.queue, 0, from, true);

    const Grid grid = map->grid;
    const Point goal = grid_point(grid, to);
    int estimate = grid_distance(grid, from, to);
    for (int horizon = min_int(limit, estimate); estimate <= horizon; estimate++) {
        while (buckets_has_current(&search.queue)) {
            const Cell cell = buckets_pop(&search.queue);
            if (cell == to) {
                return true;
            }
            const Point at = grid_point(grid, cell);
            const uint32_t spent = search.marks[cell] - search.base;
            search_enter(&search, cell + grid.stride, spent, at.y < goal.y);
            search_enter(&search, cell - grid.stride, spent, at.y > goal.y);
            search_enter(&search, cell + 1, spent, at.x < goal.x);
            search_enter(&search, cell - 1, spent, at.x > goal.x);
            horizon = min_int(limit, estimate + BUCKETS_MAX_RISE);
        }
        buckets_advance(&search.queue, &track);
    }
    return false;
}

Route route_find(Pathfinder *pathfinder, const CostMap *map, Cell from, Cell to, int limit) {
    Flood *const found = &pathfinder->route;
    const bool is_shut = from != to && cost_map_at(map, to) == 0;
    if (is_shut || !search_reaches(pathfinder, map, from, to, limit)) {
        return (Route){found->cells, 0, 0};
    }
    return (Route){found->cells, flood_trace(found, map, to, NULL, found->cells),
                   flood_cost(found, to)};
}
