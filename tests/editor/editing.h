/* Works the editor through a Driver. Cells are those of its board, as last drawn. */
#pragma once

#include "../../src/editor/state.h"
#include "screens/driver.h"

/* `path` may be NULL. */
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
