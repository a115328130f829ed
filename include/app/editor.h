/* The maze editor, which docs/making-mazes.md describes. */
#pragma once

#include "app/app.h"

/* Puts an editor on top. With no path, or with that of a file that is not there yet, the maze is a
 * new one. A file that is not a maze is left alone, and gets a notice; or, if this would have been
 * the first screen, an explanation on standard error and the end of the program. */
void editor_open(App *app, const char *path);
