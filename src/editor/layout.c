#include "layout.h"

#include <math.h>

enum { WIDE_FROM = 720, GAP = 6, PADDING = 6, HINTS_HEIGHT = 26, STATUS_HEIGHT = 42 };
enum { BUTTON_HEIGHT = 36, BUTTON_WIDTH = 66, TITLE_HEIGHT = 22 };
enum { PALETTE_WIDTH = 244, PALETTE_HEIGHT = 108, MOST_TOOL_HEIGHT = 48 };

static Box grid_cell(Box grid, int columns, int rows, int column, int row) {
    float width = grid.width / (float)columns, height = grid.height / (float)rows;
    return (Box){grid.x + (float)column * width, grid.y + (float)row * height, width, height};
}

static void place_top(Layout *layout, Box *rest) {
    float height = BUTTON_HEIGHT + 2 * PADDING + (layout->is_wide ? 0 : TITLE_HEIGHT);
    layout->top_panel = box_take_top(rest, height);
    box_take_top(rest, GAP);
    Box row = box_inset(layout->top_panel, PADDING);
    layout->title = layout->is_wide ? box_take_left(&row, row.width - BUTTON_COUNT * BUTTON_WIDTH)
                                    : box_take_top(&row, TITLE_HEIGHT);
    for (int i = 0; i < BUTTON_COUNT; i++)
        layout->buttons[i] = grid_cell(row, BUTTON_COUNT, 1, i, 0);
}

/* The tools come in pairs, such as a hunter and its haunt, and each pair stays together. */
static void place_palette(Layout *layout, Box *rest) {
    const int pairs = TOOL_COUNT / 2, pairs_across = pairs / 2;
    if (layout->is_wide) {
        layout->palette_panel = box_take_left(rest, PALETTE_WIDTH);
        box_take_left(rest, GAP);
    } else {
        layout->palette_panel = box_take_bottom(rest, PALETTE_HEIGHT);
        box_take_bottom(rest, GAP);
    }
    Box grid = box_inset(layout->palette_panel, PADDING);
    grid.height = fminf(grid.height, (float)(pairs * MOST_TOOL_HEIGHT));
    for (int i = 0; i < TOOL_COUNT; i++) {
        int pair = i / 2;
        layout->tools[i] = layout->is_wide ? grid_cell(grid, 2, pairs, i % 2, pair)
                                           : grid_cell(grid, pairs_across, 4, pair % pairs_across,
                                                       pair / pairs_across * 2 + i % 2);
    }
}

Layout layout_for(Box page) {
    Layout layout = {.is_wide = page.width >= WIDE_FROM};
    layout.hints = box_take_bottom(&page, HINTS_HEIGHT);
    Box rest = box_inset(page, GAP);
    place_top(&layout, &rest);
    place_palette(&layout, &rest);
    layout.board_panel = rest;
    layout.board = box_inset(rest, PADDING);
    layout.status = box_take_bottom(&layout.board, STATUS_HEIGHT);
    return layout;
}
