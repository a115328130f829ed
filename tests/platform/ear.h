/* Hears what goes to the sound device. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_sem *mixed;
    SDL_atomic_t peak, bytes;
} Ear;

bool ear_device_is_open(void);

/* The loudest sample in the next few buffers. */
int ear_listen(Ear *ear);

/* Lets any fade end first. */
bool ear_hears_silence(void);

/* Waits out any rest in the music. */
bool ear_hears_sound(void);
