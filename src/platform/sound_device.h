/* A Sound's life, which the loop sees to. */
#pragma once

#include "platform/art.h"
#include "platform/sound.h"

Sound *sound_create(const char *data_folder, NameTable names);
void sound_destroy(Sound *sound);

/* Opens the device, and plays what was asked for meanwhile. */
void sound_start(Sound *sound, double now);

/* Once a turn: closes a device that has vanished or is not needed, and opens one that is. */
void sound_tend(Sound *sound, double now, bool screen_is_moving);
