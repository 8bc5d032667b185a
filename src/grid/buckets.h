/* A priority queue of cells, for searches whose priority only rises, and by little at a time. It
 * keeps a bucket for each of the next few priorities, so nothing is ever compared or sorted.
 *
 * A bucket grows at both ends. Pushes at one end must wait for each other, so a flood that shares
 * them between the two runs about a third faster. */
#ifndef GRAVESIGHT_GRID_BUCKETS_H
#define GRAVESIGHT_GRID_BUCKETS_H

#include <stddef.h>
#include <string.h>

#include "gravesight/base/memory.h"
#include "gravesight/grid/grid.h"

/* The most that one step adds: the dearest tile, entered while walking away from A*'s goal. */
enum { BUCKETS_MAX_RISE = GRID_MAX_COST + 1, BUCKETS_COUNT = BUCKETS_MAX_RISE + 1 };

/* A bucket holds the slots from `front` up to, but not including, `back`. */
typedef struct {
    uint32_t front;
    uint32_t back;
} Bucket;

/* Buckets start `gap` slots apart, so the back of one and the front of the next may together grow
 * by that much. A gap of the grid's cell count is enough: a flood queues each cell once in all, and
 * A*, which uses only backs, once in a bucket. The slots before the first bucket are A*'s bin. */
typedef struct {
    Cell *slots; /* (BUCKETS_COUNT + 1) * gap of them */
    uint32_t gap;
    Bucket empty[BUCKETS_COUNT];
    Bucket track[1 + 2 * BUCKETS_COUNT]; /* the first stays all zeros, and so leads to the bin */
} BucketStore;

/* Small enough to live in registers. */
typedef struct {
    /* By rise above the current priority. It slides along the track to spare a modulo. */
    Bucket *ahead;
    Cell *slots;
    uint32_t start; /* of the current bucket */
} Buckets;

typedef struct {
    const Cell *bottom;
    Cell *top; /* past the last */
} CellStack;

/* free(store.slots) releases it. */
static inline BucketStore bucket_store_new(int cell_count) {
    const uint32_t gap = (uint32_t)cell_count;
    BucketStore store = {memory_alloc((size_t)gap * (BUCKETS_COUNT + 1), sizeof(Cell)), .gap = gap};
    for (uint32_t rise = 0; rise < BUCKETS_COUNT; rise++) {
        store.empty[rise] = (Bucket){(rise + 1) * gap, (rise + 1) * gap};
    }
    return store;
}

static inline Buckets buckets_start(BucketStore *store) {
    memcpy(store->track + 1, store->empty, sizeof store->empty);
    return (Buckets){store->track + 1, store->slots, store->gap};
}

/* Pushes always write, and keep the cell only if it is `wanted`, so that callers need no branch. */
static inline void buckets_push_back(const Buckets *buckets, int rise, Cell cell, bool wanted) {
    const uint32_t back = buckets->ahead[rise].back;
    buckets->slots[back] = cell;
    buckets->ahead[rise].back = back + wanted;
}

static inline void buckets_push_front(const Buckets *buckets, int rise, Cell cell, bool wanted) {
    const uint32_t front = buckets->ahead[rise].front;
    buckets->slots[front - 1] = cell;
    buckets->ahead[rise].front = front - wanted;
}

/* Hands over the current bucket. For a search that does so at every priority, a push at the back
 * with a rise of 0 or -1 then goes to the bin. */
static inline CellStack buckets_take_current(const Buckets *buckets) {
    const Bucket current = *buckets->ahead;
    buckets->ahead->back = 0;
    return (CellStack){buckets->slots + current.front, buckets->slots + current.back};
}

/* Moves on to the next priority, and drops whatever is left at the current one. */
static inline void buckets_advance(Buckets *buckets, BucketStore *store) {
    buckets->ahead[BUCKETS_COUNT] = (Bucket){buckets->start, buckets->start};
    buckets->start += store->gap;
    if (++buckets->ahead == store->track + 1 + BUCKETS_COUNT) {
        memcpy(store->track + 1, buckets->ahead, BUCKETS_COUNT * sizeof(Bucket));
        buckets->ahead = store->track + 1;
        buckets->start = store->gap;
    }
}

#endif
