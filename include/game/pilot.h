/* A pilot plays in a person's place: it looks at the game and gives the Input for the next tick.
 * It never changes the game or draws on its random numbers, and the same kind and seed play the
 * same game in the same way. docs/players.md describes each kind.
 *
 *     Pilot pilot = pilot_make(PILOT_BOT, options.seed);
 *     while (game_phase(&game) != PHASE_OVER) {
 *         Input input = pilot_input(&pilot, &game, &course);
 *         game_step(&game, &course, &input);
 *     }
 *     pilot_free(&pilot);
 */
#pragma once

#include "game/game.h"

typedef enum {
    PILOT_IDLE,
    PILOT_RANDOM, /* holds a new random direction every 8 ticks */
    PILOT_CASUAL, /* a fair beginner */
    PILOT_BOT,    /* looks ahead, and is seldom caught */
    PILOT_SCRIPT, /* has no name: see pilot_parse_script() */
} PilotKind;

/* Ways in which the bot can be made to play worse, to measure what a choice is worth. */
enum {
    BOT_HOARDS = 1 << 0,       /* it blows a conch only to save itself */
    BOT_IGNORES_TIDE = 1 << 1, /* it sets no store by oysters or stranded hunters */
};

enum { SCRIPT_MAX_STEPS = 100000 };

/* One that is all zero is idle. Do not copy one: it owns its `memory`. */
typedef struct {
    PilotKind kind;
    int seat;
    unsigned quirks; /* a set of the above, under the `wild` rules */
    Random random;
    Input held;
    uint32_t held_ticks; /* for which it gives `held` again without thinking */
    uint64_t effort;     /* its thinking so far, counted in steps of a game */
    void *memory;
} Pilot;

/* "idle", "random", "casual" and "bot", then NULL. */
const char *pilot_name(int kind);

/* The kind with this name, or -1. */
int pilot_find(Text name);

/* For any kind that has a name. Make a new pilot for each game, and one for each seat. */
Pilot pilot_make_for_seat(PilotKind kind, uint64_t seed, int seat);

static inline Pilot pilot_make(PilotKind kind, uint64_t seed) {
    return pilot_make_for_seat(kind, seed, 0);
}

/* Applies one word of a script to an input. Returns false if it is not an action. */
bool input_press(Input *input, Text action);
#define INPUT_ACTIONS "up, left, down, right, none, blow or dig"

/* Reads `0:left,150:up,200:none,260:blow`. A direction is held from its tick on; `blow` and
 * `dig` are one tick's press, and leave the direction held. Ticks are counted by Game.tick before
 * the step, and never go back. On failure there is nothing to free, and the reason is appended to
 * `error`. */
bool pilot_parse_script(Pilot *pilot, Text script, Buffer *error);

/* The part of pilot_input() that thinks. */
Input pilot_decide(Pilot *pilot, const Game *game, Course *course);

/* Call it once before each step. The casual player and the bot carry on if the game is rewound or
 * its course is replaced. */
static inline Input pilot_input(Pilot *pilot, const Game *game, Course *course) {
    if (pilot->held_ticks == 0)
        return pilot_decide(pilot, game, course);
    pilot->held_ticks--;
    return pilot->held;
}

void pilot_free(Pilot *pilot);
