/* A maze as a PNG file, for `render` and `playtest`. It needs no display. */
#pragma once

#include "command.h"
#include "game/playtest.h"

/* Saves to the file of -o: with the graph for --graph, and with a heat map unless `heat` is NULL.
 * Returns an exit status. */
int picture_save(const Request *request, const Maze *maze, const PlaytestResult *heat);

/* Checks, before any work is done, that -o names a PNG file that can be saved. Returns a status. */
int picture_check(const Request *request);
