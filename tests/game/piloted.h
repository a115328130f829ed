/* Games that a pilot plays. */
#pragma once

#include "arena.h"
#include "game/pilot.h"

typedef struct {
    int catches, blows;
    uint64_t inputs;      /* a hash of them all */
    uint64_t most_effort; /* in one tick */
} Outing;

/* Fails the test unless the text is a playable maze. */
void add_maze(Course *course, const char *text);

/* Plays until the game is over, the player in play has cleared `levels`, or `ticks` have passed. */
Outing pilot_play(Pilot *pilot, Game *game, Course *course, int levels, int ticks);

/* The same for a new pilot that has the game's seed. */
Outing play_as(PilotKind kind, Arena *arena, int levels, int ticks);

/* Default options, but for the seed and for every hunter's mind, which may be NULL. */
GameOptions options_with(uint64_t seed, const char *mind);

/* Appends an open room of `floor` cells, with the crab in the middle and hunters along the top. */
void room_text(Buffer *text, int side, char floor);

enum { MINUTE = 60 * TICKS_PER_SECOND };
