/* The maze editor, which docs/making-mazes.md describes. */
#pragma once

#include "app/app.h"

/* Lets the maker play a maze's text, on a screen over the editor. */
typedef void MazePlayer(App *app, Text maze);

/* Puts an editor on top. With no path, or with that of a file that is not there yet, the maze is a
 * new one. A folder, or a path that ends in a slash, is a pack. A file that is not a maze is left
 * alone, and gets a notice. */
typedef void EditorOpener(App *app, const char *path, MazePlayer *play);
EditorOpener editor_open;

/* Whether editor_open() would take the path. If not, the reason is appended to `error`. */
bool editor_accepts(const char *path, Buffer *error);
