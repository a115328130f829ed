/* Small sums on cells and on sets of directions. */
#pragma once

#include "maze/grid.h"

static inline int joins_count(Ways ways) {
    return (ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3 & 1);
}

/* The first of them in the order that breaks ties, or DIR_NONE. */
static inline Direction joins_first(Ways ways) {
    Direction direction = DIR_UP;
    while (direction < DIR_COUNT && !(ways & way_of(direction)))
        direction++;
    return direction;
}

static inline int cell_distance_squared(Cell a, Cell b) {
    return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}
