/* Shows draw lists in a window, through a GPU or on the window's own surface. */
#pragma once

#include "draw/selection.h"
#include "platform/window_options.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    Art *art;
    SDL_Renderer *renderer; /* NULL for software */
    Image shadow;           /* stands in for a surface whose pixels are not Colours */
    DrawList next, shown;
    Selection selection;
    bool stale; /* the window no longer holds `shown` */
    uint64_t frames_shown;
} Screen;

/* Returns false if the chosen renderer cannot be had; SDL_GetError() says why. A Screen must stay
 * where it was opened. */
bool screen_open(Screen *screen, SDL_Window *window, Art *art, RendererChoice choice);
void screen_close(Screen *screen);

bool screen_driver_is(const char *name);

/* Whether the video driver shows nothing to anybody. */
bool screen_is_headless(void);

/* Its size in pixels, which on a dense display is not the window's. */
SDL_Point screen_size(Screen *screen);

/* Fill the list that this returns, then present it. A frame like the last is not sent. */
DrawList *screen_begin(Screen *screen);
void screen_present(Screen *screen);

/* After the window was uncovered or resized, or the GPU lost its memory. */
void screen_invalidate(Screen *screen, bool textures_lost);

Image screen_capture(Screen *screen);
