/* The game's phases, as a state machine. */
#include "helm.h"

#include <assert.h>
#include <string.h>

static FSMStatus wait_for(const Tick *tick, int ticks) {
    return tick->game->phase.ticks < (uint32_t)ticks ? FSM_RUNNING : FSM_FINISHED;
}

static void ready_start(void *context) {
    Tick *tick = context;
    Game *game = tick->game;
    tick->board = &game->boards[game->board];
    tick->maze = game_maze(game, tick->course);
    game->treasure = (Actor){0};
    for (Player *player = game->players; player < game->players + MAX_PLAYERS; player++)
        player->streak = player->streak_ticks = player->chain = 0;
    mode_seat(tick);
    water_reset(tick);
    for (int i = game->crab_count - 1; i >= 0; i--) {
        tick->crab = &game->crabs[i];
        crab_reset(tick);
    }
    hunters_reset(tick);
    brood_reset(tick);
    goal_begin(tick);
    game->is_simple =
        game->options.seats == 1 && !tick->maze->nest_count && goal_is_only_pearls(tick);
    tick_report(tick, GAME_READY, NULL, NULL);
}

static FSMStatus ready_update(void *context) {
    Tick *tick = context;
    Game *game = tick->game;
    for (Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        helm_listen(&crab->helm, tick->inputs[crab->seat].steer, tick->rules);
    return wait_for(tick, tick->rules->timing.ready);
}

static inline void move_crab(Tick *tick) {
    crab_update(tick);
    Player *own = tick_player(tick);
    if (own->streak_ticks && --own->streak_ticks == 0)
        streak_fall(tick);
}

static void meet_others(Tick *tick) {
    crab_meet_hunters(tick);
    if (tick->game->options.mode == MODE_TOGETHER)
        crab_dig_out_friends(tick);
}

/* After a catch, the tick's crab is left as the one that was caught. */
SELDOM static void for_each_crab(Tick *tick, void (*act)(Tick *tick)) {
    for (int place = 0; place < tick->game->crab_count && !tick->is_caught; place++) {
        tick->crab = crab_in_order(tick->game, place);
        act(tick);
    }
}

/* `is_simple` is a constant at each call, so that the usual game skips what it lacks for free. */
static inline FSMStatus play(Tick *tick, bool is_simple) {
    Game *game = tick->game;
    game->play_ticks++;
    tick->board->play_ticks++;
    water_update(tick);
    if (is_simple)
        move_crab(tick);
    else
        for_each_crab(tick, move_crab);
    if (game->treasure.state != ACTOR_FREE)
        treasure_update(tick);
    if (!is_simple && tick->maze->nest_count)
        brood_update(tick);
    if (!is_simple && game->options.mode == MODE_HUNT)
        hunters_obey_seats(tick);
    hunters_update(tick);
    tick->is_cleared = is_simple ? tick->board->pearls_left == 0 : goal_is_met(tick);
    if (is_simple)
        crab_meet_hunters(tick);
    else
        for_each_crab(tick, meet_others);
    return tick->is_caught || tick->is_cleared ? FSM_FINISHED : FSM_RUNNING;
}

SELDOM static FSMStatus play_in_full(Tick *tick) {
    return play(tick, false);
}

FLATTENED static FSMStatus play_update(void *context) {
    Tick *tick = context;
    return tick->game->is_simple ? play(tick, true) : play_in_full(tick);
}

static void play_exit(void *context) {
    Game *game = ((Tick *)context)->game;
    for (Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        crab->actor.state = ACTOR_PAUSED;
    for (Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count; hunter++)
        if (hunter_plays(hunter))
            hunter->actor.state = ACTOR_PAUSED;
    for (int i = 0; i < MAX_HATCHLINGS; i++)
        game->brood.hatchlings[i].body.velocity = (Vec2){0, 0};
}

static void caught_start(void *context) {
    Tick *tick = context;
    crab_dress(tick->crab, CRAB_BURROWING);
    tick_team(tick)->lives--;
    const Hunter *catcher = tick->catcher == NOBODY ? NULL : &tick->game->hunters[tick->catcher];
    tick_report(tick, GAME_CAUGHT, tick->crab, catcher)->position = tick->crab->actor.position;
}

static FSMStatus caught_update(void *context) {
    return wait_for(context, ((Tick *)context)->rules->timing.caught);
}

static void cleared_start(void *context) {
    Tick *tick = context;
    Game *game = tick->game;
    for (Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++) {
        crab_dress(crab, CRAB_CHEERING);
        game->players[crab->player].levels_cleared++;
    }
    tick_report(tick, GAME_CLEARED, NULL, NULL);
}

static FSMStatus cleared_update(void *context) {
    return wait_for(context, ((Tick *)context)->rules->timing.cleared);
}

static bool goes_on(const void *context) {
    return mode_goes_on(((const Tick *)context)->game);
}

/* Of the wait after a catch or a level. A game that ends keeps its last board, to be shown. */
static void wait_exit(void *context) {
    Tick *tick = context;
    Game *game = tick->game;
    if (mode_goes_on(game))
        mode_move_on(tick);
    else
        game->is_won = game_phase(game) == PHASE_CLEARED || game->options.mode == MODE_HUNT;
}

static void over_start(void *context) {
    Tick *tick = context;
    Game *game = tick->game;
    for (Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (crab->actor.look.sprite.id == crab_sprite(crab->actor.kind, CRAB_BURROWING))
            crab->actor.look.kind = LOOK_HIDDEN;
    if (game->is_won)
        tick_report(tick, GAME_WON, NULL, NULL);
    tick_report(tick, GAME_OVER, NULL, NULL);
}

static FSMStatus over_update(void *context) {
    (void)context;
    return FSM_RUNNING;
}

static bool is_cleared(const void *context) {
    return ((const Tick *)context)->is_cleared;
}

static const FSMState *const PHASES[PHASE_COUNT] = {
    [PHASE_READY] = &(const FSMState){"ready", ready_start, ready_update, NULL},
    [PHASE_PLAY] = &(const FSMState){"play", NULL, play_update, play_exit},
    [PHASE_CAUGHT] = &(const FSMState){"caught", caught_start, caught_update, wait_exit},
    [PHASE_CLEARED] = &(const FSMState){"cleared", cleared_start, cleared_update, wait_exit},
    [PHASE_OVER] = &(const FSMState){"over", over_start, over_update, NULL},
};

static const FSMTransition TRANSITIONS[] = {
    {PHASE_READY, NULL, PHASE_PLAY},   {PHASE_PLAY, is_cleared, PHASE_CLEARED},
    {PHASE_PLAY, NULL, PHASE_CAUGHT},  {PHASE_CAUGHT, goes_on, PHASE_READY},
    {PHASE_CAUGHT, NULL, PHASE_OVER},  {PHASE_CLEARED, goes_on, PHASE_READY},
    {PHASE_CLEARED, NULL, PHASE_OVER},
};

static const FSMachine MACHINE = {PHASES, COUNT_OF(PHASES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

const char *phase_name(Phase phase) {
    return PHASES[phase]->name;
}

void game_start(Game *game, Course *course, const GameOptions *options) {
    assert(options->players >= 1 && options->players <= MAX_TURNS);
    assert(options->seats >= 1 && options->seats <= MAX_SEATS);
    assert(options->lives >= 1 && options->lives <= MAX_LIVES);
    assert(options->level >= 1 && options->level <= MAX_LEVEL);
    const CourseMaze *first = course_find(course, options->level);
    GameOptions settled = game_options_settle(*options, course); /* it may be the game's own */
    memset(game, 0, offsetof(Game, boards));
    game->options = settled;
    game->random = (Random){settled.seed};
    for (int player = 0; player < game_player_count(game); player++)
        game->players[player].lives = settled.lives;
    for (Board *board = game->boards; board < game->boards + MAX_TURNS; board++) {
        board->level = settled.level;
        board_refill(board, first);
    }
    Tick tick = tick_begin(game, course, NO_INPUTS);
    fsm_start(&game->phase, &MACHINE, PHASE_READY, &tick);
}

GameEvents game_step(Game *game, Course *course, const Input *inputs) {
    Tick tick = tick_begin(game, course, inputs);
    game->tick++;
    fsm_run(&game->phase, &MACHINE, &tick);
    return tick.events;
}

void game_copy_for_play(Game *copy, const Game *game, const Maze *maze) {
    memcpy(copy, game, offsetof(Game, crabs) + (size_t)game->crab_count * sizeof(Crab));
    memcpy(copy->hunters, game->hunters,
           (size_t)int_max(game->hunter_count, USUAL_HUNTERS) * sizeof(Hunter));
    if (maze->nest_count)
        copy->brood = game->brood;
    copy->event_count = 0;
    memcpy(&copy->boards[game->board], game_board(game),
           offsetof(Board, taken) + (size_t)game_board(game)->word_count * sizeof(uint64_t));
}
