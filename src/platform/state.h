/* What a Platform holds, shared by its three files: platform.c, loop.c and events.c. */
#pragma once

#include "pacer.h"
#include "pads.h"
#include "screen.h"
#include "touch.h"
#include "window.h"

struct Platform {
    PlatformConfig config;
    Art *art;
    Sound *sound;
    Window window;
    Screen screen;
    Pads pads;
    Touch touch;
    Pacer pacer;
    Point mouse;
    double wake_time; /* infinite if none is asked for */
    bool started;     /* the first frame is past */
    bool running;     /* the last turn left the program moving */
    bool typing, reading_symbols;
    SDL_Rect caret;
    bool awake;
    bool staying; /* the program has refused the close button */
    bool over;
};

/* The output's pixels to each of the window's points. */
float platform_density(Platform *platform);

/* Opens what the first frame did not need. */
void platform_finish_opening(Platform *platform);

/* Delivers every event that is waiting, and returns whether there was any. */
bool platform_deliver_events(Platform *platform, const Program *program);
