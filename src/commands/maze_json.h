/* A maze as JSON. */
#pragma once

#include "maze/maze.h"

/* Those that play, unless a game chooses other minds. */
int maze_hunter_count(const Maze *maze);

/* Prints the line of `check --json`, and returns whether the maze is good. */
bool maze_file_print_json(const char *path);

/* That line, for a file or folder with a fault that has no place in it. */
void maze_print_refusal(const char *path, const char *reason);

/* The same object for a maze that is loaded, with all that a player needs to find its way. It is
 * not a whole line. `path` may be NULL. */
void maze_print_for_player(const Maze *maze, const char *path);
