/* The card after a pool: its shells, one by one, the run's figures, and where to go next. */
#pragma once

#include "screens/play.h"
#include "store/progress.h"

typedef struct {
    const char *name; /* for a maze that has none of its own */
    Earned run;       /* what this game gave */
    Earned before;    /* what the pool had given until then */
    bool counts;      /* it was not the computer's, and the crab could be caught */

    char news[200]; /* a line or two under the figures, or empty */
    bool news_unlocks;
    char onward[MENU_TEXT_CAPACITY]; /* the row that calls `go_on`, or empty for none */
    bool (*go_on)(void *host);       /* returns whether to leave the pool */
    void *host;
} Tally;

/* Over a game that has ended. The tally is copied. */
void tally_open(Play *play, const Tally *tally);
