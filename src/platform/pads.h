/* The game controllers that are plugged in, each with its stick read as a d-pad. */
#pragma once

#include "pad_identity.h"
#include "platform/platform.h"

typedef struct {
    SDL_GameController *controller; /* NULL while it is unplugged */
    unsigned buttons, stick;        /* bit N is PadButton N */
    unsigned reported;              /* what the program knows to be held */
    bool repeats;
    PadButton newest_direction;
    double repeat_time;
} Pad;

/* Starts as all zero. Slot N is device N + 1. */
typedef struct {
    Pad slots[MOST_PADS];
    PadIdentity owners[MOST_PADS];
    Device last_used;
} Pads;

void pads_start(void);
void pads_close(Pads *pads);

/* Has SDL read the pads, and queue their events. */
void pads_poll(void);

/* Tells the program what a controller's event means. Other events are ignored. */
void pads_handle(Pads *pads, const SDL_Event *event, const Program *program, double now);

/* Delivers the repeats that are due, and returns whether there was any. */
bool pads_repeat(Pads *pads, const Program *program, double now);
double pads_next_repeat(const Pads *pads); /* infinite if there is none */
void pads_stop_repeating(Pads *pads);

void pads_rumble(const Pads *pads, Device device, float strength, double seconds);
const char *pads_name(const Pads *pads, Device device);
