/* Seeded random numbers (SplitMix64). `(Random){seed}` starts a stream, and a copy repeats it. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From 0 to bound - 1. */
int random_below(Random *random, int bound);

/* From least to most, both included. */
int random_between(Random *random, int least, int most);

/* A seed that differs from run to run. Never call it inside a simulation. */
uint64_t random_seed_from_clock(void);
