#include "pool_card.h"

#include "badges.h"
#include "game/sprites.h"
#include "scene/pool.h"
#include "ui/theme.h"

#include <math.h>

enum { PADDING = 12, HEADING_HEIGHT = 30, FOOT_HEIGHT = 24, SHELL_WIDTH = 30 };

/* The goal has two lines' room, as there may be several in turn. */
static void draw_shells(App *app, DrawList *list, const PoolCard *card, Box box) {
    for (int which = 0; which < SHELL_COUNT; which++) {
        if (!(shells_offered(card->maze) >> which & 1))
            continue;
        bool is_earned = card->earned.shells >> which & 1;
        Buffer words = {0};
        shell_describe(&words, card->maze, which);
        Box room = {0, 0, box.width - SHELL_WIDTH, 200};
        bool is_long =
            which == 0 && page_paragraph(&app->ui, NULL, words.bytes, room, 15, ALIGN_LEFT, 0) > 30;
        Box row = box_take_top(&box, is_long ? 47 : 25);
        badge_shell(list, which, is_earned, point_moved(box_start(row), 11, 0), 22);
        box_take_left(&row, SHELL_WIDTH);
        Colour ink = is_earned ? COLOUR_TEXT_DIM : COLOUR_TEXT;
        if (is_long) {
            float height = page_paragraph(&app->ui, NULL, words.bytes, row, 11.5F, ALIGN_LEFT, 0);
            page_paragraph(&app->ui, list, words.bytes, box_centred(row, row.width, height + 0.1F),
                           11.5F, ALIGN_LEFT, ink);
        } else {
            draw_text(list, words.bytes, box_start(row), 15, ALIGN_LEFT, row.width, ink);
        }
        buffer_free(&words);
    }
}

static void draw_record(DrawList *list, const PoolCard *card, Box row) {
    BestTime best = card->earned.best[card->crabs - 1];
    int kind = treasure_kind(card->maze, 1);
    Buffer words = {0};
    buffer_printf(&words, best.ticks ? "Best" : "No time yet");
    if (card->crabs > 1)
        buffer_printf(&words, " for %d crabs", card->crabs);
    if (best.ticks)
        buffer_printf(&words, ": %s%s", time_text(best.ticks).text,
                      best.assisted ? ", assisted" : "");
    draw_box(list, box_take_top(&row, 1), 0, COLOUR_WATER);
    row.y += 4;
    draw_text(list, words.bytes, box_start(row), 15, ALIGN_LEFT, row.width - SHELL_WIDTH,
              best.ticks ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
    Point at = point_moved(box_start(row), row.width - 12, 0);
    draw_disc(list, at, 13, COLOUR_WATER);
    badge_treasure(list, kind, card->earned.treasures >> kind & 1, at, 21);
    buffer_free(&words);
}

void pool_card_draw(App *app, DrawList *list, const PoolCard *card, Box box) {
    page_draw_card(list, box);
    box = box_inset(box, PADDING);
    Box picture = box_take_left(&box, fminf(box.width * 0.39F, 220));
    box_take_left(&box, PADDING);
    if (card->maze)
        pool_draw_preview(list, card->maze, picture, app->settings.high_contrast);
    else
        draw_upright(list, crab_sprite(0, CRAB_BURROWING), 1, box_centre(picture), 80);
    draw_text(list, card->heading,
              point_moved(box_start(box_take_top(&box, HEADING_HEIGHT)), 0, -3), 22, ALIGN_LEFT,
              box.width, COLOUR_ACCENT);
    if (card->trouble || !card->maze) {
        page_paragraph(&app->ui, list, card->trouble ? card->trouble : "", box, TEXT_SMALL,
                       ALIGN_LEFT, card->maze ? COLOUR_TEXT : COLOUR_ALERT);
        return;
    }
    draw_record(list, card, box_take_bottom(&box, FOOT_HEIGHT));
    draw_shells(app, list, card, box);
}
