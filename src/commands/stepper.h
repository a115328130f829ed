/* The other end of `simulate --step`: a program that is shown the game on standard output, and
 * answers on standard input. docs/own-player.md describes the lines. */
#pragma once

#include "game/game.h"
#include "game/orders.h"

typedef enum { STEPPER_TALKING, STEPPER_ENDED, STEPPER_FAILED } StepperState;

/* Set `seats` and `path`, and leave the rest zero. */
typedef struct {
    int seats;        /* it steers this many, from the first */
    const char *path; /* of the maze, or NULL */
    StepperState state;

    Order order; /* what is left of the latest */
    uint64_t line_number;
    bool follows_return;

    /* As the program knows them. */
    const Maze *maze;
    uint64_t taken[MAZE_MAX_CELLS / 64];
} Stepper;

/* Prints the maze of a game that has just started. */
void stepper_begin(Stepper *stepper, const Maze *maze);

/* Gives its seats' inputs for the next tick, asking for them if need be. Returns false at the end
 * of input, or having explained a bad line. */
bool stepper_take(Stepper *stepper, const Game *game, Course *course, Input *inputs);
