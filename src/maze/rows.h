/* Judging the lines of a maze file by their looks: which is a row, and which row has a slip. */
#pragma once

#include "faults.h"

/* How many of its bytes are in the set, in either letter case. The set is in upper case. */
size_t count_among(Text line, const char *set);

/* Those that a grid is drawn with, and spaces. */
size_t count_symbols(Text line);

/* The next line that is not blank, without the blanks at its end. */
bool next_line(LineReader *lines, Text *line);

/* Whether it has only our symbols and `#`, but for slips among its pearls, and spells no word. */
bool line_is_drawn(Text line);

/* Words, as against a wall, or a row with a slip or two in it. */
bool line_is_title(Text line);

/* A maker who writes `#` for rock starts rows with it, and those must not pass for comments.
 * Returns the number of the first such line above the grid, or 0. */
int find_row_like_comment(Text text);

/* If there are faults in the cells, and one row alone is longer or shorter than the rest, that may
 * well be their cause: this puts a fault that says so before all others. */
void blame_odd_row(Text text, const MazeLayout *layout, MazeFaults *faults);
