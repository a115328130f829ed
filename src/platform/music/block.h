/* Music is made a block of samples at a time, in loops of one fixed length, which compilers turn
 * into vector instructions. Full scale is 1. */
#pragma once

enum { SAMPLE_RATE = 22050, BLOCK = 64 };

#define BLOCK_SECONDS ((float)BLOCK / SAMPLE_RATE)

/* Adds `from` at a gain that slides from `first` to `last`, so that a change makes no click. */
static inline void block_add(float *restrict to, const float *restrict from, float first,
                             float last) {
    float slope = (last - first) / BLOCK;
    for (int i = 0; i < BLOCK; i++)
        to[i] += from[i] * (first + slope * (float)i);
}

/* A gain one block later, on a way to its goal that takes `seconds` from 0 to 1. */
static inline float block_fade(float gain, float goal, float seconds) {
    float step = BLOCK_SECONDS / seconds;
    return goal > gain + step ? gain + step : goal < gain - step ? gain - step : goal;
}
