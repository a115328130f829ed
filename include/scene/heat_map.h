/* What a playtest found, drawn over the pool and in its pixels. */
#pragma once

#include "game/playtest.h"

/* A disc for each cell in which the crab was caught, larger and redder the more often; and a white
 * ring round each dead end. `maze` is the one that was tested. */
void heat_map_draw(DrawList *list, const Maze *maze, const PlaytestResult *result);

/* One line that explains those marks, in the middle of a box of the list's current view. */
void heat_map_draw_key(DrawList *list, const PlaytestResult *result, Box box);
