/* Draws the board: the pool as the game draws it, and over it what only an editor shows. */
#include "state.h"

#include "marks.h"

#include "scene/heat_map.h"
#include "scene/looks.h"
#include "scene/pool.h"
#include "ui/theme.h"

#include <math.h>

/* Page units to a cell, below which small marks would only be noise. */
static const float LEAST_CELL_FOR_DETAIL = 6;

/* One page unit in the pool's units, for marks that keep their size at any zoom. */
static float page_unit(const Editor *editor, const DrawList *list) {
    return editor->page_view.scale / list->view.scale;
}

static Box cells_box(Cell corner, int width, int height) {
    Point at = point_of_cell(corner);
    return (Box){at.x - CELL_SIZE / 2.0F, at.y - CELL_SIZE / 2.0F, (float)(width * CELL_SIZE),
                 (float)(height * CELL_SIZE)};
}

static void draw_outline(DrawList *list, Box box, float thickness, Colour colour) {
    thickness = fmaxf(roundf(thickness * list->view.scale), 1) / list->view.scale;
    box = box_inset(box, -thickness);
    draw_box(list, box_take_top(&box, thickness), 0, colour);
    draw_box(list, box_take_bottom(&box, thickness), 0, colour);
    draw_box(list, box_take_left(&box, thickness), 0, colour);
    box_take_left(&box, box.width - thickness);
    draw_box(list, box, 0, colour);
}

static void draw_grid(const Editor *editor, DrawList *list) {
    const Document *document = &editor->document;
    const Colour ink = colour_faded(COLOUR_PANEL, 0.1F);
    Box all = cells_box((Cell){0, 0}, document->width, document->height);
    float width = ceilf(editor->page_view.scale / 2) / list->view.scale;
    for (int i = 1; i < document->width; i++)
        draw_box(list, (Box){all.x + (float)(i * CELL_SIZE), all.y, width, all.height}, 0, ink);
    for (int i = 1; i < document->height; i++)
        draw_box(list, (Box){all.x, all.y + (float)(i * CELL_SIZE), all.width, width}, 0, ink);
}

static void draw_mirror_lines(const Editor *editor, DrawList *list) {
    const Colour ink = colour_faded(COLOUR_WHITE, 0.6F);
    Box all = pool_bounds(&editor->document.draft.maze);
    float thickness = 1.5F * page_unit(editor, list);
    if (editor->mirror != MIRROR_OFF)
        draw_box(list, box_centred(all, thickness, all.height), 0, ink);
    if (editor->mirror == MIRROR_QUARTERS)
        draw_box(list, box_centred(all, all.width, thickness), 0, ink);
}

/* Whether it looks like any other water in the game. */
static bool is_hidden(const Maze *maze, MazeCell cell) {
    CellKindId kind = cell_kind_id(cell.symbol);
    return kind == CELL_HOME || kind == CELL_NODE || kind == CELL_TREASURE ||
           (kind >= CELL_HAUNT_1 && kind <= CELL_HAUNT_4) ||
           (kind == CELL_TUNNEL && maze->nodes[cell.node].tunnel == DIR_NONE);
}

/* A cross if it stops the crab, and a stroke if it stops only others. */
static void draw_bar(DrawList *list, const CellKind *kind, Point at) {
    int count = kind->stops & MOVER_BIT(MOVER_CRAB) ? 2 : 1;
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < count; i++) {
            float slope = i ? 4 : -4;
            draw_line(list, (Point){at.x - 4, at.y - slope}, (Point){at.x + 4, at.y + slope},
                      layer ? 1.4F : 3, layer ? COLOUR_ALERT : COLOUR_PANEL);
        }
    }
}

static void draw_cell_marks(const Editor *editor, DrawList *list, bool high_contrast) {
    const Maze *maze = &editor->document.draft.maze;
    CellRange seen = pool_visible_cells(list, maze);
    for (Cell cell = seen.first; cell.row <= seen.last.row; cell.row++) {
        for (cell.column = seen.first.column; cell.column <= seen.last.column; cell.column++) {
            MazeCell here = maze->cells[maze_index(maze, cell)];
            if (is_hidden(maze, here))
                cell_draw_icon(list, cell_kind_id(here.symbol), box_inset(cells_box(cell, 1, 1), 1),
                               high_contrast);
            if (editor->shows_tide && cell_kind(here.symbol)->shut & 1U << editor->tide)
                draw_bar(list, cell_kind(here.symbol), point_of_cell(cell));
        }
    }
}

