/* Where a crab, or a steered hunter, can go from where it is. Cells are given by their index, and
 * distances are in cells. */
#pragma once

#include "game/game.h"

enum { TICKS_A_CELL = 10 }; /* about what a crab takes */

/* The ways that it can be steered in the next tick. */
typedef struct {
    Direction ways[DIR_COUNT]; /* straight on first, and back last */
    int cells[DIR_COUNT];      /* the first that each leads to */
    int count;
    int node_cell;  /* of the node that it is at, or -1 between nodes */
    Direction back; /* may be none of the ways */
    Ways shut;      /* those that make it stand and wait until they open */
    Mover mover;
} Outlook;

/* Whether the crab stands at a node, or will come to one in the next tick. */
static inline bool crab_is_at_node(const Game *game, const Crab *crab) {
    const Walker *walker = &crab->walker;
    Fixed step = game->has_forces ? crab->pace + crab->pace / 8 : game->crab_speeds[walker->facing];
    return walker->along + step >= walker->length;
}

static inline bool hunter_is_at_node(const Hunter *hunter) {
    return hunter->walker.along + FIXED(4) >= hunter->walker.length;
}

/* `first_turn` is the direction from which the turns are listed, which breaks ties between them. */
Outlook outlook_of(const Game *game, const Crab *crab, const Maze *maze, Direction first_turn);
Outlook outlook_of_hunter(const Game *game, const Hunter *hunter, const Maze *maze,
                          Direction first_turn);
