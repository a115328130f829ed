/* Effects by id, from assets/sounds/NAME.wav, and tunes by name, from assets/sounds/NAME.tune. Each
 * file is read when first played. With no device, or no such file, all of this is silent.
 *
 * The device is opened after the first frame, and opened again if it vanishes. It is closed while
 * the screen is still and silent, until the next sound. */
#pragma once

#include "core/buffer.h"

typedef struct Sound Sound;

enum { SOUND_NONE = -1 };

/* Asked for twice in one frame, an effect plays once. */
void sound_play(Sound *sound, int id);

/* An effect that suits the music: a short note of its present chord, the lowest at height 0. */
void sound_chime(Sound *sound, int height);

/* The layers of a tune, as a set of bits. */
enum {
    MUSIC_BASE = 1 << 0,   /* melody, harmony and bass */
    MUSIC_TIDE = 1 << 1,   /* the water is up */
    MUSIC_STREAK = 1 << 2, /* a streak has begun */
    MUSIC_BLAZE = 1 << 3,  /* it is near its height */
    MUSIC_DANGER = 1 << 4,
    MUSIC_DAZE = 1 << 5, /* which also makes the other layers waver */
    MUSIC_LAYER_COUNT = 6
};

typedef struct {
    const char *tune; /* NULL for the same as before */
    int layers;       /* with none, the tune fades and waits in its bar */
    bool for_menus;   /* it also waits once nothing has been pressed for MUSIC_PATIENCE seconds */
} Music;

enum { MUSIC_PATIENCE = 150 };

/* Another tune starts from its beginning; layers fade in and out, on the same beat. It is cheap to
 * say so every tick. */
void sound_set_music(Sound *sound, Music music);

/* Holds the music where it is, and ends the effects under way. New ones still play, for menus. */
void sound_pause(Sound *sound, bool paused);

/* One setting, stored in the user's folder for all the project's programs. */
typedef struct {
    int effects, music; /* percent */
    bool muted;
} Volume;

#define VOLUME_DEFAULT ((Volume){.effects = 80, .music = 80})

void sound_set_volume(Sound *sound, Volume volume);

/* As stored_file_load() and stored_file_update(). Only what has changed since `was` is written. */
Volume volume_load(const char *user_folder, Buffer *notice);
bool volume_save(const char *user_folder, Volume was, Volume now, Buffer *notice);
