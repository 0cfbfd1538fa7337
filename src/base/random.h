/* Seeded random numbers (SplitMix64). Seeded starts depend on this exact sequence: never change it.
 */
#ifndef TZAAR_BASE_RANDOM_H
#define TZAAR_BASE_RANDOM_H

#include <stdint.h>

/* Any state is a good seed: `Random random = {seed};` */
typedef struct {
    uint64_t state;
} Random;

/* Scrambles all 64 bits, one to one. */
static inline uint64_t random_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return random_mix(random->state);
}

/* From 0 to `bound` - 1. The bias is under one part in 2^32. */
static inline int random_below(Random *random, int bound) {
    return (int)(random_next(random) % (uint64_t)bound);
}

/* A seed that differs from call to call and from process to process. */
uint64_t random_fresh_seed(void);

#endif
