/* How a pilot finds its way to what is worth going to. */
#pragma once

#include "aims.h"

/* A new chart is all zero, but for its taste. */
typedef struct {
    Taste taste;
    int crab; /* its index */
    Flood near;
    Search far;        /* from all that it aims at, for when none of it is near */
    uint64_t far_maze; /* the content_hash of its maze */
    int far_progress;  /* when it was made; 0 if it is of no use */
    Moment far_moment;
    Aim far_aim;
    uint32_t next_tick; /* of the game that it follows */
    int progress, nearest;
    int hunger;    /* ticks since the level got on, or the crab came nearer its aim than before */
    bool is_eager; /* its latest survey was for something other than a plain pearl */
} Chart;

/* Call it on every tick of the real game. Returns false, and forgets all, unless this is a tick of
 * play that follows the last one seen. */
bool chart_follow(Chart *chart, const Game *game, const Maze *maze, const Crab *crab);

/* In the real game: a lure, or else the nearest of its aims, or a conch that it has a claw for. */
Spot chart_survey(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook);

/* The same for a copy of the game surveyed last. Far things are taken to be where they were. */
Spot chart_guess(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook);

/* Its work so far, in steps of a game. */
static inline uint64_t chart_effort(const Chart *chart) {
    enum { VISITS_A_STEP = 4 };
    return (flood_visits(&chart->near) + chart->far.visits) / VISITS_A_STEP;
}

void chart_free(Chart *chart);
