/* From another game's maze, a table of numbers or a board of characters, to the text of one of
 * ours. docs/maze-format.md lists the legends. */
#pragma once

#include "maze/parse.h"

/* The largest maze, with a wall round it. The text may have up to MAZE_MAX_BYTES. */
enum { IMPORT_MAX_SIDE = MAZE_MAX_SIDE + 2 };

/* Appends a playable maze to `out`, with every wall, pearl and conch of the source, and to `notes`
 * a line for each thing that it decided. Or returns false and appends nothing: the faults then
 * have their places in `source`, for maze_faults_format. */
bool maze_import(Text source, Buffer *out, Buffer *notes, MazeFaults *faults);
