/* What differs between playing alone, in turns, together, in a hunt and in a race. */
#include "tick.h"

const Crab *game_crab_of(const Game *game, int seat) {
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (crab->seat == seat)
            return crab;
    return NULL;
}

const Hunter *game_hunter_of(const Game *game, int seat) {
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + MAX_HUNTERS; hunter++)
        if (hunter->seat == seat)
            return hunter;
    return NULL;
}

static int64_t standing_of(const Game *game, const Player *player) {
    int64_t pearls = game->options.mode == MODE_RACE ? player->pearls : 0;
    return pearls * (MAX_SCORE + 1) + player->score;
}

int game_leader(const Game *game) {
    int leader = 0;
    bool is_draw = false;
    for (int player = 1; player < game_player_count(game); player++) {
        int64_t lead =
            standing_of(game, &game->players[player]) - standing_of(game, &game->players[leader]);
        is_draw = lead == 0 || (is_draw && lead < 0);
        leader = lead > 0 ? player : leader;
    }
    return is_draw ? NOBODY : leader;
}

/* The seats after the crab's take the maze's hunters in order, and then empty slots. */
static void seat_hunters(Game *game, const Maze *maze) {
    int seated = 1;
    for (int pass = 0; pass < 2; pass++) {
        for (int slot = 0; slot < MAX_HUNTERS && seated < game->options.seats; slot++) {
            bool is_in_maze = maze->hunters[slot].start != NO_NODE;
            if (pass == 0 ? is_in_maze : !is_in_maze && slot < STEERED_HUNTERS)
                game->hunters[slot].seat = (int8_t)((game->turn + seated++) % game->options.seats);
        }
    }
}

void mode_seat(Tick *tick) {
    Game *game = tick->game;
    Mode mode = (Mode)game->options.mode;
    game->crab_count = mode == MODE_TOGETHER || mode == MODE_RACE ? game->options.seats : 1;
    for (int i = 0; i < game->crab_count; i++) {
        uint8_t player = (uint8_t)(game->turn + i);
        game->crabs[i] = (Crab){.seat = mode == MODE_SOLO ? 0 : player,
                                .player = player,
                                .team = mode == MODE_TOGETHER ? 0 : player};
    }
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        game->hunters[slot].seat = NOBODY;
    if (mode == MODE_HUNT)
        seat_hunters(game, tick->maze);
}

static bool is_last_one_up(const Tick *tick) {
    const Game *game = tick->game;
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (crab != tick->crab && crab_state(crab) != CRAB_DOWN)
            return false;
    return true;
}

static void credit(Tick *tick, const Hunter *hunter) {
    tick_player(tick)->caught++;
    tick->board->deeds[DEED_CATCHES]++;
    if (!hunter)
        return;
    tick->board->catches_by[hunter->actor.kind]++;
    if (hunter->seat == NOBODY)
        return;
    Player *catcher = &tick->game->players[hunter->seat];
    catcher->catches++;
    catcher->score = int_min(catcher->score + tick->rules->scoring.catch_by_seat, MAX_SCORE);
}

void mode_catch(Tick *tick, const Hunter *hunter) {
    const Game *game = tick->game;
    /* The last pearl clears the level even if the crab is caught in that tick. */
    if (game->options.invincible || tick->is_caught || tick->is_cleared)
        return;
    credit(tick, hunter);
    if (game->options.mode != MODE_RACE && is_last_one_up(tick)) {
        tick->is_caught = true;
        tick->catcher = (int8_t)(hunter ? hunter->slot : NOBODY);
        return;
    }
    if (game->options.mode == MODE_RACE)
        streak_end(tick);
    crab_put_in_state(tick, tick->crab, CRAB_DOWN);
    tick_report(tick, GAME_CRAB_DOWN, tick->crab, hunter)->position = tick->crab->actor.position;
}

static bool round_is_over(const Game *game) {
    return game_phase(game) == PHASE_CLEARED || game_player(game)->lives == 0;
}

bool mode_goes_on(const Game *game) {
    const GameOptions *options = &game->options;
    if (options->mode == MODE_HUNT)
        return !round_is_over(game) || game->turn + 1 < options->seats;
    if (game_phase(game) == PHASE_CLEARED)
        return !options->levels || game_player(game)->levels_cleared < options->levels;
    return game->players[0].lives > 0 || (options->players > 1 && game->players[1].lives > 0);
}

void mode_move_on(Tick *tick) {
    Game *game = tick->game;
    Board *board = tick->board;
    if (game->options.mode == MODE_HUNT) {
        if (round_is_over(game)) {
            game->turn++;
            board_refill(board, course_find(tick->course, board->level));
        }
    } else if (game_phase(game) == PHASE_CLEARED) {
        board->level = int_min(board->level + 1, MAX_LEVEL);
        board_refill(board, course_find(tick->course, board->level));
    } else if (game->options.players > 1 && game->players[1 - game->turn].lives > 0) {
        game->board = game->turn = 1 - game->turn;
    }
}
