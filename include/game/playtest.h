/* Rates a maze by having the casual player and the bot play one level of it. The work is counted in
 * steps of a game, never in time, so the result is the same however it is sliced or shared out.
 *
 *     Playtest *test = playtest_start(&course, &(PlaytestOptions){0});
 *     while (playtest_advance(test, PLAYTEST_SLICE))
 *         show_progress(playtest_progress(test));
 *     show_result(playtest_result(test));
 *     playtest_free(test);
 */
#pragma once

#include "game/game.h"

enum {
    PLAYTEST_MAX_GAMES = 100000,
    PLAYTEST_BUDGET = 84000000, /* a few seconds' worth of steps */
    PLAYTEST_SLICE = 20000,     /* a few milliseconds' worth */
};

/* All zero gives the usual test. */
typedef struct {
    int games;        /* for each player; 0 for as many as the budget allows */
    int rules;        /* a RulesId; it is `wild` anyway if the maze or the crabs need that */
    int level;        /* 0 for the first */
    int crabs;        /* who play together; 0 for one */
    const int *minds; /* as in GameOptions, or NULL for the maze's */
    uint64_t seed;    /* of the first game; the others count up */
    int budget;       /* in steps; 0 for PLAYTEST_BUDGET */
    int workers;      /* for playtest_work(); 0 for one */
} PlaytestOptions;

/* One player's games, each with three lives. */
typedef struct {
    int games;
    int cleared, lost, unfinished; /* add up to `games`; an unfinished game was cut short */
    int within_par, feats;         /* of those that were cleared */
    int lives_lost;
    double done;         /* how far they got with the goals: 1 for each whole maze's worth */
    int64_t clear_ticks; /* of play, in the games that were cleared */
} PlaytestTally;

typedef struct {
    GameOptions options; /* as the first game was played */
    PlaytestTally casual, bot;

    /* The lives that the casual player loses for a whole maze's worth of pearls, or other goals. */
    double danger;
    /* Its danger over a fixed figure for the standard maze at level 1, under the same rules: 1 is
     * as hard, and 2 costs twice the lives. */
    double difficulty;
    bool has_difficulty; /* from the end of the first game */

    int dead_end_count;
    Cell *dead_ends; /* where the crab has only the way back, row by row */

    /* Where a crab that was left alone for an hour was never caught. A maze with no hunters has
     * none, and the budget may end the search before each place to stand has been tried. */
    int idle_spot_count;
    Cell *idle_spots;
    int stands, stands_tried;

    int width, height;
    int *catches;     /* of both players, for each cell, row by row */
    int most_catches; /* in one cell */
} PlaytestResult;

typedef struct Playtest Playtest;

/* Tests the first maze of `course`, and keeps its own copy. */
Playtest *playtest_start(Course *course, const PlaytestOptions *options);

/* Does about this many steps of work for each worker. Returns whether any is left. */
bool playtest_advance(Playtest *test, int steps);

/* The two halves of playtest_advance(). The workers, from 0, may all work at once on threads of
 * their own; gather once they have all stopped. */
void playtest_work(Playtest *test, int worker, int steps);
bool playtest_gather(Playtest *test);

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
