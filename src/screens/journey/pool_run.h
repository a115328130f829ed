/* The mode of play for one pool, of a journey or of the day: it is cleared once, against the clock,
 * and what it gives is stored the moment it ends. */
#pragma once

#include "tally.h"

typedef struct {
    PoolRecord record; /* with what it has given so far */
    Party party;
    uint64_t seed;    /* or 0 for any */
    bool is_practice; /* it has rewind, and gives nothing */
    const char *way_back;

    /* Fills in the tally's news and its way on, once the run is stored. */
    void (*tell)(void *host, Tally *tally);
    void *host; /* it must outlast the game */
} PoolPlan;

/* Takes over the source. The plan is copied. */
void pool_run_open(App *app, CourseSource *source, const PoolPlan *plan);

/* A menu's row for whether the best run is shown, and what changing it does. */
void outline_row_add(const App *app, Menu *menu, int id);
void outline_row_change(App *app);
