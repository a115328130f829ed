/* The maze editor, which docs/making-mazes.md describes. */
#pragma once

#include "app/app.h"

/* Lets the maker play a maze's text, on a screen over the editor. */
typedef void MazePlayer(App *app, Text maze);

/* Puts an editor on top. With no path, or with that of a file that is not there yet, the maze is a
 * new one. A file that is not a maze is left alone, and gets a notice. */
void editor_open(App *app, const char *path, MazePlayer *play);

/* Whether editor_open() would take the path. If not, the reason is appended to `error`. */
bool editor_accepts(const char *path, Buffer *error);
