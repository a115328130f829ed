/* New mazes from a seed: mirrored, with a den in the middle, tunnels, four hunters, four conches
 * and no dead ends. */
#pragma once

#include "core/buffer.h"
#include "maze/grid.h"

enum {
    GENERATE_MIN_WIDTH = 20,
    GENERATE_MIN_HEIGHT = 17,
    GENERATE_DEFAULT_WIDTH = 27,
    GENERATE_DEFAULT_HEIGHT = 25,
};

static inline bool maze_can_generate(int width, int height) {
    return width >= GENERATE_MIN_WIDTH && width <= MAZE_MAX_SIDE && height >= GENERATE_MIN_HEIGHT &&
           height <= MAZE_MAX_SIDE;
}

/* Appends the text of a playable maze of exactly this size, which maze_can_generate must allow.
 * The same seed and size give the same text on every machine. */
void maze_generate(Buffer *out, uint64_t seed, int width, int height);

/* The same for the `wild` rules: with sandbars, weirs and oysters, a theme and a name. Higher
 * levels, from 1, bring in the other cells, the wild species and the dark. */
void maze_generate_wild(Buffer *out, uint64_t seed, int width, int height, int level);

/* The daily pool of a date, whose month and day count from 1. It is a wild maze with a name, a
 * pace, a par time and a feat. */
void maze_generate_daily(Buffer *out, int year, int month, int day);
