/* An instrument is a few sine waves, each dying away at its own pace. */
#pragma once

#include "core/text.h"

enum { MOST_PARTIALS = 6 };

typedef struct {
    float ratio; /* to the note's frequency */
    float level;
    float life;  /* seconds in which it falls to 1/e, at 440 Hz; 0 if it lasts */
    float shift; /* in Hz: a pair close together beats, as vibrato or chorus */
} Partial;

typedef struct {
    const char *name;
    float attack;  /* seconds to full strength */
    float release; /* seconds in which it falls to 1/e, once the note is over */
    Partial partials[MOST_PARTIALS];
} Instrument;

enum { INSTRUMENT_PEARL };

extern const Instrument INSTRUMENTS[];

/* Its row, or -1. */
int instrument_named(Text name);
