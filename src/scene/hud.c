/* The panels above and below the pool, and the banner across it. */
#include "parts.h"

#include <stdio.h>

enum { MARGIN = 16, LABEL_SIZE = 10, FIGURE_SIZE = 19, LIVES_DRAWN = 4 };

static void draw_figure(DrawList *list, const char *label, int figure, Point at, Align align,
                        Colour colour) {
    char text[16];
    snprintf(text, sizeof text, "%d", figure);
    draw_text(list, label, (Point){at.x, at.y + 11}, LABEL_SIZE, align, 170, COLOUR_TEXT_DIM);
    draw_text(list, text, (Point){at.x, at.y + 28}, FIGURE_SIZE, align, 0, colour);
}

void hud_draw_top(DrawList *list, const Scene *scene, Box box) {
    const Game *game = scene->game;
    const Player *player = game_player(game);
    Point left = {box.x + MARGIN, box.y};
    Point middle = {box.x + box.width / 2, box.y};
    Point right = {box.x + box.width - MARGIN, box.y};
    draw_box(list, box, 14, COLOUR_PANEL);

    if (game->options.players == 1) {
        int best = int_max(scene->options->best_score, player->score);
        draw_figure(list, "Score", player->score, left, ALIGN_LEFT, COLOUR_TEXT);
        if (scene->options->shows_best)
            draw_figure(list, "Best", best, right, ALIGN_RIGHT, COLOUR_TEXT);
    } else {
        draw_figure(list, game->turn ? "Player 1" : "Player 1 ‹", game->players[0].score, left,
                    ALIGN_LEFT, game->turn ? COLOUR_TEXT_DIM : COLOUR_ACCENT);
        draw_figure(list, game->turn ? "› Player 2" : "Player 2", game->players[1].score, right,
                    ALIGN_RIGHT, game->turn ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
    }

    char level[24];
    snprintf(level, sizeof level, "Level %d", game_board(game)->level);
    const char *mode = scene->options->mode;
    draw_text(list, mode ? mode : scene->maze->name, (Point){middle.x, box.y + 11}, LABEL_SIZE,
              ALIGN_CENTRE, 190, mode ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
    draw_text(list, level, (Point){middle.x, box.y + 28}, FIGURE_SIZE, ALIGN_CENTRE, 0,
              COLOUR_TEXT);
}

static void draw_lives(DrawList *list, int lives, Point at) {
    int drawn = lives > LIVES_DRAWN ? 1 : lives;
    for (int i = 0; i < drawn; i++)
        draw_sprite(list, SPRITE_CRAB, 0, (Point){at.x + 10 + 24 * (float)i, at.y}, 22, 0,
                    COLOUR_WHITE);
    char count[16];
    snprintf(count, sizeof count, "×%d", lives);
    if (drawn < lives)
        draw_text(list, count, (Point){at.x + 26, at.y}, 14, ALIGN_LEFT, 0, COLOUR_TEXT);
}

static void draw_meter(DrawList *list, const char *label, float share, Point at, Colour colour) {
    const float width = 84;
    Box track = {at.x - width / 2, at.y + 6, width, 4};
    draw_text(list, label, (Point){at.x, at.y - 5}, 12, ALIGN_CENTRE, 0, colour);
    draw_box(list, track, 2, colour_mix(COLOUR_PANEL, COLOUR_TEXT_DIM, 0.25F));
    track.width *= share;
    draw_box(list, track, 2, colour);
}

static void draw_streak(DrawList *list, const Game *game, Point at) {
    int multiplier = game_multiplier(game, game_player(game));
    const StreakRules *rules = &game_rules(game)->streak;
    int towards_next =
        multiplier == rules->most ? rules->step : game_player(game)->streak % rules->step;
    char label[24];
    snprintf(label, sizeof label, "Streak ×%d", multiplier);
    draw_meter(list, label, (float)towards_next / (float)rules->step, at,
               multiplier > 1 ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
}

static void draw_tide(DrawList *list, const Game *game, Point at) {
    const Tide *tide = game_tide(game);
    char label[32];
    snprintf(label, sizeof label, "%sTide: %s%s", tide->current < 0 ? "← " : "", tide->name,
             tide->current > 0 ? " →" : "");
    draw_meter(list, label, (float)game->tide_ticks / (float)tide->ticks, at,
               tide->hunts ? COLOUR_ALERT : COLOUR_TEXT_DIM);
}

void hud_draw_bottom(DrawList *list, const Scene *scene, Box box) {
    const Game *game = scene->game;
    const Player *player = game_player(game);
    Point middle = {box.x + box.width / 2, box.y + box.height / 2};
    draw_box(list, box, 14, COLOUR_PANEL);
    draw_lives(list, player->lives, (Point){box.x + MARGIN, middle.y});

    bool has_tides = game_tide(game)->ticks > 0;
    draw_streak(list, game, (Point){middle.x - (has_tides ? 44 : 0), middle.y});
    if (has_tides)
        draw_tide(list, game, (Point){middle.x + 66, middle.y});

    for (int i = 0; i < MAX_CONCHES; i++) {
        Point at = {box.x + box.width - MARGIN - 10 - 27 * (float)i, middle.y};
        draw_sprite(list, SPRITE_CONCH, 0, at, 24, 0,
                    i < player->conches ? COLOUR_WHITE : 0x50508090);
    }
}

static void draw_card(DrawList *list, const char *title, const char *detail, Point at) {
    float width = detail ? 280 : 190;
    float height = detail ? 62 : 42;
    Box card = {at.x - width / 2, at.y - height / 2, width, height};
    draw_box(list, card, 16, colour_faded(COLOUR_PANEL, 0.92F));
    draw_text(list, title, (Point){at.x, card.y + 21}, 24, ALIGN_CENTRE, width - 20, COLOUR_ACCENT);
    if (detail)
        draw_text(list, detail, (Point){at.x, card.y + 46}, 12, ALIGN_CENTRE, width - 20,
                  COLOUR_TEXT);
}

void hud_draw_banner(DrawList *list, const Scene *scene, Box pool, Point crab) {
    const Game *game = scene->game;
    Point at = {pool.x + pool.width / 2, pool.y + pool.height / 2};
    /* Never over the crab: this is when the player looks for it. */
    if (crab.y > at.y - 56 && crab.y < at.y + 56)
        at.y = crab.y - 64;

    const char *hint = game->play_ticks == 0 ? scene->options->hint : NULL;
    const char *turn = game->turn ? "Player 2" : "Player 1";
    if (game_phase(game) == PHASE_READY)
        draw_card(list, game->options.players > 1 ? turn : "Claws up!", hint, at);
    else if (game_phase(game) == PHASE_CLEARED)
        draw_card(list, "Pool cleared!", NULL, at);
    else if (game_phase(game) == PHASE_OVER)
        draw_card(list, "Washed up!", "No lives left", at);
}
