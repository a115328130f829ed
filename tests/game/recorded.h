/* Recorded games, for the tests of replays and timelines. */
#pragma once

#include "game/timeline.h"
#include "support/test.h"

/* One channel with three pearls, and no hunter: holding right clears level after level. */
extern const char SHORT_MAZE[];

Course course_of(const char *maze_text);

/* Plays and records this many ticks of random keys. */
void record_random_keys(Timeline *timeline, Random *random, int ticks);
