/* What the water shows for a moment: currents, a conch's call, points. */
#include "parts.h"

#include <stdio.h>

enum { POPUP_TICKS = 60, RIPPLE_TICKS = 48, RIPPLE_RARITY = 9 };

static void draw_current(DrawList *list, const Scene *scene) {
    int current = game_tide(scene->game)->current;
    if (current == 0)
        return;
    const Maze *maze = scene->maze;
    const Ways sideways = way_of(DIR_LEFT) | way_of(DIR_RIGHT);
    Direction way = current > 0 ? DIR_RIGHT : DIR_LEFT;
    CellRange seen = pool_visible_cells(list, maze);
    for (Cell cell = seen.first; cell.row <= seen.last.row; cell.row++) {
        for (cell.column = seen.first.column; cell.column <= seen.last.column; cell.column++) {
            uint32_t luck = scatter(cell.column, cell.row);
            if (luck % RIPPLE_RARITY ||
                (maze->cells[maze_index(maze, cell)].joins & sideways) != sideways)
                continue;
            /* In steps of three ticks: most ripples are then unchanged from frame to frame. */
            uint32_t age = (scene->game->play_ticks + (luck >> 8)) % RIPPLE_TICKS / 3 * 3;
            float share = (float)age / RIPPLE_TICKS;
            Point at = point_moved(point_of_cell(cell), way, share * 20 - 10);
            draw_sprite(list, SPRITE_CURRENT, 0, at, 13, current > 0 ? 0 : ANGLE_HALF,
                        colour_faded(COLOUR_WHITE, 2 * share * (1 - share)));
        }
    }
}

/* Rings that stop at the conch's range, so that the player learns it. */
static void draw_call(DrawList *list, const Scene *scene, const GameEvent *blow) {
    const ConchRules *conch = &game_rules(scene->game)->conch;
    float left =
        1 - ((float)(scene->game->tick - blow->tick) + scene->blend) / (float)conch->blow_ticks;
    if (left <= 0)
        return;
    float reach = (float)conch->range * (1 - left * left * left);
    for (int ring = 0; ring < 3; ring++)
        draw_ring(list, point_of(blow->position), reach * (1 - 0.16F * (float)ring),
                  4 - (float)ring, colour_faded(COLOUR_TEXT, left * (0.9F - 0.25F * (float)ring)));
}

static void draw_popup(DrawList *list, const Scene *scene, const GameEvent *popup) {
    uint32_t age = scene->game->tick - popup->tick;
    if (age >= POPUP_TICKS)
        return;
    char text[16];
    snprintf(text, sizeof text, "+%d", popup->points);
    Point at = point_of(popup->position);
    at.y -= 14 + (float)age / 5;
    draw_box(list, (Box){at.x - 19, at.y - 8, 38, 16}, 8, COLOUR_PANEL);
    draw_text(list, text, at, 11, ALIGN_CENTRE, 34, COLOUR_ACCENT);
}

void effects_draw(DrawList *list, const Scene *scene) {
    if (game_phase(scene->game) != PHASE_PLAY)
        return;
    list->order = ORDER_POOL;
    draw_current(list, scene);
    list->order = ORDER_EFFECT;
    const GameEvent *event;
    for (int back = 0; (event = game_event(scene->game, back)) && event->kind != GAME_READY;
         back++) {
        if (event->kind == GAME_CONCH_BLOWN)
            draw_call(list, scene, event);
        else if (event->points && event->kind & ~(GAME_PEARL | GAME_CONCH_TAKEN))
            draw_popup(list, scene, event);
    }
}
