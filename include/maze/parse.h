/* From the text of a maze file to a Maze, or to a list of what is wrong with it. */
#pragma once

#include "core/names.h"
#include "maze/maze.h"

enum { MAZE_MAX_BYTES = 1 << 20, MAZE_MAX_FAULTS = 20 };
#define MAZE_TOO_LARGE "the file is larger than 1 MiB, which is the limit for a maze"

typedef struct {
    int line, column; /* from 1, in the file as saved; columns count characters */
    char message[240];
    bool has_cell; /* false for a fault in a setting, or in the file as a whole */
    Cell cell;
} MazeFault;

/* The first faults, in the order of the file. */
typedef struct {
    MazeFault list[MAZE_MAX_FAULTS];
    int count;
} MazeFaults;

/* Returns false, with at least one fault and nothing to free, if the text is not a playable maze.
 * This layer knows the game's minds only by name. With no `mind_name`, a `hunters:` line is passed
 * over. */
bool maze_parse(Maze *maze, Text text, NameFinder *mind_name, MazeFaults *faults);

/* Appends `FILE:LINE:COLUMN: error: ...` for each fault, with its line and a caret. */
void maze_faults_format(const MazeFaults *faults, const char *file_name, Text text, Buffer *out);

/* Where the cells are in the file: cell (c, r) is on line `row_lines[r]`, in column
 * `first_column + c`. Both count from 1, as in a fault. */
typedef struct {
    int first_column;
    int row_lines[MAZE_MAX_SIDE];
} MazeLayout;

/* As much of a maze as its text gives, for drawing an unfinished one. Never play a draft that has
 * faults: any of its NodeIds may be NO_NODE, and it is 0 by 0 if the text has no grid to read. An
 * unknown character stands in it as `-`. */
typedef struct {
    Maze maze;
    MazeFaults faults;
    MazeLayout layout;
} MazeDraft;

/* Always fills the draft. Release it with maze_free(&draft->maze). */
void maze_draft(MazeDraft *draft, Text text, NameFinder *mind_name);
