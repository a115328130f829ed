/* The plan of the left half of a maze: a lattice of channels with a tile of rock in each mesh.
 * Closing a channel fuses the tiles on its two sides into one larger rock. */
#pragma once

#include "core/random.h"
#include "maze/grid.h"

enum { MOST_LINES = MAZE_MAX_SIDE / 2 + 1 };

/* The columns, or the rows, that channels run along. */
typedef struct {
    int at[MOST_LINES];
    int count;
} Lines;

/* A crossing of two lines, and the tile below and to the right of it. The tiles of the last column
 * straddle the mirror's axis. */
typedef struct {
    Ways ways;
    bool is_mouth;
    int rock;    /* the index of a tile of the same rock; its own in the tile that stands for it */
    int tiles;   /* of that rock, in the tile that stands for it; its mirror image is left out */
    int on_axis; /* how many of those straddle the axis */
    bool is_fixed; /* the den, or a part of the shore: it fuses with nothing */
} Mesh;

typedef struct {
    Random *random;
    Lines columns, rows;
    Mesh *meshes;
    int den_row;  /* the den fills the last two tiles below this line */
    int crab_row; /* the crab starts where this line crosses the axis */
    bool door_faces_down;
} Plan;

/* Release it with free(plan.meshes). */
Plan plan_make(Random *random, int width, int height);

static inline Mesh *plan_mesh(const Plan *plan, Cell at) {
    return &plan->meshes[at.row * plan->columns.count + at.column];
}
