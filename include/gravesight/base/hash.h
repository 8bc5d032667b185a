/* Fast 64-bit hashing that gives the same values under every compiler. Not cryptographic. */
#ifndef GRAVESIGHT_BASE_HASH_H
#define GRAVESIGHT_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Folds `value` into `hash`, with the constants of SplitMix64. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t bits = hash + (value + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_string(uint64_t hash, const char *text);

#endif
