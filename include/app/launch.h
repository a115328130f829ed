/* From the command line to the window. */
#pragma once

#include "game/game.h"
#include "platform/window_options.h"

typedef enum { OPEN_TITLE, OPEN_PLAY, OPEN_REPLAY, OPEN_EDITOR } Opening;

/* The options that the command line set. The others come from the player's settings, and the seed
 * from the clock. What is given wins for this run, and is never stored. */
enum {
    GIVEN_SEED = 1 << 0,
    GIVEN_RULES = 1 << 1,
    GIVEN_LEVEL = 1 << 2,
    GIVEN_LIVES = 1 << 3,
    GIVEN_PLAYERS = 1 << 4,
    GIVEN_MINDS = 1 << 5,
    GIVEN_AUTO_CONCH = 1 << 6,
    GIVEN_SEATS = 1 << 7,
    GIVEN_MODE = 1 << 8,
};

/* All zero opens the title screen. */
typedef struct {
    Opening opening;
    const char *path;    /* the maze or replay; NULL for the standard maze, or a new one to edit */
    bool tour, endless;  /* in place of a maze */
    GameOptions options; /* `invincible` always counts, and the rest if `given` */
    unsigned given;
    const char *pilot; /* the computer players that steer, as `bot,casual`; NULL for people */
    bool practice;
    const char *record_path; /* where to write the first game's replay, or NULL */
    bool record_replaces;    /* a file that is there */
    WindowOptions window;
} Launch;
