/* Buoyherd in a window: its controls, pause, sounds and cards. */
#pragma once

#include "buoyherd/sea.h"
#include "platform/platform.h"
#include "platform/steering.h"

typedef struct {
    Platform *platform;
    const char *user_folder; /* or NULL */
    Sea sea;
    Steering steering;
    Volume volume;
    bool paused, show_colliders;
    bool show_volume; /* for a moment after it changes */
} Voyage;

/* For platform_open(). */
PlatformConfig voyage_config(const char *data_folder, WindowOptions window);

/* Begins a game, with the stored volume. The Program points at `voyage`. */
Program voyage_begin(Voyage *voyage, Platform *platform, const char *user_folder, uint64_t seed,
                     bool simple);
