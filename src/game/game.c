/* The game's phases, as a state machine. */
#include "game/sprites.h"
#include "tick.h"

#include <assert.h>
#include <string.h>

enum {
    READY_TICKS = TICKS_PER_SECOND * 3 / 2,
    CAUGHT_TICKS = TICKS_PER_SECOND * 3 / 2,
    CLEARED_TICKS = TICKS_PER_SECOND * 2,
};

static const DrawComponent BURROWING =
    ANIMATION_LOOK(ORDER_CRAB, SPRITE_CRAB_CAUGHT, CREATURE_SIZE, 8, 10, true);
static const DrawComponent CHEERING =
    ANIMATION_LOOK(ORDER_CRAB, SPRITE_CRAB_CHEER, CREATURE_SIZE, 2, 15, false);

static FSMStatus wait_for(const Tick *tick, uint32_t ticks) {
    return tick->game->phase.ticks < ticks ? FSM_RUNNING : FSM_FINISHED;
}

static void ready_start(void *context) {
    Tick *tick = context;
    Game *game = tick->game;
    tick->player = &game->players[game->turn];
    tick->maze = game_maze(game, tick->course);
    game->treasure = (Actor){0};
    game->streak = game->streak_ticks = game->bumps = 0;
    memset(game->popups, 0, sizeof game->popups);
    water_reset(game);
    crab_reset(tick);
    hunters_reset(tick);
    tick->events |= GAME_READY;
}

static FSMStatus ready_update(void *context) {
    Tick *tick = context;
    crab_listen(&tick->game->crab, tick->input.steer);
    return wait_for(tick, READY_TICKS);
}

static FSMStatus play_update(void *context) {
    Tick *tick = context;
    tick->game->play_ticks++;
    water_update(tick);
    crab_update(tick);
    items_update(tick);
    if (tick->input.blow && !tick->game->crab.blow_ticks)
        crab_blow(tick);
    hunters_update(tick);
    hunters_meet_crab(tick);
    return tick->caught || tick->player->pearls_left == 0 ? FSM_FINISHED : FSM_RUNNING;
}

static void play_exit(void *context) {
    Game *game = ((Tick *)context)->game;
    game->crab.actor.state = ACTOR_PAUSED;
    game->crab.blow_ticks = 0;
    for (int i = 0; i < HUNTER_COUNT; i++)
        if (hunter_plays(&game->hunters[i]))
            game->hunters[i].actor.state = ACTOR_PAUSED;
}

static void caught_start(void *context) {
    Tick *tick = context;
    tick->game->crab.actor.look = BURROWING;
    tick->player->lives--;
    tick->events |= GAME_CAUGHT;
}

static FSMStatus caught_update(void *context) {
    return wait_for(context, CAUGHT_TICKS);
}

static void caught_exit(void *context) {
    Game *game = ((Tick *)context)->game;
    int other = (game->turn + 1) % game->options.players;
    if (game->players[other].lives > 0)
        game->turn = other;
}

static void cleared_start(void *context) {
    Tick *tick = context;
    tick->game->crab.actor.look = CHEERING;
    tick->player->levels_cleared++;
    tick->events |= GAME_CLEARED;
}

static FSMStatus cleared_update(void *context) {
    return wait_for(context, CLEARED_TICKS);
}

static void cleared_exit(void *context) {
    Tick *tick = context;
    tick->player->level = int_min(tick->player->level + 1, MAX_LEVEL);
    items_refill(tick->player, course_find(tick->course, tick->player->level));
}

static void over_start(void *context) {
    Tick *tick = context;
    tick->game->crab.actor.look.kind = LOOK_HIDDEN;
    tick->events |= GAME_OVER;
}

static bool is_cleared(const void *context) {
    return ((const Tick *)context)->player->pearls_left == 0;
}

static bool has_lives_left(const void *context) {
    const Player *players = ((const Tick *)context)->game->players;
    return players[0].lives + players[1].lives > 0;
}

static const FSMState *const PHASES[PHASE_COUNT] = {
    [PHASE_READY] = &(const FSMState){"ready", ready_start, ready_update, NULL},
    [PHASE_PLAY] = &(const FSMState){"play", NULL, play_update, play_exit},
    [PHASE_CAUGHT] = &(const FSMState){"caught", caught_start, caught_update, caught_exit},
    [PHASE_CLEARED] = &(const FSMState){"cleared", cleared_start, cleared_update, cleared_exit},
    [PHASE_OVER] = &(const FSMState){"over", over_start, NULL, NULL},
};

static const FSMTransition TRANSITIONS[] = {
    {PHASE_READY, NULL, PHASE_PLAY},  {PHASE_PLAY, is_cleared, PHASE_CLEARED},
    {PHASE_PLAY, NULL, PHASE_CAUGHT}, {PHASE_CAUGHT, has_lives_left, PHASE_READY},
    {PHASE_CAUGHT, NULL, PHASE_OVER}, {PHASE_CLEARED, NULL, PHASE_READY},
};

static const FSMachine MACHINE = {PHASES, COUNT_OF(PHASES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

const char *phase_name(Phase phase) {
    return PHASES[phase]->name;
}

GameOptions game_default_options(void) {
    return (GameOptions){.seed = 1,
                         .rules = RULES_CALM,
                         .level = 1,
                         .lives = 3,
                         .players = 1,
                         .minds = {MIND_DEFAULT, MIND_DEFAULT, MIND_DEFAULT, MIND_DEFAULT}};
}

void game_start(Game *game, Course *course, const GameOptions *options) {
    assert(options->players >= 1 && options->players <= MAX_PLAYERS);
    assert(options->lives >= 1 && options->lives <= MAX_LIVES);
    assert(options->level >= 1 && options->level <= MAX_LEVEL);
    GameOptions kept = *options; /* it may be the game's own */
    memset(game, 0, sizeof *game);
    game->options = kept;
    game->random = (Random){kept.seed};
    for (Player *player = game->players; player < game->players + kept.players; player++) {
        player->lives = kept.lives;
        player->level = kept.level;
        items_refill(player, course_find(course, kept.level));
    }
    Tick tick = tick_begin(game, course, NO_INPUT);
    fsm_start(&game->phase, &MACHINE, PHASE_READY, &tick);
}

GameEvents game_step(Game *game, Course *course, Input input) {
    Tick tick = tick_begin(game, course, input);
    game->tick++;
    fsm_update(&game->phase, &MACHINE, &tick);
    return tick.events;
}
