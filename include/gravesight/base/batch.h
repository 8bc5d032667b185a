/* Plays many seeds on many threads, and delivers the results in seed order. It knows nothing of
 * what a game is. Its memory depends on the jobs, not on the number of seeds. */
#ifndef GRAVESIGHT_BASE_BATCH_H
#define GRAVESIGHT_BASE_BATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_JOBS = 1024 };

/* Both ends are included. */
typedef struct {
    uint64_t first;
    uint64_t last;
} Seeds;

typedef struct {
    Seeds seeds;
    int jobs; /* 0 for one on each core */
    size_t result_size;
    /* Runs on many threads at once, so it only reads `context`. `result` starts as zeros. */
    void (*play)(const void *context, uint64_t seed, void *result);
    /* Runs on one thread at a time. After it returns false no more games start, but those under
     * way are still delivered. */
    bool (*deliver)(void *context, uint64_t seed, void *result);
    void *context;
} Batch;

void batch_run(const Batch *batch);

#endif
