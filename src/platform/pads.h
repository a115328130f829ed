/* The game controllers that are plugged in, each with its stick read as a d-pad. */
#pragma once

#include "platform/platform.h"

#include <SDL.h>

enum { MOST_PADS = 8 };

typedef struct {
    SDL_GameController *controller; /* NULL in a free slot */
    unsigned buttons, stick;        /* bit N is PadButton N */
} Pad;

/* Starts as all zero. */
typedef struct {
    Pad slots[MOST_PADS];
    int last_used;
    unsigned reported; /* what the program knows to be held, on any pad */
} Pads;

/* Tells the program what a controller's event means. Other events are ignored. */
void pads_handle(Pads *pads, const SDL_Event *event, const Program *program);
void pads_rumble(Pads *pads, float strength, double seconds);
void pads_close(Pads *pads);
