/* Which ways are open to this mover now. Crabs, hunters, searches and computer players all ask
 * here. The Maze is constant; the Moment comes from the Game. */
#pragma once

#include "maze/maze.h"

/* The part of maze_open_ways() for a node that is gated. */
Ways maze_narrow_ways(const Maze *maze, NodeId node, Ways ways, Mover mover, Moment now,
                      Direction facing);

/* For one who has come to a node going `facing`, which may be DIR_NONE. Nobody goes against a rill
 * or onto a shut cell, and only a bubble goes into the den. One who is on a cell as it shuts may
 * finish crossing its kind, and turns back only if there is no way on. It may be none at all. */
static inline Ways maze_open_ways(const Maze *maze, NodeId node, Mover mover, Moment now,
                                  Direction facing) {
    const PathNode *here = &maze->nodes[node];
    Ways ways = mover == MOVER_BUBBLE || here->in_den ? here->passages : here->channels;
    return here->is_gated ? maze_narrow_ways(maze, node, ways, mover, now, facing) : ways;
}

/* The same from the middle of any open cell, by its index. */
static inline Ways maze_open_cell_ways(const Maze *maze, int index, Mover mover, Moment now) {
    const MazeCell *cell = &maze->cells[index];
    return cell->node == NO_NODE ? cell->joins
                                 : maze_open_ways(maze, cell->node, mover, now, DIR_NONE);
}

/* Whether one who has left `node` this way may turn round before the next. */
bool maze_may_turn_back(const Maze *maze, NodeId node, Direction way, Mover mover, Moment now);
