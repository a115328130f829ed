/* What the parts of the game share while one tick is played. It is the context of every hook. */
#pragma once

#include "game/game.h"
#include "game/sprites.h"

typedef struct {
    Game *game;
    Course *course;
    const Maze *maze;
    const RuleSet *rules;
    Board *board;
    const Input *inputs;
    Crab *crab;     /* the one in hand: it moves, blows or is met */
    Hunter *hunter; /* the one whose machine is running */
    GameEvents events;
    bool is_caught, is_cleared; /* either ends play */
    int8_t catcher;             /* a slot, or NOBODY */
} Tick;

static inline Tick tick_begin(Game *game, Course *course, const Input *inputs) {
    return (Tick){.game = game,
                  .course = course,
                  .maze = game_maze(game, course),
                  .rules = game_rules(game),
                  .board = &game->boards[game->board],
                  .inputs = inputs,
                  .crab = game->crabs};
}

/* Says that something happened, to a crab, a hunter, both or neither. It is at the hunter, or else
 * at the crab, unless the caller moves it. */
static inline GameEvent *tick_report(Tick *tick, GameEvents kind, const Crab *crab,
                                     const Hunter *hunter) {
    Game *game = tick->game;
    GameEvent *event = &game->events[game->event_count++ % EVENTS_KEPT];
    *event = (GameEvent){.kind = kind,
                         .tick = game->tick,
                         .position = hunter ? hunter->actor.position
                                     : crab ? crab->actor.position
                                            : (Vec2){0, 0},
                         .seat = (int8_t)(crab ? crab->seat : NOBODY),
                         .hunter = (int8_t)(hunter ? hunter->slot : NOBODY)};
    tick->events |= kind;
    return event;
}

/* The level that sets the speeds. */
static inline int tick_pace(const Tick *tick) {
    return tick->maze->challenge.pace ? tick->maze->challenge.pace : tick->board->level;
}

static inline Player *tick_team(const Tick *tick) {
    return &tick->game->players[tick->crab->team];
}

static inline Player *tick_player(const Tick *tick) {
    return &tick->game->players[tick->crab->player];
}

/* The crab that goes `place`th in this tick. The order is shuffled, so that ties favour no seat. */
static inline Crab *crab_in_order(Game *game, int place) {
    if (game->crab_count == 1)
        return game->crabs;
    uint32_t luck = (game->tick + (uint32_t)game->options.seed) * UINT32_C(0x9e3779b1);
    luck = (luck ^ luck >> 15) * UINT32_C(0x85ebca6b) >> 16;
    int step = luck & 1 ? place : game->crab_count - place;
    return &game->crabs[(luck / 2 + (uint32_t)step) % (uint32_t)game->crab_count];
}

/* Each slot that may hold a hunter; some may not. The usual ones are spelt out, for speed. */
static inline void for_each_slot(Tick *tick, void (*act)(Tick *, Hunter *, const void *),
                                 const void *context) {
    Game *game = tick->game;
#pragma GCC unroll 4
    for (int slot = 0; slot < USUAL_HUNTERS; slot++)
        act(tick, &game->hunters[slot], context);
    for (int slot = USUAL_HUNTERS; slot < game->hunter_count; slot++)
        act(tick, &game->hunters[slot], context);
}

static inline bool is_under_rock(const Tick *tick, const Walker *walker) {
    return walker->in_tunnel && walker_tunnel_depth(walker) > 2 * tick->rules->reach.body;
}

/* In whole multiples of the rest speed, so that no last step to a node is too small to be made. */
static inline Fixed speed_per_tick(int pixels_a_second) {
    enum { GRAIN = RIGID_BODY_REST_SPEED };
    return (PER_SECOND(pixels_a_second) + GRAIN / 2) / GRAIN * GRAIN;
}

/* crab.c. These, and all below that take no crab, are about the tick's. */
void crab_reset(Tick *tick);
void crab_update(Tick *tick);
void crab_blow(Tick *tick);
void crab_dress(Crab *crab, CrabPose pose);
void crab_dress_for_walking(const Game *game, Crab *crab);

/* crab_states.c */
void crab_start_machine(Tick *tick);
void crab_put_in_state(Tick *tick, Crab *crab, CrabState state);
void crab_run_machine(Tick *tick);

/* hunter.c */
void hunters_reset(Tick *tick);
void hunters_obey_seats(Tick *tick);
void hunters_update(Tick *tick);
void hunters_feel_tide(Tick *tick);
void hunter_put_in_state(Tick *tick, Hunter *hunter, HunterState state);
void hunters_set_speeds(Tick *tick);

/* meetings.c */
void conch_sound(Tick *tick);
void crab_meet_hunters(Tick *tick);
void crab_dig_out_friends(Tick *tick);

/* modes.c: who steers what, what a catch means, and what comes after a life or a level. */
void mode_seat(Tick *tick);
void mode_catch(Tick *tick, const Hunter *hunter);
bool mode_goes_on(const Game *game);
void mode_move_on(Tick *tick);

/* items.c */
void board_refill(Board *board, const CourseMaze *level);
void items_take(Tick *tick);
void treasure_update(Tick *tick);

/* wave.c */
void wave_wash_if_due(Tick *tick);

/* goal.c */
void goal_begin(Tick *tick);
bool goal_is_only_pearls(const Tick *tick);

/* Whether the level is done, after moving on from any goal that has been met. */
bool goal_is_met(Tick *tick);

/* hatchlings.c */
void brood_reset(Tick *tick);
void brood_update(Tick *tick);

/* score.c. A prize takes the multiplier and adds to the streak, where the rules say so. Each
 * returns the points that it gave. */
int score_add(Tick *tick, int points);
int score_pearl(Tick *tick);
int score_prize(Tick *tick, int points);
void streak_fall(Tick *tick);
void streak_end(Tick *tick);

/* water.c */
void water_reset(Tick *tick);
void water_update(Tick *tick);

/* The distance that an actor goes in this tick, once the cell under it and the water's forces have
 * had their say. `haste` is a percentage to add to its pace. */
Fixed water_carry(const Tick *tick, Actor *actor, Direction facing, Mover mover, Fixed pace,
                  int haste);
