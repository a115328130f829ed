/* What must hold after every tick of every game. The property tests, the soak and the fuzzers share
 * it. */
#pragma once

#include "game/game.h"

/* Steps the game. Returns NULL, or which rule the step broke. */
const char *step_and_check(Game *game, Course *course, Input input);

/* Random options: either rule set, any minds, level and assists, one player or two. */
GameOptions random_options(Random *random);

/* Plays with random keys, starting again whenever the game ends. Returns as step_and_check(). */
const char *play_and_check(Course *course, const GameOptions *options, int ticks);
