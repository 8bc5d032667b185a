#include "contest.h"

#include "gravesight/base/numbers.h"
#include "gravesight/grid/route.h"
#include "peer.h"
#include "timing.h"

enum { MIN_RANGE = 3, MAX_QUERIES = 500 };

/* Each side is given the ends in the form that it takes. */
typedef struct {
    Cell from;
    Cell to;
    Point from_point;
    Point to_point;
    int range;
} Query;

typedef struct Batch Batch;

typedef struct {
    const char *name;
    int cells_per_batch; /* divided by the map's size to give the number of queries */
    void (*ask_ours)(Batch *batch, const Query *query);
    void (*ask_peer)(Batch *batch, const Query *query);
    bool (*agree)(const Batch *batch, const Query *query);
} Rules;

struct Batch {
    const Rules *rules;
    CostMap map;
    Pathfinder *pathfinder;
    Flood flood;
    Route route;
    Peer *peer;
    Query queries[MAX_QUERIES];
    int count;
};

static void route_ours(Batch *batch, const Query *query) {
    batch->route = route_find(batch->pathfinder, &batch->map, query->from, query->to, FLOOD_FAR);
}

static void route_peer(Batch *batch, const Query *query) {
    peer_route(batch->peer, query->from_point, query->to_point);
}

static bool routes_agree(const Batch *batch, const Query *query) {
    (void)query;
    return batch->route.length > 0 && batch->route.cost == peer_route_cost(batch->peer);
}

static bool floods_agree(const Batch *batch, int origin_cost) {
    const Grid grid = batch->map.grid;
    for (Cell cell = 0; cell < grid_cell_count(grid); cell++) {
        const int expected = peer_flood_cost(batch->peer, grid_point(grid, cell)) + origin_cost;
        if (flood_cost(&batch->flood, cell) != min_int(expected, FLOOD_FAR)) {
            return false;
        }
    }
    return true;
}

static void range_ours(Batch *batch, const Query *query) {
    flood_from(&batch->flood, batch->pathfinder, &batch->map, query->from, query->range);
}

static void range_peer(Batch *batch, const Query *query) {
    peer_range(batch->peer, query->from_point, query->range);
}

static bool ranges_agree(const Batch *batch, const Query *query) {
    (void)query;
    return floods_agree(batch, 0);
}

static void field_ours(Batch *batch, const Query *query) {
    flood_toward(&batch->flood, batch->pathfinder, &batch->map, &query->to, 1, FLOOD_FAR);
}

static void field_peer(Batch *batch, const Query *query) {
    peer_field(batch->peer, query->to_point);
}

/* A field counts the goal's own tile, and libtcod does not. */
static bool fields_agree(const Batch *batch, const Query *query) {
    return floods_agree(batch, cost_map_at(&batch->map, query->to));
}

static const Rules RULES[CONTEST_COUNT] = {
    [CONTEST_ROUTE] = {"A*", 600000, route_ours, route_peer, routes_agree},
    [CONTEST_RANGE] = {"Move range", 40000000, range_ours, range_peer, ranges_agree},
    [CONTEST_FIELD] = {"Distance field", 8000, field_ours, field_peer, fields_agree},
};

/* The ends are always connected, or a few hopeless searches would outweigh all the others. */
static void pick_queries(Batch *batch, const Board *board, Random *random) {
    const Flood *region = &batch->flood;
    for (int i = 0; i < batch->count; i++) {
        const Cell from = board_pick_open(board, random);
        if (flood_cost(region, from) == FLOOD_FAR) {
            flood_from(&batch->flood, batch->pathfinder, &batch->map, from, FLOOD_FAR);
        }
        const Cell to = region->cells[random_below(random, region->count)];
        const int range = random_between(random, MIN_RANGE, PEER_MAX_RANGE);
        batch->queries[i] =
            (Query){from, to, grid_point(board->grid, from), grid_point(board->grid, to), range};
    }
}

static void run_ours(void *context) {
    Batch *batch = context;
    for (int i = 0; i < batch->count; i++) {
        batch->rules->ask_ours(batch, &batch->queries[i]);
    }
}

static void run_peer(void *context) {
    Batch *batch = context;
    for (int i = 0; i < batch->count; i++) {
        batch->rules->ask_peer(batch, &batch->queries[i]);
    }
}

const char *contest_name(Contest contest) {
    return RULES[contest].name;
}

void contest_run(Contest contest, const Board *board, Random *random, Score *score) {
    const Rules *rules = &RULES[contest];
    const CostMap map = board_cost_map(board);
    Batch batch = {
        .rules = rules,
        .map = map,
        .pathfinder = pathfinder_new(map.grid),
        .flood = flood_new(map.grid),
        .peer = peer_new(&map),
        .count = clamp_int(rules->cells_per_batch / grid_cell_count(map.grid), 2, MAX_QUERIES),
    };
    pick_queries(&batch, board, random);
    for (const Query *query = batch.queries; query < batch.queries + batch.count; query++) {
        rules->ask_ours(&batch, query);
        rules->ask_peer(&batch, query);
        score->mismatches += !rules->agree(&batch, query);
    }

    Job jobs[] = {{.run = run_ours, .context = &batch}, {.run = run_peer, .context = &batch}};
    timing_race(jobs, COUNT_OF(jobs));
    score->our_seconds += jobs[0].seconds;
    score->peer_seconds += jobs[1].seconds;
    score->queries += batch.count;

    peer_free(batch.peer);
    flood_free(&batch.flood);
    pathfinder_free(batch.pathfinder);
}
