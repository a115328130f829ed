/* What must hold after every tick of every game. The property tests, the soak and the fuzzers share
 * it. */
#pragma once

#include "game/game.h"

/* Steps the game. Returns NULL, or which rule the step broke. */
const char *step_and_check(Game *game, Course *course, const Input *inputs);

/* Random options: any rule set, minds, level, assists and mode, with one seat or several. */
GameOptions random_options(Random *random);

/* Changes what the seats hold, now and then. */
void press_at_random(Random *keys, Input inputs[MAX_SEATS]);

/* Plays with random keys, starting again whenever the game ends. Returns as step_and_check(). */
const char *play_and_check(Course *course, const GameOptions *options, int ticks);
