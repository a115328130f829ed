/* Mixes the loops, on the audio thread. SDL_mixer's channels can only start a sound from its
 * beginning, so they could not change one loop for another in step. All zero is silence. */
#pragma once

#include "platform/sound.h"

#include <SDL_mixer.h>

typedef struct {
    void *wanted; /* a Mix_Chunk or NULL; atomic */
    const Mix_Chunk *playing;
    Uint32 position; /* in bytes */
    int gain;        /* up to MIX_MAX_VOLUME */
} Loop;

typedef struct {
    Loop loops[SOUND_LOOPS];
    SDL_atomic_t volume; /* up to MIX_MAX_VOLUME */
    SDL_atomic_t paused;
} LoopMixer;

/* For Mix_HookMusic(), with 16-bit mono samples. */
void loop_mixer_mix(void *loop_mixer, Uint8 *stream, int size);
