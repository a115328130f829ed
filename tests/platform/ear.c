#include "ear.h"

#include "core/fixed.h"

#include <SDL_mixer.h>
#include <stdlib.h>

static void hear(void *context, Uint8 *stream, int size) {
    Ear *ear = context;
    const Sint16 *samples = (const void *)stream;
    int peak = SDL_AtomicGet(&ear->peak);
    for (int i = 0; i < size / 2; i++)
        peak = int_max(peak, abs(samples[i]));
    SDL_AtomicSet(&ear->peak, peak);
    SDL_AtomicSet(&ear->bytes, size);
    SDL_SemPost(ear->mixed);
}

bool ear_device_is_open(void) {
    return Mix_QuerySpec(NULL, NULL, NULL);
}

int ear_listen(Ear *ear) {
    *ear = (Ear){.mixed = SDL_CreateSemaphore(0)};
    Mix_SetPostMix(hear, ear);
    for (int i = 0; ear_device_is_open() && i < 5; i++)
        SDL_SemWait(ear->mixed);
    Mix_SetPostMix(NULL, NULL);
    SDL_DestroySemaphore(ear->mixed);
    return SDL_AtomicGet(&ear->peak);
}

bool ear_hears_silence(void) {
    Ear ear;
    ear_listen(&ear);
    return ear_listen(&ear) == 0;
}

bool ear_hears_sound(void) {
    Ear ear;
    for (int i = 0; i < 20; i++)
        if (ear_listen(&ear) > 0)
            return true;
    return false;
}
