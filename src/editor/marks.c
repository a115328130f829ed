#include "marks.h"

#include "scene/pool.h"
#include "ui/theme.h"

#include <math.h>
#include <stdio.h>

#define COLOUR_EASY UINT32_C(0xff7fdc8a)

void draw_line_in(DrawList *list, const char *text, Box box, float size, Align align,
                  Colour colour) {
    Point at = {box.x + box.width * (float)align / 2, box_centre(box).y};
    draw_text(list, text, at, size, align, box.width, colour);
}

void marks_draw_number(DrawList *list, int number, Point centre, float size) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    draw_ring(list, centre, size / 2, size / 2, COLOUR_FAULT);
    draw_text(list, text, centre, size * 0.72F, ALIGN_CENTRE, 0, COLOUR_WHITE);
}

void marks_draw_faults(DrawList *list, const MazeFaults *faults, float unit) {
    float radius = fmaxf(CELL_SIZE * 0.72F, 7 * unit), weight = fminf(radius, 14 * unit);
    for (int i = 0; i < faults->count; i++) {
        if (!faults->list[i].has_cell)
            continue;
        Point at = point_of_cell(faults->list[i].cell);
        draw_ring(list, at, radius + weight * 0.1F, weight * 0.4F, COLOUR_WHITE);
        draw_ring(list, at, radius, weight * 0.2F, COLOUR_FAULT);
        marks_draw_number(list, i + 1, (Point){at.x + radius * 0.9F, at.y - radius * 0.9F},
                          16 * unit);
    }
}

void marks_draw_idle_spots(DrawList *list, const PlaytestResult *result) {
    for (int i = 0; i < result->idle_spot_count; i++) {
        Point at = point_of_cell(result->idle_spots[i]);
        draw_box(list, (Box){at.x - 6, at.y - 6, 12, 12}, 3, COLOUR_TEXT);
        draw_text(list, "z", at, 11, ALIGN_CENTRE, 0, COLOUR_PANEL);
    }
}

/* The standard maze is a third of the way along, and no maze reaches the end. */
static float gauge_share(double difficulty) {
    return (float)(difficulty / (difficulty + 2));
}

void marks_draw_gauge(DrawList *list, double difficulty, Box box) {
    float share = gauge_share(difficulty), standard = gauge_share(1);
    Colour colour = share < standard
                        ? colour_mix(COLOUR_EASY, COLOUR_ACCENT, share / standard)
                        : colour_mix(COLOUR_ACCENT, COLOUR_FAULT, (share - standard) / standard);
    draw_box(list, box_inset(box, -1), box.height / 2 + 1, COLOUR_WATER);
    draw_box(list, (Box){box.x, box.y, fmaxf(box.height, box.width * share), box.height},
             box.height / 2, colour);
    draw_box(list, (Box){box.x + box.width * standard, box.y - 2, 1.5F, box.height + 4}, 0,
             COLOUR_TEXT);
}

static void append_share(Buffer *words, const char *what, int count, int games) {
    buffer_printf(words, "%s %d%%", what, games ? (100 * count + games / 2) / games : 0);
}

static void describe_games(Buffer *words, const Rating *rating) {
    const PlaytestTally *casual = &rating->casual, *bot = &rating->bot;
    append_share(words, "Cleared: casual", casual->cleared, casual->games);
    if (casual->cleared)
        buffer_printf(words, " in %.0f s", playtest_seconds_to_clear(casual));
    append_share(words, ", bot", bot->cleared, bot->games);
    if (rating->has_par)
        append_share(words, " · bot's par", bot->within_par, bot->games);
    if (rating->has_feat)
        append_share(words, " · bot's feat", bot->feats, bot->games);
    if (casual->unfinished + bot->unfinished)
        buffer_printf(words, " · %d cut short", casual->unfinished + bot->unfinished);
}

void marks_draw_rating(DrawList *list, const Rating *rating, Box box) {
    enum { TEXT = 13, FIGURE_WIDTH = 106, GAUGE_WIDTH = 96, GAP = 10 };
    Box first = box_take_top(&box, box.height / 2);
    char text[80];
    snprintf(text, sizeof text, rating->has_difficulty ? "Difficulty %.2f" : "Difficulty…",
             rating->difficulty);
    draw_line_in(list, text, box_take_left(&first, FIGURE_WIDTH), TEXT_SMALL, ALIGN_LEFT,
                 COLOUR_TEXT);
    marks_draw_gauge(list, rating->difficulty,
                     box_centred(box_take_left(&first, GAUGE_WIDTH), GAUGE_WIDTH, 7));
    box_take_left(&first, GAP);
    bool warns = rating->progress >= 1 && rating->idle_spots > 0;
    if (rating->progress < 1)
        snprintf(text, sizeof text, "Playtesting… %d%%", (int)(rating->progress * 100));
    else if (warns)
        snprintf(text, sizeof text, "A crab can idle for ever in %d %s", rating->idle_spots,
                 rating->idle_spots == 1 ? "spot" : "spots");
    else
        snprintf(text, sizeof text, "The standard maze is 1");
    draw_line_in(list, text, first, TEXT, ALIGN_LEFT, warns ? COLOUR_ALERT : COLOUR_TEXT_DIM);

    Buffer words = {0};
    if (rating->has_difficulty)
        describe_games(&words, rating);
    draw_line_in(list, buffer_text(&words).start, box, TEXT, ALIGN_LEFT, COLOUR_TEXT_DIM);
    buffer_free(&words);
}
