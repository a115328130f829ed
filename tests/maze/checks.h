/* Assertions that the tests of this layer share. */
#pragma once

#include "fixtures.h"

void assert_contains(const char *text, const char *part);

/* The text has exactly one fault, at this place and with these words in its message. */
void assert_one_fault(const MazeFaults *faults, int line, int column, const char *words);

const MazeCell *cell_of_maze(const Maze *maze, int column, int row);

/* Fails if there is no node there. */
const PathNode *node_of_maze(const Maze *maze, int column, int row);

/* Ways to save a file that must not change what it means. */
enum { SAVING_COUNT = 9 };
void save_differently(const char *text, int saving, Buffer *out);

/* Checks all that maze.h promises of a loaded maze. */
void assert_sound(const Maze *maze);
