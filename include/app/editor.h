/* The maze editor, which docs/making-mazes.md describes. */
#pragma once

#include "app/app.h"

/* Puts an editor on top. With no path, or with that of a file that is not there yet, the maze is a
 * new one. A file that is not a maze gets a notice and no editor, and is left alone. */
void editor_open(App *app, const char *path);

/* Whether editor_open() would take this file. If not, the reason is appended to `error`, as whole
 * lines for a terminal. */
bool editor_can_open(const char *path, Buffer *error);
