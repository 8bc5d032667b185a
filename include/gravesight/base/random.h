/* Seeded random numbers: one seed gives one sequence on every machine. */
#ifndef GRAVESIGHT_BASE_RANDOM_H
#define GRAVESIGHT_BASE_RANDOM_H

#include <stdbool.h>

#include "gravesight/base/hash.h"

typedef struct {
    uint64_t seed;
    uint64_t drawn;
} Random;

static inline Random random_from(uint64_t seed) {
    return (Random){.seed = hash_mix(0, seed)};
}

static inline uint64_t random_next(Random *random) {
    return hash_mix(random->seed, random->drawn++);
}

/* From 0 to bound - 1. */
static inline int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* From low to high, both included. */
static inline int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static inline bool random_chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

#endif
