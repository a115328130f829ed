/* Sounds by id: assets/sounds/NAME.wav, where NAME is the program's name for it. The device is
 * opened after the first frame, and each file is read when first played. With no device, or no
 * such file, all of this is silent. */
#pragma once

#include "core/buffer.h"

typedef struct Sound Sound;

enum { SOUND_NONE = -1, SOUND_LOOPS = 4 };

void sound_play(Sound *sound, int id);

/* Sets what one of the SOUND_LOOPS repeats, or SOUND_NONE. It is cheap to say so every tick. A
 * change makes no click, and between sounds of the same length it keeps the beat. */
void sound_loop(Sound *sound, int loop, int id);

/* Holds the loops where they are, and ends the sounds under way. New ones still play, for menus. */
void sound_pause(Sound *sound, bool paused);

/* One setting, stored in the user's folder for all the project's programs. */
typedef struct {
    int percent;
    bool muted;
} Volume;

#define VOLUME_DEFAULT ((Volume){.percent = 80})

void sound_set_volume(Sound *sound, Volume volume);

/* As stored_file_load() and stored_file_save(). */
Volume volume_load(const char *user_folder, Buffer *notice);
bool volume_save(const char *user_folder, Volume volume, Buffer *notice);
