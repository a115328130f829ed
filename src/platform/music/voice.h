/* One note as it sounds. All zero is silence. */
#pragma once

#include "block.h"
#include "instruments.h"

/* A dying sine wave is a complex number, multiplied by the same one at each sample. With a block's
 * worth of that one's powers at hand, no sample has to wait for the one before. */
typedef struct {
    float real[BLOCK], imaginary[BLOCK];
    float block_real, block_imaginary; /* the power that spans a block */
    float x, y;
} Wave;

typedef struct {
    int wave_count;
    int layer;       /* for whoever starts it */
    int blocks_held; /* until it is released */
    float envelope, attack, release;
    Wave waves[MOST_PARTIALS];
} Voice;

/* Pitch 69 is 440 Hz, and 12 more is an octave higher. */
void voice_start(Voice *voice, const Instrument *instrument, float pitch, float level,
                 float seconds);

/* Ends the note quickly, without a click. */
void voice_damp(Voice *voice);

/* Adds its next block, at a gain that slides from `first` to `last`. */
void voice_play(Voice *voice, float *block, float first, float last);

static inline bool voice_sounds(const Voice *voice) {
    return voice->wave_count > 0;
}
