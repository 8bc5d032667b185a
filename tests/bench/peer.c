#include "peer.h"

#include <libtcod/path.h>
#include <math.h>

#include "gravesight/base/memory.h"
#include "gravesight/base/numbers.h"
#include "timing.h"

enum { MAX_WINDOW = 2 * PEER_MAX_RANGE + 1, HUNDREDTHS = 100, CELLS_PER_TIMING = 50000 };

static const float NO_DIAGONALS = 0.0F;

struct Peer {
    Grid grid;
    float *costs; /* row by row, with no border */
    TCOD_path_t path;
    TCOD_dijkstra_t whole;
    TCOD_dijkstra_t windows[MAX_WINDOW][MAX_WINDOW]; /* of each size, made on first use */

    TCOD_dijkstra_t last; /* the last flood, */
    Point corner;         /* where its top left lies on the map */
    const float *corner_cost;
    int budget; /* and its range, in libtcod's hundredths */
};

static float step_cost(int from_x, int from_y, int x, int y, void *context) {
    (void)from_x;
    (void)from_y;
    const Peer *peer = context;
    return peer->costs[y * peer->grid.width + x];
}

static float step_cost_in_range(int from_x, int from_y, int x, int y, void *context) {
    const Peer *peer = context;
    const float cost = peer->corner_cost[y * peer->grid.width + x];
    /* Read in place, which is faster than TCOD_dijkstra_get_distance. */
    const int spent = (int)peer->last->distances[from_y * peer->last->width + from_x];
    return spent + (int)cost * HUNDREDTHS <= peer->budget ? cost : 0.0F;
}

Peer *peer_new(const CostMap *map) {
    const Grid grid = map->grid;
    Peer *peer = memory_alloc(1, sizeof *peer);
    peer->grid = grid;
    peer->costs = memory_alloc((size_t)grid.width * (size_t)grid.height, sizeof *peer->costs);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            peer->costs[y * grid.width + x] =
                (float)cost_map_at(map, grid_cell(grid, (Point){x, y}));
        }
    }
    peer->path =
        TCOD_path_new_using_function(grid.width, grid.height, step_cost, peer, NO_DIAGONALS);
    peer->whole =
        TCOD_dijkstra_new_using_function(grid.width, grid.height, step_cost, peer, NO_DIAGONALS);
    return peer;
}

void peer_free(Peer *peer) {
    for (int row = 0; row < MAX_WINDOW; row++) {
        for (int column = 0; column < MAX_WINDOW; column++) {
            if (peer->windows[row][column] != NULL) {
                TCOD_dijkstra_delete(peer->windows[row][column]);
            }
        }
    }
    TCOD_dijkstra_delete(peer->whole);
    TCOD_path_delete(peer->path);
    free(peer->costs);
    free(peer);
}

void peer_route(Peer *peer, Point from, Point to) {
    TCOD_path_compute(peer->path, from.x, from.y, to.x, to.y);
}

int peer_route_cost(const Peer *peer) {
    int cost = 0;
    for (int i = 0; i < TCOD_path_size(peer->path); i++) {
        Point step;
        TCOD_path_get(peer->path, i, &step.x, &step.y);
        cost += (int)peer->costs[step.y * peer->grid.width + step.x];
    }
    return cost;
}

void peer_range(Peer *peer, Point origin, int range) {
    const Point corner = {max_int(origin.x - range, 0), max_int(origin.y - range, 0)};
    const int width = min_int(origin.x + range + 1, peer->grid.width) - corner.x;
    const int height = min_int(origin.y + range + 1, peer->grid.height) - corner.y;
    TCOD_dijkstra_t *window = &peer->windows[height - 1][width - 1];
    if (*window == NULL) {
        *window =
            TCOD_dijkstra_new_using_function(width, height, step_cost_in_range, peer, NO_DIAGONALS);
    }
    peer->last = *window;
    peer->corner = corner;
    peer->corner_cost = &peer->costs[corner.y * peer->grid.width + corner.x];
    peer->budget = range * HUNDREDTHS;
    TCOD_dijkstra_compute(*window, origin.x - corner.x, origin.y - corner.y);
}

void peer_field(Peer *peer, Point origin) {
    peer->last = peer->whole;
    peer->corner = (Point){0, 0};
    TCOD_dijkstra_compute(peer->whole, origin.x, origin.y);
}

int peer_flood_cost(const Peer *peer, Point point) {
    const Point inside = {point.x - peer->corner.x, point.y - peer->corner.y};
    if (!grid_contains(grid_make(peer->last->width, peer->last->height), inside)) {
        return FLOOD_FAR;
    }
    const float distance = TCOD_dijkstra_get_distance(peer->last, inside.x, inside.y);
    return distance < 0.0F ? FLOOD_FAR : (int)lroundf(distance);
}

typedef struct {
    Peer *peer;
    Point origin;
    int repeats;
} FieldBatch;

static void run_fields(void *context) {
    const FieldBatch *batch = context;
    for (int i = 0; i < batch->repeats; i++) {
        peer_field(batch->peer, batch->origin);
    }
}

double peer_field_seconds(const CostMap *map, Cell origin) {
    FieldBatch batch = {peer_new(map), grid_point(map->grid, origin),
                        1 + CELLS_PER_TIMING / grid_cell_count(map->grid)};
    Job job = {.run = run_fields, .context = &batch};
    timing_race(&job, 1);
    peer_free(batch.peer);
    return job.seconds / batch.repeats;
}
