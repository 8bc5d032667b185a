/* Floods, fields, traces and routes, against a reference that is too simple to be wrong. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "gravesight/base/memory.h"
#include "gravesight/base/numbers.h"
#include "gravesight/grid/flood.h"
#include "gravesight/grid/route.h"

enum { SMALL_WORLDS = 300, QUERIES_PER_WORLD = 4, MAX_GOALS = 5 };

/* A tile's value is its cost. */
static const uint8_t COSTS[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

typedef struct {
    CostMap map;
    uint16_t *tiles;
    Pathfinder *pathfinder;
    Flood flood;
    int *expected;
    Cell *path;
    Random random;
} World;

static World world_new(int width, int height) {
    const Grid grid = grid_make(width, height);
    const size_t cells = (size_t)grid_cell_count(grid);
    uint16_t *tiles = memory_alloc(cells, sizeof *tiles);
    return (World){
        .map = {grid, tiles, COSTS},
        .tiles = tiles,
        .pathfinder = pathfinder_new(grid),
        .flood = flood_new(grid),
        .expected = memory_alloc(cells, sizeof(int)),
        .path = memory_alloc(cells, sizeof(Cell)),
        .random = random_from(cells),
    };
}

static void world_free(World *world) {
    free(world->path);
    free(world->expected);
    flood_free(&world->flood);
    pathfinder_free(world->pathfinder);
    free(world->tiles);
}

static Cell world_at(const World *world, int x, int y) {
    return grid_cell(world->map.grid, (Point){x, y});
}

static void world_scatter(World *world, int blocked_percent, int cheapest, int dearest) {
    for (Cell cell = 0; cell < grid_cell_count(world->map.grid); cell++) {
        const bool is_open =
            grid_has_cell(world->map.grid, cell) && !random_chance(&world->random, blocked_percent);
        world->tiles[cell] =
            (uint16_t)(is_open * random_between(&world->random, cheapest, dearest));
    }
}

/* Blocked or not. */
static Cell pick_cell(World *world) {
    const int x = random_below(&world->random, world->map.grid.width);
    return world_at(world, x, random_below(&world->random, world->map.grid.height));
}

static int pick_limit(World *world) {
    return random_chance(&world->random, 40) ? FLOOD_FAR : random_below(&world->random, 40);
}

static bool reference_improve(World *world, Cell cell) {
    const int step = world->tiles[cell];
    const int before = world->expected[cell];
    for (int direction = 0; step != 0 && direction < GRID_DIRECTIONS; direction++) {
        const int beside = world->expected[grid_neighbour(world->map.grid, cell, direction)];
        world->expected[cell] = min_int(world->expected[cell], beside + step);
    }
    return world->expected[cell] < before;
}

/* Sweeps the map forwards and backwards until no cost falls. */
static void reference_fill(World *world, const Cell *starts, int count, bool starts_are_free) {
    const int cells = grid_cell_count(world->map.grid);
    for (Cell cell = 0; cell < cells; cell++) {
        world->expected[cell] = FLOOD_FAR;
    }
    for (int i = 0; i < count; i++) {
        world->expected[starts[i]] = starts_are_free ? 0 : world->tiles[starts[i]];
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (Cell cell = 0; cell < cells; cell++) {
            has_changed |= reference_improve(world, cell);
            has_changed |= reference_improve(world, cells - 1 - cell);
        }
    }
}

/* Uses up the expected costs, which is how it notices a cell that is listed twice. */
static void check_flood(World *world, int limit) {
    const Flood *flood = &world->flood;
    int reached = 0;
    for (Cell cell = 0; cell < grid_cell_count(world->map.grid); cell++) {
        const int cost = world->expected[cell] <= limit ? world->expected[cell] : FLOOD_FAR;
        assert_int_equal(flood_cost(flood, cell), cost);
        reached += cost != FLOOD_FAR;
    }
    assert_int_equal(flood->count, reached);
    int previous = 0;
    for (int i = 0; i < flood->count; i++) {
        int *cost = &world->expected[flood->cells[i]];
        assert_in_range(*cost, previous, min_int(limit, FLOOD_FAR - 1));
        previous = *cost;
        *cost = FLOOD_FAR;
    }
}

static void check_walk(const World *world, Route walk, Cell from, Cell to) {
    assert_in_range(walk.length, 1, walk.cost + 1);
    assert_int_equal(walk.cells[0], from);
    assert_int_equal(walk.cells[walk.length - 1], to);
    int cost = 0;
    for (int i = 1; i < walk.length; i++) {
        assert_int_equal(grid_distance(world->map.grid, walk.cells[i - 1], walk.cells[i]), 1);
        assert_int_not_equal(world->tiles[walk.cells[i]], 0);
        cost += world->tiles[walk.cells[i]];
    }
    assert_int_equal(cost, walk.cost);
}

static void try_flood(World *world) {
    const Cell origin = pick_cell(world);
    const int limit = pick_limit(world);
    reference_fill(world, &origin, 1, true);
    flood_from(&world->flood, world->pathfinder, &world->map, origin, limit);
    check_flood(world, limit);

    const Cell to = world->flood.cells[random_below(&world->random, world->flood.count)];
    const int length = flood_trace(&world->flood, &world->map, to, &world->random, world->path);
    check_walk(world, (Route){world->path, length, flood_cost(&world->flood, to)}, origin, to);
}

static void try_field(World *world) {
    Cell goals[MAX_GOALS] = {0};
    int count = 0;
    for (int tries = random_between(&world->random, 0, MAX_GOALS); tries > 0; tries--) {
        goals[count] = pick_cell(world);
        int first = 0;
        while (goals[first] != goals[count]) {
            first++;
        }
        count += first == count;
    }
    const int limit = pick_limit(world);
    reference_fill(world, goals, count, false);
    flood_toward(&world->flood, world->pathfinder, &world->map, goals, count, limit);
    check_flood(world, limit);
}

static void check_route(World *world, Cell from, Cell to, int cost) {
    const Route route = route_find(world->pathfinder, &world->map, from, to, FLOOD_FAR);
    if (cost == FLOOD_FAR) {
        assert_int_equal(route.length, 0);
        return;
    }
    assert_int_equal(route.cost, cost);
    check_walk(world, route, from, to);
    const size_t size = (size_t)route.length * sizeof *route.cells;
    memcpy(world->path, route.cells, size);

    assert_int_equal(route_find(world->pathfinder, &world->map, from, to, cost - 1).length, 0);
    const Route tight = route_find(world->pathfinder, &world->map, from, to, cost);
    assert_int_equal(tight.length, route.length);
    assert_memory_equal(tight.cells, world->path, size);
}

static void try_routes(World *world) {
    const Cell from = pick_cell(world);
    reference_fill(world, &from, 1, true);
    for (int i = 0; i < QUERIES_PER_WORLD; i++) {
        const Cell to = pick_cell(world);
        check_route(world, from, to, world->expected[to]);
    }
}

static void try_everything(World *world) {
    try_flood(world);
    try_field(world);
    try_routes(world);
}

static void queries_match_the_reference_on_small_maps(void **state) {
    (void)state;
    Random random = random_from(1);
    for (int i = 0; i < SMALL_WORLDS; i++) {
        const int width = random_between(&random, 1, 24);
        World world = world_new(width, random_between(&random, 1, 16));
        const int dearest = random_between(&random, 1, GRID_MAX_COST);
        const int cheapest = random_chance(&random, 70) ? 1 : random_between(&random, 1, dearest);
        for (int query = 0; query < QUERIES_PER_WORLD; query++) {
            world_scatter(&world, random_below(&random, 45), cheapest, dearest);
            try_everything(&world);
        }
        world_free(&world);
    }
}

static void queries_match_the_reference_at_the_extreme_sizes(void **state) {
    (void)state;
    const Point sizes[] = {
        {1, 1}, {1, GRID_MAX_SIDE}, {GRID_MAX_SIDE, 1}, {GRID_MAX_SIDE, GRID_MAX_SIDE}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        World world = world_new(sizes[i].x, sizes[i].y);
        world_scatter(&world, 0, 1, 1);
        try_everything(&world);
        world_scatter(&world, 10, 1, GRID_MAX_COST);
        try_everything(&world);
        world_free(&world);
    }
}

/* Queries that reach nothing leave the old stamps in place, to be mistaken for new ones after a
 * wrap. The gaps bracket the periods of the marks and of the pathfinder's stamp. */
static void old_stamps_never_come_back(void **state) {
    (void)state;
    const int periods[] = {(int)(UINT32_MAX / FLOOD_FAR), UINT16_MAX};
    World world = world_new(6, 5);
    world_scatter(&world, 0, 1, 3);
    const Cell from = world_at(&world, 0, 0);
    const Cell to = world_at(&world, 5, 4);
    for (int i = 0; i < COUNT_OF(periods); i++) {
        for (int gap = periods[i] - 4; gap <= periods[i] + 1; gap++) {
            for (int idle = 0; idle < gap; idle++) {
                flood_from(&world.flood, world.pathfinder, &world.map, from, 0);
                route_find(world.pathfinder, &world.map, from, from, 0);
            }
            world_scatter(&world, 0, 1, 3);
            reference_fill(&world, &from, 1, true);
            flood_from(&world.flood, world.pathfinder, &world.map, from, FLOOD_FAR);
            check_route(&world, from, to, world.expected[to]);
            check_flood(&world, FLOOD_FAR);
        }
    }
    world_free(&world);
}

static void every_tile_may_be_a_goal(void **state) {
    (void)state;
    World world = world_new(20, 20);
    world_scatter(&world, 0, 1, 1);
    int count = 0;
    for (Ring ring = ring_start(world.map.grid, world_at(&world, 0, 0), 0, 40); ring_next(&ring);) {
        world.path[count++] = ring.cell;
    }
    reference_fill(&world, world.path, count, false);
    flood_toward(&world.flood, world.pathfinder, &world.map, world.path, count, FLOOD_FAR);
    check_flood(&world, FLOOD_FAR);
    world_free(&world);
}

static void a_field_counts_both_ends_but_a_blocked_goal_is_free(void **state) {
    (void)state;
    World world = world_new(3, 1);
    world_scatter(&world, 0, 2, 2);
    const Cell goal = world_at(&world, 2, 0);
    flood_toward(&world.flood, world.pathfinder, &world.map, &goal, 1, FLOOD_FAR);
    assert_int_equal(flood_cost(&world.flood, world_at(&world, 0, 0)), 6);
    world.tiles[goal] = 0;
    flood_toward(&world.flood, world.pathfinder, &world.map, &goal, 1, FLOOD_FAR);
    assert_int_equal(flood_cost(&world.flood, world_at(&world, 0, 0)), 4);
    world_free(&world);
}

static void traces_take_every_equally_cheap_way(void **state) {
    (void)state;
    World world = world_new(2, 2);
    world_scatter(&world, 0, 1, 1);
    flood_from(&world.flood, world.pathfinder, &world.map, world_at(&world, 0, 0), 2);
    int eastward = 0;
    for (int i = 0; i < 100; i++) {
        flood_trace(&world.flood, &world.map, world_at(&world, 1, 1), &world.random, world.path);
        eastward += world.path[1] == world_at(&world, 1, 0);
    }
    assert_in_range(eastward, 30, 70);
    world_free(&world);
}

static void routes_on_open_ground_turn_at_most_once(void **state) {
    (void)state;
    World world = world_new(16, 9);
    for (int cost = 1; cost <= GRID_MAX_COST; cost++) {
        world_scatter(&world, 0, cost, cost);
        for (int i = 0; i < 100; i++) {
            const Cell from = pick_cell(&world);
            const Route route =
                route_find(world.pathfinder, &world.map, from, pick_cell(&world), FLOOD_FAR);
            int turns = 0;
            for (int step = 2; step < route.length; step++) {
                turns += route.cells[step] + route.cells[step - 2] != 2 * route.cells[step - 1];
            }
            assert_in_range(turns, 0, 1);
        }
    }
    world_free(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_match_the_reference_on_small_maps),
        cmocka_unit_test(queries_match_the_reference_at_the_extreme_sizes),
        cmocka_unit_test(old_stamps_never_come_back),
        cmocka_unit_test(every_tile_may_be_a_goal),
        cmocka_unit_test(a_field_counts_both_ends_but_a_blocked_goal_is_free),
        cmocka_unit_test(traces_take_every_equally_cheap_way),
        cmocka_unit_test(routes_on_open_ground_turn_at_most_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
