/* Pieces of JSON, printed to standard output. docs/commands.md lists the fields of each line. */
#pragma once

#include "maze/maze.h"

/* Somebody's text, with its quotes; or null for NULL. */
void string_print(const char *string);

/* `[x,y]` in pixels, to a thousandth. */
void position_print(Vec2 position);

/* `[column,row]` */
void cell_print(Cell cell);
void cells_print(const Cell *cells, int count);

/* Before each item of a list. `*count` starts at 0. */
void comma_print(int *count);

static inline const char *json_bool(bool value) {
    return value ? "true" : "false";
}
