/* The shape of a grid: cells, points and rings. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "gravesight/base/random.h"
#include "gravesight/grid/grid.h"

/* The height plays no part in the arithmetic, so the tallest grid stands for all of its width. */
static void cells_and_points_convert_both_ways_at_every_width(void **state) {
    (void)state;
    for (int width = 1; width <= GRID_MAX_SIDE; width++) {
        const Grid grid = grid_make(width, GRID_MAX_SIDE);
        Cell cell = 0;
        int wrong = 0;
        for (int y = -1; y <= grid.height; y++) {
            for (int x = -1; x <= grid.width; x++, cell++) {
                const Point point = grid_point(grid, cell);
                wrong += point.x != x || point.y != y || grid_cell(grid, point) != cell;
            }
        }
        assert_int_equal(wrong, 0);
        assert_int_equal(cell, grid_cell_count(grid));
    }
}

static void only_tiles_count_as_cells(void **state) {
    (void)state;
    const Grid grid = grid_make(5, 3);
    int tiles = 0;
    for (Cell cell = -100; cell < 100; cell++) {
        tiles += grid_has_cell(grid, cell);
    }
    assert_int_equal(tiles, 15);
    assert_false(grid_has_cell(grid, NO_CELL));
    assert_false(grid_has_cell(grid, INT32_MIN));
    assert_false(grid_has_cell(grid, INT32_MAX));
}

static void directions_run_east_south_west_north(void **state) {
    (void)state;
    const Grid grid = grid_make(3, 3);
    const Point expected[GRID_DIRECTIONS] = {{2, 1}, {1, 2}, {0, 1}, {1, 0}};
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        assert_int_equal(grid_neighbour(grid, grid_cell(grid, (Point){1, 1}), direction),
                         grid_cell(grid, expected[direction]));
    }
}

static void check_ring(Grid grid, Point centre, int near, int far) {
    Ring ring = ring_start(grid, grid_cell(grid, centre), near, far);
    for (Point point = {0, 0}; point.y < grid.height; point.y++) {
        for (point.x = 0; point.x < grid.width; point.x++) {
            const int distance = point_distance(point, centre);
            if (distance >= near && distance <= far) {
                assert_true(ring_next(&ring) && ring.cell == grid_cell(grid, point) &&
                            point_distance(ring.point, point) == 0);
            }
        }
    }
    assert_false(ring_next(&ring));
}

static void check_every_ring(Grid grid) {
    for (int tile = 0; tile < grid.width * grid.height; tile++) {
        for (int far = 0; far <= grid.width + grid.height; far++) {
            for (int near = 0; near <= far + 1; near++) {
                check_ring(grid, (Point){tile % grid.width, tile / grid.width}, near, far);
            }
        }
    }
}

static void every_ring_on_a_small_grid_is_in_reading_order(void **state) {
    (void)state;
    for (int width = 1; width <= 6; width++) {
        for (int height = 1; height <= 6; height++) {
            check_every_ring(grid_make(width, height));
        }
    }
}

static void rings_are_right_at_every_width_and_height(void **state) {
    (void)state;
    Random random = random_from(1);
    for (int side = 1; side <= GRID_MAX_SIDE; side++) {
        const int other = random_between(&random, 1, GRID_MAX_SIDE);
        const Point centre = {random_below(&random, side), random_below(&random, other)};
        const int far = random_below(&random, side + other);
        const int near = random_between(&random, 0, far);
        check_ring(grid_make(side, other), centre, near, far);
        check_ring(grid_make(other, side), (Point){centre.y, centre.x}, near, far);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_and_points_convert_both_ways_at_every_width),
        cmocka_unit_test(only_tiles_count_as_cells),
        cmocka_unit_test(directions_run_east_south_west_north),
        cmocka_unit_test(every_ring_on_a_small_grid_is_in_reading_order),
        cmocka_unit_test(rings_are_right_at_every_width_and_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
