#include "sound_output.h"

#include "music/block.h"

#include <math.h>

enum { BUFFER_SAMPLES = 8 * BLOCK }; /* 23 ms */

static const double idle_seconds = 2, first_retry_seconds = 0.5, last_retry_seconds = 16;

/* On any thread. */
static int watch_devices(void *context, SDL_Event *event) {
    SoundOutput *output = context;
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture)
        SDL_AtomicSet(&output->vanished, true);
    else if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture)
        SDL_AtomicSet(&output->appeared, true);
    return 0;
}

static void close_device(SoundOutput *output) {
    if (output->open)
        Mix_CloseAudio();
    output->open = false;
}

static void try_later(SoundOutput *output) {
    output->retry_at = output->now + output->retry_wait;
    output->retry_wait = fmin(2 * output->retry_wait, last_retry_seconds);
}

bool sound_output_wake(SoundOutput *output) {
    output->needed_at = output->now;
    if (output->open || !output->started || output->now < output->retry_at)
        return output->open;
    output->open = Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0;
    SDL_AtomicSet(&output->appeared, false);
    if (output->open) {
        Mix_RegisterEffect(MIX_CHANNEL_POST, output->finish, NULL, output->context);
        output->retry_wait = first_retry_seconds;
    } else {
        try_later(output);
    }
    return output->open;
}

void sound_output_start(SoundOutput *output, Mix_EffectFunc_t finish, void *context, double now) {
    output->finish = finish;
    output->context = context;
    output->now = now;
    output->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_AddEventWatch(watch_devices, output);
    /* A machine that has had no device is not asked again until one appears: ALSA fills the
     * terminal with complaints at each try. */
    output->retry_wait = INFINITY;
    sound_output_wake(output);
}

void sound_output_stop(SoundOutput *output) {
    close_device(output);
    SDL_DelEventWatch(watch_devices, output);
}

void sound_output_tend(SoundOutput *output, double now, bool needed) {
    output->now = now;
    if (SDL_AtomicSet(&output->vanished, false) && output->open) {
        close_device(output);
        try_later(output);
    }
    if (SDL_AtomicSet(&output->appeared, false))
        output->retry_at = now;
    if (needed)
        sound_output_wake(output);
    else if (now - output->needed_at >= idle_seconds)
        close_device(output);
}
