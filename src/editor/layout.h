/* Where the editor's parts are, in page units: the palette is beside the board in a wide window,
 * and under it in a narrow one. */
#pragma once

#include "brush.h"

#include "ui/page.h"

/* The first ones have buttons, in this order. */
typedef enum {
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_MIRROR,
    ACTION_TIDE,
    ACTION_GRAPH,
    ACTION_TEST,
    ACTION_PLAY,
    ACTION_SAVE,
    ACTION_MENU,
    BUTTON_COUNT,
    ACTION_NEXT_FAULT = BUTTON_COUNT,
    ACTION_NEXT_TOOL,
    ACTION_PREVIOUS_TOOL,
    ACTION_DEN,
    ACTION_HAND,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIT,
} Action;

typedef struct {
    bool is_wide;
    Box top_panel, title, buttons[BUTTON_COUNT];
    Box palette_panel, first_tool;
    int tool_columns;
    Box board_panel, board, status;
    Box hints;
} Layout;

Layout layout_for(Box page, int tool_count);

/* The tools run from left to right, in rows. */
Box layout_tool(const Layout *layout, int index);
