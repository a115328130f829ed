/* From another program's maze to the text of one of ours: a table of numbers, a board of
 * characters, or walls drawn with lines. docs/importing.md lists what it reads. */
#pragma once

#include "maze/parse.h"

/* The largest maze with a wall round it, and room for that as NumPy saves it: 25 bytes a cell. */
enum { IMPORT_MAX_SIDE = MAZE_MAX_SIDE + 2, IMPORT_MAX_BYTES = 2 << 20 };
#define IMPORT_TOO_LARGE "the file is larger than 2 MiB, which is the limit for importing"

/* Appends a playable maze to `out`, with every wall, pearl and conch of the source, and to `notes`
 * a line for each thing that it decided. Or returns false and appends nothing: the faults then
 * have their places in `source`, for maze_faults_format.
 *
 * `rock` lists the characters or numbers that are rock, as `#,T` or `-1,4-9`. With NULL, the
 * source must make that plain itself. */
bool maze_import(Text source, const char *rock, Buffer *out, Buffer *notes, MazeFaults *faults);
