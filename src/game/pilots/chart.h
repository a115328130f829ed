/* How a pilot reads the maze: where the crab can go, and how far things are, in cells. Cells are
 * given by their index. */
#pragma once

#include "game/game.h"

/* The ways that the crab can be steered in the next tick. */
typedef struct {
    Direction ways[DIR_COUNT]; /* straight on first, and back last */
    int cells[DIR_COUNT];      /* the first that each leads to */
    int count;
    int node_cell;  /* of the node that it is at, or -1 between nodes */
    Direction back; /* may be none of the ways */
} Outlook;

/* Whether the crab stands at a node, or will come to one in the next tick. */
static inline bool crab_is_at_node(const Game *game, const Crab *crab) {
    const Walker *walker = &crab->walker;
    Fixed step = game->has_forces ? crab->pace + crab->pace / 8 : game->crab_speeds[walker->facing];
    return walker->along + step >= walker->length;
}

/* `first_turn` is the direction from which the turns are listed, which breaks ties between them. */
Outlook outlook_of(const Game *game, const Crab *crab, const Maze *maze, Direction first_turn);

typedef struct {
    int cell, distance;
    Direction way; /* by which the crab sets off for it */
} Spot;

/* A search of the crab's channels, nearest cell first. A new one is all zero. */
typedef struct {
    Search search;
    const Maze *maze;
    Moment moment;
} Flood;

void flood_from_crab(Flood *flood, const Game *game, const Maze *maze, const Outlook *outlook);

/* Returns false after the last cell. */
bool flood_next(Flood *flood, Spot *spot);

/* UNREACHABLE if the search has not come to the cell. */
int flood_distance(const Flood *flood, int cell);

/* A new chart is all zero. */
typedef struct {
    int crab; /* its index */
    Flood near;
    Flood far;          /* from every pearl, for when there is none near */
    uint64_t far_maze;  /* the content_hash of its maze */
    int far_pearls;     /* how many there were; 0 if it is of no use */
    uint32_t next_tick; /* of the game that it follows */
    int pearls_left, nearest;
    int hunger; /* ticks since the crab took a pearl, or came nearer to one than before */
} Chart;

/* Call it on every tick of the real game. Returns false, and forgets all, unless this is a tick of
 * play that follows the last one seen. */
bool chart_follow(Chart *chart, const Game *game, const Maze *maze, const Crab *crab);

/* The nearest pearl, or conch that the crab has a claw for, in the real game. */
Spot chart_survey(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook);

/* The same for a copy of the game surveyed last. Far pearls are taken to be where they were. */
Spot chart_guess(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook);

/* Its work so far, in steps of a game. */
static inline uint64_t chart_effort(const Chart *chart) {
    enum { VISITS_A_STEP = 4 };
    return (chart->near.search.visits + chart->far.search.visits) / VISITS_A_STEP;
}

void chart_free(Chart *chart);
