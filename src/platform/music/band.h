/* Plays a tune over and over, on top of the effects. It knows nothing of devices or threads. All
 * zero is silence. */
#pragma once

#include "platform/sound.h"
#include "room.h"
#include "tune.h"
#include "voice.h"

enum {
    BAND_VOICES = 40,
    BAND_CHIMES = 4,
    BAND_HEADROOM = 2, /* effects come to band_mix() this many times too quiet */
};

/* What is asked of a band. It may change at any time, and the band follows smoothly. */
typedef struct {
    int layers;
    float music_volume, chime_volume; /* 0 to 1 */
    bool paused;
} BandCue;

typedef struct {
    BandCue cue;
    const Tune *tune;
    int step;         /* the latest to be struck */
    int due;          /* the time until the next, of which a step lasts a minute's samples */
    size_t next_note; /* the first that is not yet struck */
    bool playing;
    float music_gain, chime_gain, room_gain, layer_gains[MUSIC_LAYER_COUNT];
    Room room;
    Voice chimes[BAND_CHIMES], voices[BAND_VOICES];
} Band;

/* Starts a tune, or NULL, from its beginning. The one before may then be freed. */
void band_set_tune(Band *band, const Tune *tune);

/* As sound_chime(). */
void band_chime(Band *band, int height);

/* Whether it has anything to play, or to finish. */
bool band_is_busy(const Band *band);

/* Takes the effects' samples, a whole number of blocks, and leaves the finished mix. That never
 * clips: what would pass three quarters of full scale is rounded off. */
void band_mix(Band *band, int16_t *samples, int count);
