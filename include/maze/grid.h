/* Cells and the four directions. Cell (c, r) is centred at (16c, 16r) pixels. */
#pragma once

#include "core/vec2.h"

#include <stdbool.h>

enum { CELL_SIZE = 16, MAZE_MAX_SIDE = 256, MAZE_MAX_CELLS = MAZE_MAX_SIDE * MAZE_MAX_SIDE };

typedef struct {
    int16_t column, row;
} Cell;

/* In the order that breaks ties. */
typedef enum { DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT, DIR_NONE, DIR_COUNT = DIR_NONE } Direction;

/* A set of directions: bit `1 << direction` for each. */
typedef uint8_t Ways;

static inline Ways way_of(Direction direction) {
    return (Ways)(1U << direction);
}

static inline int ways_count(Ways ways) {
    return (ways & 1) + (ways >> 1 & 1) + (ways >> 2 & 1) + (ways >> 3 & 1);
}

/* The first of them in the order that breaks ties, or DIR_NONE. */
static inline Direction ways_first(Ways ways) {
    static const uint8_t FIRST[] = {DIR_NONE, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return (Direction)FIRST[ways];
}

/* DIR_NONE gives a value that is no direction. */
static inline Direction direction_opposite(Direction direction) {
    return (Direction)(direction ^ 2);
}

static inline bool direction_is_sideways(Direction direction) {
    return direction & 1;
}

/* One step that way, as columns and rows. */
static inline Cell direction_step(Direction direction) {
    static const Cell STEPS[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}, {0, 0}};
    return STEPS[direction];
}

static inline Vec2 direction_vector(Direction direction, Fixed length) {
    Cell step = direction_step(direction);
    return (Vec2){step.column * length, step.row * length};
}

static inline const char *direction_name(Direction direction) {
    static const char *const NAMES[] = {"up", "left", "down", "right", "none"};
    return NAMES[direction];
}

static inline Cell cell_next(Cell cell, Direction direction) {
    Cell step = direction_step(direction);
    return (Cell){(int16_t)(cell.column + step.column), (int16_t)(cell.row + step.row)};
}

static inline int cell_distance_squared(Cell a, Cell b) {
    return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

static inline Vec2 cell_centre(Cell cell) {
    return (Vec2){FIXED(cell.column * CELL_SIZE), FIXED(cell.row * CELL_SIZE)};
}

/* The cell that holds a point. A point in a tunnel gives a cell that is rock or off the grid. */
static inline Cell cell_at(Vec2 point) {
    enum { BIAS = 8 }; /* keeps the division away from negative numbers */
    const uint32_t shift = FIXED(BIAS * CELL_SIZE + CELL_SIZE / 2);
    return (Cell){(int16_t)((int)(((uint32_t)point.x + shift) / FIXED(CELL_SIZE)) - BIAS),
                  (int16_t)((int)(((uint32_t)point.y + shift) / FIXED(CELL_SIZE)) - BIAS)};
}
