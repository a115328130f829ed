/* The tunes that come with the game. */
#pragma once

#include "../../src/platform/music/band.h"

enum { EVERY_LAYER = (1 << MUSIC_LAYER_COUNT) - 1 };

/* Fails the test, with the reason, if the score is refused. */
Tune *tune_of(const char *score);
Tune *shipped_tune(const char *name);

/* A band that is asked for these layers at full volume. Release it with free(). */
Band *band_playing(const Tune *tune, int layers);
