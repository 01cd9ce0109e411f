/* Random streams (SplitMix64) that are the same on every machine and can be copied. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

/* Streams of one seed are independent: drawing from one never shifts another. */
static inline Rng rng_stream(uint64_t seed, uint64_t stream)
{
    return (Rng){rng_mix(rng_mix(seed + 0x9E3779B97F4A7C15u) + stream)};
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15u;
    return rng_mix(rng->state);
}

/* 0 to bound - 1. */
static inline int rng_below(Rng *rng, int bound)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

#endif
