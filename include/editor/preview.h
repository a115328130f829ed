/* Shows a maze's file whole, to somebody who is typing it in another window: its faults in place,
 * or its difficulty as that fills in. A press or a click closes it. */
#pragma once

#include "app/app.h"

typedef struct {
    const char *path;
    int rules;          /* for its playtest, unless the maze has its own */
    const char *onward; /* what a press does, for the hints; it must outlive the screen */

    /* Called as it closes, with whether that was by going back. */
    void (*closed)(void *context, bool went_back);
    void *context;
} Preview;

/* It takes the place of any preview that is on top. */
void preview_open(App *app, const Preview *preview);
