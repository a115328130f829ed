/* Mazes for the tests of this layer and of those above it. Release each with maze_free. */
#pragma once

#include "maze/parse.h"

/* Fails the test, showing the faults, unless the text is a playable maze. `mind_name` may be NULL
 * if its `hunters:` line does not matter. */
Maze fixture_parse(const char *text, NameFinder *mind_name);

/* 19x13, with a den and its door, a tunnel along row 6, four hunters and four conches. */
extern const char FIXTURE_POOL[];

/* Appends the text of a small, messy, playable maze. Over many seeds there are dead ends, open
 * rooms, tunnels on every edge and in odd pairs, dens with and without a door or a `P`, no den at
 * all, and missing hunters. */
void fixture_random_text(uint64_t seed, Buffer *text);

/* The same, with every kind of wild cell, any species in any slot, and any first tide. */
void fixture_random_wild_text(uint64_t seed, Buffer *text);
Maze fixture_random_maze(uint64_t seed);
