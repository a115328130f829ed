/* How a pilot steers a hunter in a hunt. */
#pragma once

#include "flood.h"
#include "game/pilot.h"

enum { REACTION_TICKS = 12 }; /* of the casual player */

/* A new one is all zero. */
typedef struct {
    Flood flood;
    Cell seen[REACTION_TICKS]; /* where the crab was, by tick, or where it went into hiding */
} Chaser;

/* It goes by where the crab was `delay` ticks ago, which is less than REACTION_TICKS, and takes
 * any way but back at `slip_percent` of forks. */
Input chaser_decide(Chaser *chaser, Pilot *pilot, const Game *game, const Maze *maze, int delay,
                    int slip_percent);

void chaser_free(Chaser *chaser);
