/* A picture for each tool, in the palette and on the board. */
#include "state.h"

#include "game/sprites.h"
#include "ui/theme.h"

#define COLOUR_DEN UINT32_C(0xff0d4459)
#define COLOUR_KELP UINT32_C(0xff6fcf73)

/* Icons are designed on a square of this side, round (0, 0). */
enum { SIDE = 32 };
static const Point MIDDLE = {0, 0};

static void draw_tile(DrawList *list, Colour colour) {
    draw_box(list, (Box){-14, -14, 28, 28}, 8, colour);
}

static void draw_figure(DrawList *list, int sprite, int frame, float size) {
    draw_sprite(list, sprite, frame, MIDDLE, size, 0, COLOUR_WHITE);
}

static void draw_spot(DrawList *list, float x, float radius, Colour colour) {
    draw_ring(list, (Point){x, 0}, radius, radius, colour);
}

static void draw_cross(DrawList *list, float reach, float thickness, Colour colour) {
    draw_line(list, (Point){-reach, 0}, (Point){reach, 0}, thickness, colour);
    draw_line(list, (Point){0, -reach}, (Point){0, reach}, thickness, colour);
}

static void draw_channel(DrawList *list) {
    draw_tile(list, COLOUR_SAND);
    draw_box(list, (Box){-14, -8, 28, 16}, 0, COLOUR_WATER);
}

static void draw_den(DrawList *list, char symbol) {
    draw_tile(list, symbol == SYMBOL_DEN ? COLOUR_SAND : COLOUR_TEXT_DIM);
    if (symbol == SYMBOL_DEN) {
        draw_box(list, (Box){-11, -9, 22, 13}, 5, COLOUR_DEN);
        draw_box(list, (Box){-4, 0, 8, 14}, 0, COLOUR_DEN);
        draw_line(list, (Point){-3, 9}, (Point){3, 9}, 4, COLOUR_KELP);
        return;
    }
    draw_box(list, (Box){-12.5F, -12.5F, 25, 25}, 7, COLOUR_DEN);
    if (symbol == 'P')
        draw_figure(list, SPRITE_BUBBLE, 0, 24);
}

static void draw_hand(DrawList *list) {
    draw_cross(list, 12, 2.5F, COLOUR_TEXT);
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Cell step = direction_step(way);
        Point tip = {(float)step.column * 12, (float)step.row * 12};
        for (int side = -4; side <= 4; side += 8)
            draw_line(list, tip,
                      (Point){(float)(step.column * 8 + step.row * side),
                              (float)(step.row * 8 + step.column * side)},
                      2.5F, COLOUR_TEXT);
    }
}

static void draw_symbol(DrawList *list, char symbol) {
    switch (symbol) {
    case '*':
        draw_channel(list);
        draw_figure(list, SPRITE_PEARL, 0, 12);
        break;
    case '-':
        draw_channel(list);
        break;
    case SYMBOL_ROCK:
        draw_tile(list, COLOUR_SAND);
        draw_figure(list, SPRITE_DECOR, 3, 24);
        break;
    case 'O':
        draw_figure(list, SPRITE_CONCH, 0, 28);
        break;
    case 'M':
        draw_figure(list, SPRITE_CRAB, 0, SIDE + 2);
        break;
    case 'F':
        draw_figure(list, SPRITE_TREASURE, 2, 30);
        break;
    case 'T':
        draw_channel(list);
        draw_spot(list, 3, 10, 0xff0a3547);
        draw_spot(list, 4.5F, 6.5F, 0xff051b27);
        break;
    case 'X':
        draw_cross(list, 11, 2, COLOUR_TEXT);
        draw_spot(list, 0, 7.5F, COLOUR_PANEL);
        draw_spot(list, 0, 6, COLOUR_ACCENT);
        break;
    case SYMBOL_HAND:
        draw_hand(list);
        break;
    default:
        draw_den(list, symbol);
        break;
    }
}

static void draw_haunt(DrawList *list, int hunter) {
    draw_spot(list, 0, 15, COLOUR_PANEL);
    draw_ring(list, MIDDLE, 14, 2.5F, SPECIES_ROWS[hunter].colour);
    draw_figure(list, hunter_sprite(hunter, POSE_SWIMMING), 0, 20);
}

void tool_draw_icon(DrawList *list, const Tool *tool, Point centre, float size) {
    View outer = list->view;
    list->view = (View){outer.scale * size / SIDE, view_to_pixels(outer, centre)};
    char symbol = tool->symbol;
    if (symbol >= '1' && symbol < '1' + USUAL_HUNTERS)
        draw_figure(list, hunter_sprite(symbol - '1', POSE_SWIMMING), 0, SIDE + 2);
    else if (symbol >= 'A' && symbol < 'A' + USUAL_HUNTERS)
        draw_haunt(list, symbol - 'A');
    else
        draw_symbol(list, symbol);
    list->view = outer;
}
