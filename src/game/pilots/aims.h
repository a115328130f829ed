/* What is worth going to: the aim, however far off it is, and lures, which are worth a detour. */
#pragma once

#include "flood.h"

/* How many cells a pilot will go out of its way for each of these, under the `wild` rules. */
typedef struct {
    int dazed, stranded, oyster, treasure;
    bool heeds_feat;
} Taste;

enum { MOST_AIM_CELLS = MAX_HATCHLINGS };

/* It has no padding, so that two can be compared as bytes. */
typedef struct {
    int item; /* an Item, or ITEM_NONE */
    int kind; /* a CellKindId, or CELL_ROCK for none */
    int cell_count, cells[MOST_AIM_CELLS];
} Aim;

Aim aim_of(const Game *game, const Maze *maze, const Crab *crab, const Taste *taste);

static inline bool aim_is_at(const Aim *aim, const Game *game, const Maze *maze, int cell) {
    for (int i = 0; i < aim->cell_count; i++)
        if (aim->cells[i] == cell)
            return true;
    return (aim->item && (int)game_item(game, maze, cell) == aim->item) ||
           (aim->kind && (int)cell_kind_id(maze->cells[cell].symbol) == aim->kind);
}

typedef struct {
    struct {
        int cell, reach;
    } list[MAX_HUNTERS + 1];
    int count;
    int item_reaches[ITEM_GREAT_PEARL + 1];
    int reach;     /* the longest; 0 if there are none */
    Moment moment; /* by whose ways they are to be reached */
} Lures;

Lures lures_of(const Game *game, const Maze *maze, const Crab *crab, const Taste *taste);
bool lure_is_at(const Lures *lures, const Game *game, const Maze *maze, Spot spot);

/* Whether the maze's feat is to do more of this deed, and there is still time within par. */
bool feat_asks_for(const Game *game, const Maze *maze, Deed deed);

/* Whether it is never to do this deed, and has not been lost. */
bool feat_forbids(const Game *game, const Maze *maze, Deed deed);
