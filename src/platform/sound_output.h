/* The sound device, open only while it is needed and there. An open one wakes a thread 43 times a
 * second, even to play silence. */
#pragma once

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdbool.h>

typedef struct {
    Mix_EffectFunc_t finish; /* gets each buffer, 16-bit mono, once the channels are mixed */
    void *context;
    bool started, open;
    double now, needed_at;
    double retry_at, retry_wait; /* no device is tried before then */
    SDL_atomic_t vanished, appeared;
} SoundOutput;

void sound_output_start(SoundOutput *output, Mix_EffectFunc_t finish, void *context, double now);
void sound_output_stop(SoundOutput *output);

/* Opens the device at once if it was only resting. Returns whether it is open. */
bool sound_output_wake(SoundOutput *output);

void sound_output_tend(SoundOutput *output, double now, bool needed);
