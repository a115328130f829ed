/* A replay as the proof that a maze's three shells can be earned. */
#pragma once

#include "game/replay.h"

/* One level of the course as the journey plays it: one crab, three lives and no assists. */
GameOptions pool_options(const Course *course, uint64_t seed);

/* Why the replay in this file is no such proof for the maze, or NULL if it is one. */
const char *proof_fault(const char *path, const Maze *maze);
