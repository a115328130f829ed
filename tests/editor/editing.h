/* Works the editor through a Driver. Cells are those of its board, as last drawn. */
#pragma once

#include "../../src/editor/state.h"
#include "screens/driver.h"

/* `path` may be NULL. Temporary files go to `tmp` in the home, if a test makes it. */
void editing_open(Driver *driver, const char *path);

/* The editor, whatever is open over it. */
const Editor *editor_in(const Driver *driver);
const char *edited_text(const Driver *driver);

Point editing_pixel(const Driver *driver, int column, int row);

/* Presses at one cell, moves to the other in a single jump, and releases. */
void editing_drag(Driver *driver, MouseButton button, int from_column, int from_row, int to_column,
                  int to_row);
void editing_click(Driver *driver, int column, int row);

/* Taps a key with Ctrl held. */
void editing_control(Driver *driver, Key key);

/* Picks a row of the editor's menu, which it opens. */
void editing_pick(Driver *driver, const char *row);

/* Types into the prompt on top, and accepts it. */
void editing_enter(Driver *driver, const char *text);

/* A key as some layout has it: what the bare key means, and what the press types, or NULL. */
void editing_press(Driver *driver, Key key, SDL_Keycode meaning, int modifiers, const char *typed);

/* Begins the driver, with the first of these in maze_path() and the second in the editor. */
#define EDITED_BEFORE "M*...\n"
#define EDITED_AFTER "M****\n"
void begin_edited(Driver *driver);
const char *maze_path(Driver *driver);

void assert_file(const char *path, const char *expected);
size_t files_in(const char *folder);
size_t draft_count(Driver *driver);
