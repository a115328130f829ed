/* Turns presses and releases into what is held at each tick. The newest control that is held wins,
 * and then the older one again. One that came and went between two ticks still counts for one.
 *
 * A control is the program's own number for a direction or an action, from 0 to 31. Several keys
 * and buttons may work the same one. A new Steering is all zero. */
#pragma once

#include "platform/input.h"

enum { STEERING_NONE = -1, STEERING_MOST_HELD = 16 };

typedef struct {
    int source, control;
    bool seen, released;
} HeldControl;

typedef struct {
    HeldControl held[STEERING_MOST_HELD]; /* oldest first */
    int count;
} Steering;

typedef struct {
    int newest;   /* a control, or STEERING_NONE */
    uint32_t all; /* bit N is control N */
} Steered;

/* Give it every event, with the control that its key or pad button works, or STEERING_NONE. Losing
 * the focus releases everything. */
void steering_handle(Steering *steering, const Event *event, int control);

/* Call once a tick. */
Steered steering_take(Steering *steering);

/* Keeps only what is still down: for when a game goes on after a menu. */
void steering_forget_taps(Steering *steering);
