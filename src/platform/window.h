/* The window itself: its size, place and icon. */
#pragma once

#include "platform/platform.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    WindowOptions options; /* with the size that it has when it is not filling the screen */
    bool hidden;
    double refresh_rate;
} Window;

/* Starts SDL's video too. Returns false, and appends the reason to `error`. */
bool window_open(Window *window, const PlatformConfig *config, Buffer *error);
void window_close(Window *window);

void window_handle(Window *window, const SDL_WindowEvent *event);
void window_set_icon(Window *window, const char *data_folder, const char *sprite);
bool window_is_fullscreen(const Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);

/* The size to open with, on a screen that has this much room. */
SDL_Point window_first_size(WindowOptions options, float aspect, SDL_Point room);
