/* What a hunter is about to do, for showing to the player. */
#pragma once

#include "game/game.h"

typedef struct {
    NodeId node;
    Direction way; /* by which it leaves, or DIR_NONE if it stops there */
} RouteStep;

/* Fills `route` with the nodes that the hunter would pass, starting with the one ahead, if its
 * state stayed the same and the crabs stayed where they are. Returns how many there are. */
int hunter_foresee_route(const Game *game, Course *course, int index, RouteStep *route,
                         int capacity);
