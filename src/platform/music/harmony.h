/* Pitches and chords, and their names. Pitch 60 is middle C, written C4. */
#pragma once

#include "core/text.h"

enum { OCTAVE = 12 };

/* Pitch classes: C is 0, and B is 11. */
typedef struct {
    uint16_t tones; /* a bit for each */
    uint8_t bass, third, fifth;
} Chord;

/* Such as `Bb4` or `F#2`. */
bool pitch_read(Text name, int *pitch);

/* Such as `F`, `Gm7` or `C/E`. */
bool chord_read(Text name, Chord *chord);

/* The first pitch of this class that is at least `lowest`. */
int pitch_from(int lowest, int pitch_class);

/* Counts up the chord's tones from `lowest`; the first has height 0. */
int chord_tone(Chord chord, int lowest, int height);
