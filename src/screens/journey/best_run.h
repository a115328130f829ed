/* The quickest clearing of a pool by so many crabs, kept as a replay and raced as an outline. */
#pragma once

#include "screens/play.h"

/* A new one is all zero. It must stay where it is. */
typedef struct {
    Course course;
    Timeline timeline;
    uint32_t ticks; /* that it took; 0 if there is none */
} BestRun;

/* Reads the best run of the pool in play, if there is one, and goes to its start. */
void best_run_load(BestRun *run, const Play *play, bool is_daily);
void best_run_free(BestRun *run);

/* Plays it on until its clock is the game's. Returns its game, or NULL once it has finished. */
const Game *best_run_follow(BestRun *run, const Game *game);

/* Keeps the game that has just cleared the pool, if it is the best. `before` is the pool's record.
 */
void best_run_keep(Play *play, bool is_daily, BestTime before);
