#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "gravesight/base/numbers.h"
#include "gravesight/base/random.h"
#include "gravesight/grid/sight.h"

enum { MAX_SIDE = 12, ROOMS = 40 };

static const bool OPAQUE[] = {false, true};

typedef struct {
    Grid grid;
    uint16_t tiles[(MAX_SIDE + 2) * (MAX_SIDE + 2)];
} Room;

static int room_area(const Room *room) {
    return room->grid.width * room->grid.height;
}

/* Tiles are numbered in reading order. */
static Point room_point(const Room *room, int tile) {
    return (Point){tile % room->grid.width, tile / room->grid.width};
}

static bool room_is_opaque(const Room *room, Point point) {
    return OPAQUE[room->tiles[grid_cell(room->grid, point)]];
}

static bool room_sees(const Room *room, Point from, Point to) {
    return sight_is_clear(room->grid, room->tiles, OPAQUE, grid_cell(room->grid, from),
                          grid_cell(room->grid, to));
}

static Room room_random(Random *random) {
    const int width = random_between(random, 1, MAX_SIDE);
    Room room = {.grid = grid_make(width, random_between(random, 1, MAX_SIDE))};
    const int percent = random_below(random, 50);
    for (Cell cell = 0; cell < grid_cell_count(room.grid); cell++) {
        room.tiles[cell] = random_chance(random, percent);
    }
    return room;
}

/* Whether the first tile of a drawing sees the last. */
static bool sees_across(int width, const char *drawing) {
    Room room = {.grid = grid_make(width, (int)strlen(drawing) / width)};
    for (int tile = 0; tile < room_area(&room); tile++) {
        room.tiles[grid_cell(room.grid, room_point(&room, tile))] = drawing[tile] == '#';
    }
    return room_sees(&room, (Point){0, 0}, room_point(&room, room_area(&room) - 1));
}

static void a_wall_blocks_unless_it_is_an_end(void **state) {
    (void)state;
    assert_false(sees_across(3, ".#."));
    assert_true(sees_across(3, "#.#"));
    assert_true(sees_across(1, "#"));
}

static void a_corner_blocks_only_between_two_walls(void **state) {
    (void)state;
    assert_true(sees_across(2, ".#"
                               ".."));
    assert_false(sees_across(2, ".#"
                                "#."));
    assert_false(sees_across(4, "..#."
                                ".#.."));
}

/* Plain geometry: the cross product tells on which side of the line a tile's corners lie. */
static bool tile_blocks(const Room *room, Point from, Point to, Point tile) {
    const Point line = {to.x - from.x, to.y - from.y};
    const bool is_between =
        point_distance(from, tile) + point_distance(tile, to) == point_distance(from, to);
    if (!is_between || point_distance(tile, from) == 0 || point_distance(tile, to) == 0 ||
        !room_is_opaque(room, tile)) {
        return false;
    }
    const int offset = 2 * ((tile.x - from.x) * line.y - (tile.y - from.y) * line.x);
    const int reach = abs(line.x) + abs(line.y);
    if (abs(offset) != reach) {
        return abs(offset) < reach;
    }
    const int side = sign_int(offset);
    const Point opposite = {tile.x - side * sign_int(line.y), tile.y + side * sign_int(line.x)};
    return room_is_opaque(room, opposite);
}

static bool geometry_sees(const Room *room, Point from, Point to) {
    for (int tile = 0; tile < room_area(room); tile++) {
        if (tile_blocks(room, from, to, room_point(room, tile))) {
            return false;
        }
    }
    return true;
}

static void sight_follows_geometry_both_ways(void **state) {
    (void)state;
    Random random = random_from(1);
    for (int i = 0; i < ROOMS; i++) {
        const Room room = room_random(&random);
        for (int first = 0; first < room_area(&room); first++) {
            for (int second = first; second < room_area(&room); second++) {
                const Point a = room_point(&room, first);
                const Point b = room_point(&room, second);
                const bool expected = geometry_sees(&room, a, b);
                assert_int_equal(room_sees(&room, a, b), expected);
                assert_int_equal(room_sees(&room, b, a), expected);
            }
        }
    }
}

static Point mirror_across(Grid grid, Point point) {
    return (Point){grid.width - 1 - point.x, point.y};
}

static Point mirror_down(Grid grid, Point point) {
    return (Point){point.x, grid.height - 1 - point.y};
}

static Point turn_quarter(Grid grid, Point point) {
    return (Point){grid.height - 1 - point.y, point.x};
}

static void check_image(const Room *room, Grid shape, Point (*move)(Grid, Point)) {
    Room image = {.grid = shape};
    for (int tile = 0; tile < room_area(room); tile++) {
        const Point point = room_point(room, tile);
        image.tiles[grid_cell(shape, move(room->grid, point))] = room_is_opaque(room, point);
    }
    for (int first = 0; first < room_area(room); first++) {
        for (int second = 0; second < room_area(room); second++) {
            const Point a = room_point(room, first);
            const Point b = room_point(room, second);
            assert_int_equal(room_sees(&image, move(room->grid, a), move(room->grid, b)),
                             room_sees(room, a, b));
        }
    }
}

static void sight_is_the_same_on_a_mirrored_or_turned_map(void **state) {
    (void)state;
    Random random = random_from(2);
    for (int i = 0; i < ROOMS; i++) {
        const Room room = room_random(&random);
        check_image(&room, room.grid, mirror_across);
        check_image(&room, room.grid, mirror_down);
        check_image(&room, grid_make(room.grid.height, room.grid.width), turn_quarter);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_blocks_unless_it_is_an_end),
        cmocka_unit_test(a_corner_blocks_only_between_two_walls),
        cmocka_unit_test(sight_follows_geometry_both_ways),
        cmocka_unit_test(sight_is_the_same_on_a_mirrored_or_turned_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
