/* From the text of a maze file to a Maze, or to a list of what is wrong with it. */
#pragma once

#include "core/buffer.h"
#include "maze/maze.h"

enum { MAZE_MAX_BYTES = 1 << 20, MAZE_MAX_FAULTS = 20 };

typedef struct {
    int line, column; /* from 1, in the file as saved; columns count characters */
    char message[240];
} MazeFault;

typedef struct {
    MazeFault list[MAZE_MAX_FAULTS];
    int count;
} MazeFaults;

/* The game's minds, which this layer knows only by name: the name of mind 0, 1, 2... and NULL
 * after the last. */
typedef const char *MindFinder(int mind);

/* Returns false, with at least one fault and nothing to free, if the text is not a playable maze.
 */
bool maze_parse(Maze *maze, Text text, MindFinder *mind_name, MazeFaults *faults);

/* Appends `FILE:LINE:COLUMN: error: ...` for each fault, with its line and a caret. */
void maze_faults_format(const MazeFaults *faults, const char *file_name, Text text, Buffer *out);
