#include "standings.h"

#include "game/sprites.h"
#include "ui/theme.h"

enum { ROW_HEIGHT = 46, FOOT = 8, CRAB_WIDTH = 54, FIGURE_WIDTH = 116, PADDING = 12 };

void standings_headline(const Play *play, char *text, size_t capacity) {
    const Game *game = &play->timeline.game;
    int leader = game_leader(game);
    if (game->options.mode == MODE_TOGETHER || game_player_count(game) == 1)
        snprintf(text, capacity, "Washed up!");
    else if (leader == NOBODY)
        snprintf(text, capacity, "A draw!");
    else
        snprintf(text, capacity, "%s wins!", play->seat_names[leader].text);
}

float standings_height(const Game *game) {
    return (float)(game_player_count(game) * ROW_HEIGHT + FOOT);
}

static bool goes_by_pearls(const Game *game) {
    return game->options.mode == MODE_RACE || game->options.mode == MODE_TOGETHER;
}

static bool is_ahead(const Game *game, const Player *a, const Player *b) {
    return goes_by_pearls(game) && a->pearls != b->pearls ? a->pearls > b->pearls
                                                          : a->score > b->score;
}

static int row_of(const Game *game, int player) {
    const Player *own = &game->players[player];
    int row = 0;
    for (const Player *other = game->players; other < game->players + game_player_count(game);
         other++)
        row += other < own ? !is_ahead(game, own, other) : is_ahead(game, other, own);
    return row;
}

static void add_count(Buffer *text, int count, const char *one, const char *many) {
    buffer_printf(text, "%s%d %s", text->size ? ", " : "", count, count == 1 ? one : many);
}

static void describe(const Game *game, int index, Buffer *figure, Buffer *deeds) {
    const Player *player = &game->players[index];
    add_count(goes_by_pearls(game) ? figure : deeds, player->pearls, "pearl", "pearls");
    if (game->options.mode != MODE_TOGETHER)
        add_count(goes_by_pearls(game) ? deeds : figure, player->score, "point", "points");
    if (game->options.mode == MODE_HUNT)
        add_count(deeds, player->catches, "catch", "catches");
    else
        add_count(deeds, player->bumps, "bump", "bumps");
    if (game->options.mode == MODE_TOGETHER)
        add_count(deeds, player->rescues, "rescue", "rescues");
    if (game->options.mode == MODE_SOLO)
        buffer_printf(deeds, ", level %d", game_board_of(game, index)->level);
}

static void draw_row(const Play *play, DrawList *list, int player, Box box) {
    const Game *game = &play->timeline.game;
    bool wins = game->options.mode != MODE_TOGETHER && game_leader(game) == player;
    Buffer figure = {0}, deeds = {0};
    describe(game, player, &figure, &deeds);
    draw_box(list, box_inset(box, 2), 12,
             colour_mix(COLOUR_PANEL, COLOUR_WATER, wins ? 0.85F : 0.3F));
    draw_sprite(list, crab_sprite(player, wins ? CRAB_CHEERING : CRAB_SCUTTLING), 0,
                box_centre(box_take_left(&box, CRAB_WIDTH)), ROW_HEIGHT - 6, 0, COLOUR_WHITE);
    float middle = box_centre(box).y;
    float width = box.width - FIGURE_WIDTH - PADDING;
    Colour ink = wins ? COLOUR_ACCENT : COLOUR_TEXT;
    draw_text(list, play->seat_names[player].text, (Point){box.x, middle - 8}, TEXT_BODY,
              ALIGN_LEFT, width, ink);
    draw_text(list, deeds.bytes, (Point){box.x, middle + 10}, TEXT_SMALL - 1, ALIGN_LEFT, width,
              COLOUR_TEXT_DIM);
    draw_text(list, figure.bytes, (Point){box.x + box.width - PADDING, middle}, TEXT_BODY,
              ALIGN_RIGHT, FIGURE_WIDTH, ink);
    buffer_free(&figure);
    buffer_free(&deeds);
}

void standings_draw(const Play *play, DrawList *list, Box box) {
    const Game *game = &play->timeline.game;
    for (int player = 0; player < game_player_count(game); player++)
        draw_row(play, list, player,
                 (Box){box.x, box.y + (float)(row_of(game, player) * ROW_HEIGHT), box.width,
                       ROW_HEIGHT});
}
