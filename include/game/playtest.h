/* Rates a maze by having the casual player and the bot play level 1 of it. The work is counted in
 * steps of a game, never in time, so the result is the same however it is sliced.
 *
 *     Playtest *test = playtest_start(&course, &standard, &(PlaytestOptions){0});
 *     while (playtest_advance(test, PLAYTEST_SLICE))
 *         show_progress(playtest_progress(test));
 *     show_result(playtest_result(test));
 *     playtest_free(test);
 */
#pragma once

#include "game/game.h"

enum {
    PLAYTEST_MAX_GAMES = 100000,
    PLAYTEST_BUDGET = 100000000, /* a few seconds' worth of steps */
    PLAYTEST_SLICE = 20000,      /* a few milliseconds' worth */
};

/* All zero gives the usual test. */
typedef struct {
    int games;     /* for each player; 0 for as many as the budget allows */
    int rules;     /* a RulesId */
    uint64_t seed; /* of the first game; the others count up */
    int budget;    /* in steps; 0 for PLAYTEST_BUDGET */
} PlaytestOptions;

/* One player's games, each with three lives. */
typedef struct {
    int games;
    int cleared, lost, unfinished; /* add up to `games`; an unfinished game was cut short */
    int lives_lost;
    int64_t pearls;      /* gathered */
    int64_t clear_ticks; /* of play, in the games that were cleared */
} PlaytestTally;

typedef struct {
    PlaytestTally casual, bot;

    /* The lives that the casual player loses for a whole maze's worth of pearls. */
    double danger;
    /* Its danger over the reference maze's: 1 is as hard, and 2 costs twice the lives. */
    double difficulty;
    bool has_difficulty; /* false without a reference, or with one in which nobody is caught */

    int dead_end_count;
    Cell *dead_ends; /* where the crab has only the way back, row by row */

    int width, height;
    int *catches;     /* of both players, for each cell, row by row */
    int most_catches; /* in one cell */
} PlaytestResult;

typedef struct Playtest Playtest;

/* Tests the first maze of `course`. `reference` holds the standard maze, or is NULL. The test
 * keeps its own copy of each. */
Playtest *playtest_start(Course *course, Course *reference, const PlaytestOptions *options);

/* Does about this many steps of work. Returns whether any is left. */
bool playtest_advance(Playtest *test, int steps);

/* From 0 to 1. It never goes back. */
double playtest_progress(const Playtest *test);

/* Of the games played so far. It lasts as long as the test does. */
const PlaytestResult *playtest_result(const Playtest *test);

/* It may be NULL, or unfinished. */
void playtest_free(Playtest *test);

/* From 0 to 1, of all its games; 0 if it has played none. */
double playtest_share_cleared(const PlaytestTally *tally);

/* The mean over the games that were cleared; 0 if there are none. */
double playtest_seconds_to_clear(const PlaytestTally *tally);
