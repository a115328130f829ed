#include "window.h"

#include "draw/sprite_image.h"
#include "screen.h"
#include "surface.h"

#include <math.h>

enum { ICON_SIDE = 128, USUAL_REFRESH_RATE = 60 };

SDL_Point window_first_size(WindowOptions options, float aspect, SDL_Point room) {
    bool fits = options.width <= room.x && options.height <= room.y;
    if (options.width > 0 && options.height > 0 && (fits || !options.remembered))
        return (SDL_Point){options.width, options.height};
    const float share = 0.85F; /* leaves room for the frame and title bar */
    aspect = aspect > 0 ? aspect : 1;
    float height = share * fminf((float)room.y, (float)room.x / aspect);
    return (SDL_Point){(int)lroundf(height * aspect), (int)lroundf(height)};
}

static bool start_video(Buffer *error) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        buffer_printf(error, "cannot open a display: %s", SDL_GetError());
        return false;
    }
    /* Left to itself, SDL would run the program unseen. */
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (screen_is_headless() && !(asked && *asked)) {
        buffer_printf(error, "there is no display to open a window on "
                             "(to run without one, set SDL_VIDEODRIVER=dummy)");
        return false;
    }
    SDL_StopTextInput();
    return true;
}

static void read_refresh_rate(Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    int rate = mode.refresh_rate;
    /* SDL gives whole numbers, and may call 59.94 either. */
    window->refresh_rate = rate < 20 || rate == 59 ? USUAL_REFRESH_RATE : rate;
}

bool window_open(Window *window, const PlatformConfig *config, Buffer *error) {
    if (!start_video(error))
        return false;
    SDL_Rect room = {0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(0, &room);
    SDL_Point size = window_first_size(config->window, config->aspect, (SDL_Point){room.w, room.h});
    *window = (Window){.options = config->window};
    window->options.width = size.x;
    window->options.height = size.y;
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (config->window.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow(config->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    if (!window->handle) {
        buffer_printf(error, "cannot open a window: %s", SDL_GetError());
        return false;
    }
    read_refresh_rate(window);
    return true;
}

void window_close(Window *window) {
    if (window->handle)
        SDL_DestroyWindow(window->handle);
}

static bool fills_screen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
}

static void note_size(Window *window) {
    if (fills_screen(window))
        return;
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    window->options.width = int_clamp(size.x, WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST);
    window->options.height = int_clamp(size.y, WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST);
}

void window_handle(Window *window, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        window->hidden = true;
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        window->hidden = false;
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        note_size(window);
        break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        read_refresh_rate(window);
        break;
    default:
        break;
    }
}

void window_set_icon(Window *window, const char *data_folder, const char *sprite) {
    Image icon = sprite_image_load(data_folder, sprite, 0, ICON_SIDE);
    if (!icon.pixels)
        return;
    SDL_Surface *surface = surface_over_image(&icon, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
    image_free(&icon);
}

bool window_is_fullscreen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

/* At the desktop's own resolution, so that nothing else on it moves. */
void window_set_fullscreen(Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    /* A window manager restores the size, but there may be none. */
    if (!fills_screen(window))
        SDL_SetWindowSize(window->handle, window->options.width, window->options.height);
}
