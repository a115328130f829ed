/* Finds out what would come of steering one way, by playing copies of the game. */
#pragma once

#include "chart.h"
#include "tactics.h"

enum {
    HORIZON_TICKS = 240,
    LEG_TICKS = 14, /* a direction is held to the next node, or for this long */
    MAX_LEGS = 48,
};

/* A point on the line being tried, and the ways from it that are left. */
typedef struct {
    Game game;
    Outlook outlook;
    int tried, ticks, reversals;
    int gain, first_gain_ticks;
    int total; /* by the Values */
} Fork;

/* A new one is all zero. */
typedef struct {
    Chart chart;
    Course course; /* borrows the real one's mazes, and has its own distance map */
    const Maze *maze;
    Values values; /* under the `wild` rules */
    Game present;
    Fork forks[MAX_LEGS + 1];
    Direction first_turn;
    uint64_t steps;
} Lookahead;

typedef struct {
    int lost_ticks;  /* by how much the best line falls short of the horizon; 0 if it is safe */
    int gain;        /* for what a safe line gathers, less the wait for the first of it */
    bool met_chance; /* whether a hunter chose at random, so that another future might differ */
} Prospect;

/* Takes the game that the next calls are about. */
void lookahead_begin(Lookahead *ahead, const Game *game, const Course *course, const Maze *maze);

/* Whether this input gets the crab caught in the next tick. */
bool lookahead_is_fatal(Lookahead *ahead, Input input, uint64_t future);

/* Leaves out the hunters that are too far off to matter: a pathfinder costs more the farther it is.
 */
void lookahead_narrow(Lookahead *ahead, const Outlook *outlook);

/* Searches for a line that starts this way and lasts `horizon` ticks. `future` stands in for the
 * game's random numbers. */
Prospect lookahead_try(Lookahead *ahead, Direction way, int horizon, uint64_t future);

/* All its work so far, in steps of a game. */
uint64_t lookahead_effort(const Lookahead *ahead);

void lookahead_free(Lookahead *ahead);
