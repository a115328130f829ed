#include "layout.h"

#include <math.h>

enum { WIDE_FROM = 720, GAP = 6, PADDING = 6, HINTS_HEIGHT = 26, STATUS_HEIGHT = 58 };
enum { BUTTON_HEIGHT = 36, BUTTON_WIDTH = 62, TITLE_HEIGHT = 22 };
enum { PALETTE_WIDTH = 244, SMALL_TOOL = 34, MOST_PALETTE_HEIGHT = 182, MOST_TOOL_HEIGHT = 62 };

static Box grid_cell(Box first, int columns, int index) {
    int row = index / columns;
    first.x += (float)(index % columns) * first.width;
    first.y += (float)row * first.height;
    return first;
}

static void place_top(Layout *layout, Box *rest) {
    float height = BUTTON_HEIGHT + 2 * PADDING + (layout->is_wide ? 0 : TITLE_HEIGHT);
    layout->top_panel = box_take_top(rest, height);
    box_take_top(rest, GAP);
    Box row = box_inset(layout->top_panel, PADDING);
    layout->title = layout->is_wide ? box_take_left(&row, row.width - BUTTON_COUNT * BUTTON_WIDTH)
                                    : box_take_top(&row, TITLE_HEIGHT);
    row.width /= BUTTON_COUNT;
    for (int i = 0; i < BUTTON_COUNT; i++)
        layout->buttons[i] = grid_cell(row, BUTTON_COUNT, i);
}

static int rows_for(int count, int columns) {
    return (count + columns - 1) / columns;
}

/* In as many columns as makes them largest. */
static void place_tools(Layout *layout, int count) {
    Box grid = box_inset(layout->palette_panel, PADDING), best = {0};
    for (int columns = 1; columns <= count; columns++) {
        Box tile = {grid.x, grid.y, grid.width / (float)columns,
                    fminf(grid.height / (float)rows_for(count, columns), MOST_TOOL_HEIGHT)};
        if (fminf(tile.width, tile.height) > fminf(best.width, best.height)) {
            best = tile;
            layout->tool_columns = columns;
        }
    }
    layout->first_tool = best;
}

static void place_palette(Layout *layout, Box *rest, int count) {
    if (layout->is_wide) {
        layout->palette_panel = box_take_left(rest, PALETTE_WIDTH);
        box_take_left(rest, GAP);
    } else {
        int rows = rows_for(count, (int)(rest->width - 2 * PADDING) / SMALL_TOOL);
        int height = int_min(rows * SMALL_TOOL + 2 * PADDING, MOST_PALETTE_HEIGHT);
        layout->palette_panel = box_take_bottom(rest, (float)height);
        box_take_bottom(rest, GAP);
    }
    place_tools(layout, count);
}

Box layout_tool(const Layout *layout, int index) {
    return grid_cell(layout->first_tool, layout->tool_columns, index);
}

Layout layout_for(Box page, int tool_count) {
    Layout layout = {.is_wide = page.width >= WIDE_FROM};
    layout.hints = box_take_bottom(&page, HINTS_HEIGHT);
    Box rest = box_inset(page, GAP);
    place_top(&layout, &rest);
    place_palette(&layout, &rest, tool_count);
    layout.board_panel = rest;
    layout.board = box_inset(rest, PADDING);
    layout.status = box_take_bottom(&layout.board, STATUS_HEIGHT);
    return layout;
}
