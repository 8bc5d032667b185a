/* The shape of a map. Tiles lie in flat arrays with a border one cell wide, so that a neighbour is
 * one addition away and never out of bounds. */
#ifndef GRAVESIGHT_GRID_GRID_H
#define GRAVESIGHT_GRID_GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { GRID_MAX_SIDE = 256, GRID_MAX_COST = 9, GRID_DIRECTIONS = 4 };

/* An index into a grid's arrays. */
typedef int32_t Cell;

/* A corner of the border, so never a tile. */
enum { NO_CELL = 0 };

typedef struct {
    int x;
    int y;
} Point;

typedef struct {
    int32_t width;
    int32_t height;
    int32_t stride;
    uint32_t reciprocal; /* of the stride, to spare hot loops a division */
} Grid;

/* A grid as one mover sees it: entering a cell costs costs[tiles[cell]], from 1 to GRID_MAX_COST,
 * or 0 where it is blocked. The border must be blocked. */
typedef struct {
    Grid grid;
    const uint16_t *tiles;
    const uint8_t *costs;
} CostMap;

static inline Grid grid_make(int width, int height) {
    return (Grid){width, height, width + 2, UINT32_MAX / (uint32_t)(width + 2) + 1};
}

/* The length of the grid's arrays, border included. */
static inline int grid_cell_count(Grid grid) {
    return grid.stride * (grid.height + 2);
}

static inline bool grid_contains(Grid grid, Point point) {
    return point.x >= 0 && point.y >= 0 && point.x < grid.width && point.y < grid.height;
}

static inline Cell grid_cell(Grid grid, Point point) {
    return (point.y + 1) * grid.stride + point.x + 1;
}

static inline Point grid_point(Grid grid, Cell cell) {
    const int row = (int)((uint64_t)cell * grid.reciprocal >> 32);
    return (Point){cell - row * grid.stride - 1, row - 1};
}

/* Whether any integer names a tile. */
static inline bool grid_has_cell(Grid grid, Cell cell) {
    return cell > 0 && cell < grid_cell_count(grid) && grid_contains(grid, grid_point(grid, cell));
}

/* Directions run east, south, west, north. */
static inline Cell grid_neighbour(Grid grid, Cell cell, int direction) {
    const int step = direction % 2 == 0 ? 1 : grid.stride;
    return direction < 2 ? cell + step : cell - step;
}

static inline int point_distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline int grid_distance(Grid grid, Cell a, Cell b) {
    return point_distance(grid_point(grid, a), grid_point(grid, b));
}

static inline int cost_map_at(const CostMap *map, Cell cell) {
    return map->costs[map->tiles[cell]];
}

/* Visits the tiles from `near` to `far` steps from a centre, in reading order:
 *     for (Ring ring = ring_start(grid, centre, 1, 3); ring_next(&ring);) { use(ring.cell); } */
typedef struct {
    Cell cell;
    Point point;
    Grid grid;
    Point centre;
    int near;
    int far;
    int last_x;
    int last_y;
} Ring;

static inline Ring ring_start(Grid grid, Cell centre, int near, int far) {
    const Point middle = grid_point(grid, centre);
    const int first_y = middle.y > far ? middle.y - far : 0;
    const int last_y = middle.y + far < grid.height ? middle.y + far : grid.height - 1;
    return (Ring){NO_CELL, {0, first_y - 1}, grid, middle, near, far, 0, last_y};
}

static inline bool ring_next(Ring *ring) {
    do {
        if (++ring->point.x > ring->last_x) {
            if (++ring->point.y > ring->last_y) {
                return false;
            }
            const int x = ring->centre.x;
            const int half = ring->far - abs(ring->point.y - ring->centre.y);
            ring->point.x = x > half ? x - half : 0;
            ring->last_x = x + half < ring->grid.width ? x + half : ring->grid.width - 1;
        }
    } while (point_distance(ring->point, ring->centre) < ring->near);
    ring->cell = grid_cell(ring->grid, ring->point);
    return true;
}

#endif