static void draw_trial(const Editor *editor, DrawList *list) {
    View board = list->view;
    list->view.origin = view_to_pixels(board, point_of_cell(editor->document.origin));
    const PlaytestResult *result = playtest_result(editor->trial.test);
    heat_map_draw(list, trial_maze(&editor->trial), result);
    pool_draw_starts(list, trial_maze(&editor->trial));
    marks_draw_idle_spots(list, result);
    list->view = board;
}

static void draw_cursor(const Editor *editor, DrawList *list) {
    const Document *document = &editor->document;
    const Tool *tool = editor->stroke.tool ? editor->stroke.tool : editor->tool;
    if (!document_contains(document, editor->cursor))
        return;
    Cell images[MOST_IMAGES];
    bool is_mirrored = tool_cell(tool) != NULL;
    int count =
        mirror_images(document, is_mirrored ? editor->mirror : MIRROR_OFF, editor->cursor, images);
    float unit = page_unit(editor, list);
    if (tool_kind(tool) == TOOL_DEN) {
        Box den = cells_box(den_corner(document, editor->cursor), DEN_WIDTH, DEN_HEIGHT);
        draw_box(list, den, 0, colour_faded(COLOUR_WATER, 0.35F));
        draw_outline(list, den, 1.5F * unit, COLOUR_WHITE);
    }
    for (int i = 1; i < count; i++)
        draw_outline(list, cells_box(images[i], 1, 1), 1.5F * unit, COLOUR_WHITE);
    draw_outline(list, cells_box(editor->cursor, 1, 1), 3 * unit, COLOUR_PANEL);
    draw_outline(list, cells_box(editor->cursor, 1, 1), 1.5F * unit, COLOUR_ACCENT);
}

/* A fault's message beside it, in page units: below it, or above where there is no room. */
static void draw_callout(const Editor *editor, DrawList *list, const MazeFault *fault) {
    enum { WIDTH = 250, PADDING = 8, TEXT_SIZE = 13 };
    App *app = screen_app(&editor->screen);
    View pool = camera_view(&editor->camera);
    Point at = view_to_units(list->view, view_to_pixels(pool, point_of_cell(fault->cell)));
    float clear = CELL_SIZE * pool.scale / list->view.scale + PADDING;
    Box area = box_inset(editor->layout.board, 4), words = {0, 0, WIDTH - 2 * PADDING, area.height};
    float height = page_paragraph(&app->ui, NULL, fault->message, words, TEXT_SIZE, ALIGN_LEFT, 0) +
                   2 * PADDING;
    bool fits_below = at.y + clear + height <= area.y + area.height;
    Box card = {fmaxf(area.x, fminf(at.x - WIDTH / 2.0F, area.x + area.width - WIDTH)),
                fits_below ? at.y + clear : at.y - clear - height, WIDTH, height};
    draw_box(list, box_inset(card, -2), 10, COLOUR_FAULT);
    draw_box(list, card, 8, COLOUR_PANEL);
    words.x = card.x + PADDING;
    words.y = card.y + PADDING;
    page_paragraph(&app->ui, list, fault->message, words, TEXT_SIZE, ALIGN_LEFT, COLOUR_TEXT);
}

void editor_draw_board(const Editor *editor, DrawList *list) {
    const Document *document = &editor->document;
    const Maze *maze = &document->draft.maze;
    bool high_contrast = screen_app(&editor->screen)->settings.high_contrast;
    Colour rock = pool_rock_colour(maze, high_contrast);
    draw_box(list, box_inset(editor->layout.board, -2), 8, colour_mix(rock, COLOUR_PANEL, 0.16F));

    list->clip = editor->camera.area;
    list->view = camera_view(&editor->camera);
    bool has_detail = CELL_SIZE / page_unit(editor, list) >= LEAST_CELL_FOR_DETAIL;
    draw_box(list, pool_bounds(maze), CELL_SIZE / 2.0F, rock);
    pool_draw(list, maze, high_contrast);
    if (has_detail)
        draw_grid(editor, list);
    draw_outline(list, cells_box((Cell){0, 0}, document->width, document->height),
                 page_unit(editor, list), colour_faded(COLOUR_PANEL, 0.35F));
    draw_mirror_lines(editor, list);
    if (has_detail && editor->shows_graph)
        pool_draw_graph(list, maze);
    if (has_detail) {
        pool_draw_items(list, maze, NULL);
        draw_cell_marks(editor, list, high_contrast);
    }
    pool_draw_starts(list, maze);
    if (editor->trial.test)
        draw_trial(editor, list);
    marks_draw_faults(list, &document->draft.faults, page_unit(editor, list));
    draw_cursor(editor, list);

    list->view = editor->page_view;
    const MazeFault *fault = editor_fault_at_cursor(editor);
    if (fault && !editor->stroke.tool)
        draw_callout(editor, list, fault);
}
