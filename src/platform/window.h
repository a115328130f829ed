/* The window itself: its size, place and icon. */
#pragma once

#include "platform/platform.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    WindowOptions options; /* with the size and place that it has when not filling the screen */
    WindowOptions first;   /* the same, as it was opened */
    WindowOptions earlier; /* the same, before the latest run of changes */
    Uint32 settles_at;     /* when that run is over, by SDL_GetTicks() */
    bool covers_screen;    /* by the window manager's doing, which SDL may not know of */
    bool hidden;
    bool lost; /* the display has gone, and must not be used */
    double refresh_rate;
} Window;

/* Starts SDL's video too. Returns false, and appends the reason to `error`. The window is
 * hidden at first: making a renderer may make it anew, which would lose the focus. It must stay
 * where it was opened. */
bool window_open(Window *window, const PlatformConfig *config, Buffer *error);
void window_show(Window *window);

/* A window manager puts its frame at the place asked for, so the window would creep down with each
 * run. Call this after the first events, when SDL knows the frame's size. */
void window_correct_place(Window *window);
void window_close(Window *window);

void window_handle(Window *window, const SDL_WindowEvent *event);
void window_set_icon(Window *window, const char *data_folder, const char *sprite);
bool window_is_fullscreen(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);

/* The size to open with, on a screen that has this much room. */
SDL_Point window_first_size(WindowOptions options, float aspect, SDL_Point room);
