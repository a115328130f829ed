/* Draws the palette. */
#include "state.h"

#include "marks.h"

#include "scene/looks.h"
#include "ui/theme.h"

#include <math.h>

#define COLOUR_DEN UINT32_C(0xff0d4459)

/* The icons here are designed on a square of this side, round (0, 0). */
enum { SIDE = 28 };
enum { TILE_RADIUS = 7, NAMED_FROM = 44, NAME_HEIGHT = 13, MOST_ICON = 34 };

static void draw_den(DrawList *list) {
    draw_box(list, (Box){-14, -14, SIDE, SIDE}, 5, COLOUR_SAND);
    draw_box(list, (Box){-11, -9, 22, 13}, 5, COLOUR_DEN);
    draw_box(list, (Box){-4, 0, 8, 14}, 0, COLOUR_DEN);
    draw_line(list, (Point){-3, 9}, (Point){3, 9}, 4, 0xff6fcf73);
}

static void draw_hand(DrawList *list) {
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Cell step = direction_step(way);
        Point tip = {(float)step.column * 11, (float)step.row * 11};
        draw_line(list, (Point){0, 0}, tip, 2.2F, COLOUR_TEXT);
        for (int side = -4; side <= 4; side += 8)
            draw_line(list, tip,
                      (Point){(float)(step.column * 7 + step.row * side),
                              (float)(step.row * 7 + step.column * side)},
                      2.2F, COLOUR_TEXT);
    }
}

static void draw_icon(const Editor *editor, DrawList *list, const Tool *tool, Box box) {
    const Species *species = editor_species_of(editor, tool);
    if (species) {
        draw_sprite(list, hunter_sprite((int)(species - SPECIES_ROWS), POSE_SWIMMING), 0,
                    box_centre(box), box.width * 1.15F, 0, COLOUR_WHITE);
    } else if (tool_cell(tool)) {
        cell_draw_icon(list, cell_kind_id(tool->symbol), box,
                       screen_app(&editor->screen)->settings.high_contrast);
    } else {
        View outer = list->view;
        list->view = (View){outer.scale * box.width / SIDE, view_to_pixels(outer, box_centre(box))};
        (tool_kind(tool) == TOOL_DEN ? draw_den : draw_hand)(list);
        list->view = outer;
    }
}

static void draw_key(DrawList *list, const Tool *tool, Box tile) {
    ToolKey key = tool_key(tool);
    float width = key.needs_shift ? 19 : 12;
    Box cap = {tile.x + tile.width - width - 1.5F, tile.y + 1.5F, width, 12};
    char text[8];
    snprintf(text, sizeof text, "%s%c", key.needs_shift ? "↑" : "", key.character);
    draw_box(list, cap, 4, COLOUR_PANEL);
    draw_line_in(list, text, cap, 10, ALIGN_CENTRE, COLOUR_TEXT);
}

static void draw_tool(const Editor *editor, DrawList *list, int index) {
    const Tool *tool = &TOOLS[index];
    Box tile = layout_tool(&editor->layout, index);
    bool is_picked = tool == editor->tool, is_named = tile.height >= NAMED_FROM;
    Colour fill = editor_tile_colour(editor, tile, is_picked ? 0.55F : 0.2F);
    tile = box_inset(tile, is_named ? 1.5F : 1);
    draw_box(list, tile, TILE_RADIUS, is_picked ? COLOUR_ACCENT : fill);
    if (is_picked)
        draw_box(list, box_inset(tile, 2), TILE_RADIUS - 2, fill);
    Box inside = box_inset(tile, 3);
    if (is_named)
        draw_line_in(list, word_capitalised(tool_name(tool)).text,
                     box_take_bottom(&inside, NAME_HEIGHT), 10.5F, ALIGN_CENTRE, COLOUR_TEXT);
    float side = fminf(fminf(inside.width, inside.height), MOST_ICON);
    draw_icon(editor, list, tool, box_centred(inside, side, side));
    if (!editor->screen.ui->using_pad)
        draw_key(list, tool, tile);
}

void editor_draw_palette(const Editor *editor, DrawList *list) {
    for (int i = 0; i < TOOL_COUNT; i++)
        draw_tool(editor, list, i);
}
