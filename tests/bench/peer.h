/* libtcod, set up to do its best: four directions, objects that are made once, and callbacks that
 * read a ready array of costs. Asking is apart from reading the answer, so only asking is timed. */
#ifndef GRAVESIGHT_BENCH_PEER_H
#define GRAVESIGHT_BENCH_PEER_H

#include "gravesight/grid/flood.h"

enum { PEER_MAX_RANGE = 8 };

typedef struct Peer Peer;

/* Takes a copy of the map's costs. */
Peer *peer_new(const CostMap *map);
void peer_free(Peer *peer);

void peer_route(Peer *peer, Point from, Point to);
/* Of the last route, which must exist. */
int peer_route_cost(const Peer *peer);

/* libtcod has no bounded flood, so this is Dijkstra on the smallest window that holds the range,
 * with a callback that refuses every step beyond it. */
void peer_range(Peer *peer, Point origin, int range);
/* Dijkstra on the whole map. */
void peer_field(Peer *peer, Point origin);
/* From the origin of the last range or field, or FLOOD_FAR. */
int peer_flood_cost(const Peer *peer, Point point);

/* The time of one whole-map Dijkstra: a yardstick that scales with the machine. */
double peer_field_seconds(const CostMap *map, Cell origin);

#endif
