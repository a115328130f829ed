/* A tune, read from its score. docs/assets.md describes the text. */
#pragma once

#include "core/buffer.h"
#include "harmony.h"

enum { TUNE_MOST_BYTES = 32768, TUNE_MOST_STEPS = 2048 };

typedef struct {
    uint16_t step, length;
    uint8_t pitch, instrument;
    uint8_t layer; /* the number of its MUSIC_ bit */
    uint8_t level; /* percent */
} Note;

typedef struct {
    int tempo;       /* steps a minute */
    int bar, length; /* in steps */
    int level, room; /* percent */
    Note *notes;     /* in order of step */
    size_t note_count, note_capacity;
    Chord chords[TUNE_MOST_STEPS]; /* for each step */
} Tune;

/* Returns NULL for a bad score, and appends the line and the reason to `error`. */
Tune *tune_read(Text score, Buffer *error);
void tune_free(Tune *tune);
