/* A priority queue of cells, for searches whose priority only rises, and by little at a time. It
 * keeps one stack for each of the next few priorities, so nothing is ever compared or sorted. */
#ifndef GRAVESIGHT_GRID_BUCKETS_H
#define GRAVESIGHT_GRID_BUCKETS_H

#include <stddef.h>
#include <string.h>

#include "gravesight/grid/grid.h"

/* The most that one step adds: the dearest tile, entered while walking away from A*'s goal. */
enum { BUCKETS_MAX_RISE = GRID_MAX_COST + 1, BUCKETS_COUNT = BUCKETS_MAX_RISE + 1 };

typedef struct {
    Cell **tops;  /* tops[rise] is the free slot of the stack `rise` above the current priority */
    Cell *bottom; /* of the current stack */
    Cell *storage;
    ptrdiff_t capacity;
} Buckets;

/* `tops` slides along this, which spares every push a modulo. */
typedef struct {
    Cell *tops[2 * BUCKETS_COUNT];
} BucketsTrack;

/* `storage` holds BUCKETS_COUNT stacks of `capacity` cells. */
static inline Buckets buckets_start(BucketsTrack *track, Cell *storage, ptrdiff_t capacity) {
    for (int rise = 0; rise < BUCKETS_COUNT; rise++) {
        track->tops[rise] = storage + rise * capacity;
    }
    return (Buckets){track->tops, storage, storage, capacity};
}

/* Always writes, and keeps the cell only if `wanted`: on rough ground a branch here would be
 * mispredicted about half of the time. */
static inline void buckets_push_if(const Buckets *buckets, int rise, Cell cell, bool wanted) {
    Cell *const top = buckets->tops[rise];
    *top = cell;
    buckets->tops[rise] = top + wanted;
}

static inline bool buckets_has_current(const Buckets *buckets) {
    return buckets->tops[0] != buckets->bottom;
}

static inline Cell buckets_pop(const Buckets *buckets) {
    return *--buckets->tops[0];
}

/* Moves on to the next priority, and drops whatever is left at the current one. */
static inline void buckets_advance(Buckets *buckets, BucketsTrack *track) {
    buckets->tops[BUCKETS_COUNT] = buckets->bottom;
    buckets->bottom += buckets->capacity;
    if (++buckets->tops == track->tops + BUCKETS_COUNT) {
        memcpy(track->tops, buckets->tops, BUCKETS_COUNT * sizeof *track->tops);
        buckets->tops = track->tops;
        buckets->bottom = buckets->storage;
    }
}

#endif
