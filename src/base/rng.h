/* rng.h - random streams. Roll once per statement: C leaves the order of arguments open. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include "base/hash.h"

/* Only `rolls` changes as a stream is used, which keeps recordings short. */
typedef struct {
    uint64_t key;
    uint64_t rolls;
} Rng;

/* An independent stream for one purpose, such as ("floor", 3), so that drawing from one never
 * shifts another. */
static inline Rng rng_stream(uint64_t seed, const char *purpose, int index)
{
    return (Rng){.key = hash_number(hash_name(hash_scramble(seed), purpose), index)};
}

static inline uint64_t rng_next(Rng *rng)
{
    return hash_scramble(rng->key + ++rng->rolls * UINT64_C(0x9e3779b97f4a7c15));
}

/* 0 to bound - 1. Requires: bound > 0. */
static inline int rng_below(Rng *rng, int bound)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

/* Both ends are included. Requires: low <= high. */
static inline int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_chance(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

#endif
