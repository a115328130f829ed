/* What a hunter is about to do, for showing to the player. */
#pragma once

#include "game/game.h"

/* Fills `route` with the nodes that the hunter would pass, starting with the one ahead, if its
 * state stayed the same and the crab stayed where it is. Returns how many there are. */
int hunter_foresee_route(const Game *game, Course *course, int index, NodeId *route, int capacity);
