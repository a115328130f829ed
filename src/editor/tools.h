/* The palette's tools: one for each row of the table of cell kinds, in its order, and two more. All
 * that a cell's tool is and does follows from its row. */
#pragma once

#include "maze/cell_kind.h"

typedef struct {
    char symbol; /* of its kind of cell, or one of the two below */
} Tool;

enum { SYMBOL_DEN = 1, SYMBOL_HAND, TOOL_COUNT = CELL_KIND_COUNT + 2 };
extern const Tool TOOLS[TOOL_COUNT];

typedef enum {
    TOOL_CHANNEL, /* is dragged, and leaves all but rock and plain channels as they are */
    TOOL_TERRAIN, /* likewise, but covers other terrain too */
    TOOL_CELLS,   /* is dragged over anything */
    TOOL_MARK,    /* is put down one at a time */
    TOOL_SINGLE,  /* likewise, but a maze has only one, which moves */
    TOOL_DEN,
    TOOL_HAND, /* moves the view, and draws nothing */
} ToolKind;

/* Or NULL. */
const Tool *tool_find(char symbol);

/* NULL for the den and the hand. */
const CellKind *tool_cell(const Tool *tool);

ToolKind tool_kind(const Tool *tool);
const char *tool_name(const Tool *tool);
const char *tool_help(const Tool *tool);

/* The way that its cell runs, or DIR_NONE; and the tool for the same cell running another way. */
Direction tool_flow(const Tool *tool);
const Tool *tool_turned(const Tool *tool, Direction way);
