/* What the bot prizes under the `wild` rules, and when it presses its two buttons. */
#pragma once

#include "aims.h"
#include "game/pilot.h"

/* What each thing is worth to it for now, in pearls. */
typedef struct {
    int pearl, bump, rescue, clear, streak_fall;
    int deeds[DEED_COUNT];
    GameEvents dreads; /* as bad as being caught a little later */
    bool dares;        /* it digs in under any hunter that it meets */
} Values;

Taste bot_taste(unsigned quirks);
Values bot_values(const Game *game, const Maze *maze, const Crab *crab, unsigned quirks);

/* Of all that the crab has done so far. */
int values_total(const Values *values, const Game *game, const Crab *crab);

/* In a tunnel, a hunter on the far side of the pool may be next to the crab. */
bool hunter_is_near(const Hunter *hunter, const Crab *crab, Fixed range);

/* Steers this way, but for digging in as a hunter comes, and staying down until it has passed. */
Input daring_input(const Game *game, const Maze *maze, const Crab *crab, Direction way);

/* Whether a conch blown now, and not for safety, would be well spent. */
bool blow_would_pay(const Game *game, const Maze *maze, const Crab *crab);
