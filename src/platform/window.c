#include "window.h"

#include "draw/sprite_image.h"
#include "screen.h"
#include "surface.h"
#include "system.h"

#include <math.h>

#if !SDL_VERSION_ATLEAST(2, 24, 0)
#error "SDL 2.24 or later is needed"
#endif

enum { ICON_SIDE = 128, USUAL_REFRESH_RATE = 60, GRIP_SIDE = 48, SETTLING_MS = 150 };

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
    /* sdl2-compat would count sizes in pixels, and give a non-Latin layout American meanings. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); /* touch.c makes its own */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0"); /* so that SDL_QUIT is always forced */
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

/* The screen that holds enough of the window's top edge to take hold of it; or -1. */
static int screen_under(WindowOptions options) {
    SDL_Rect edge = {options.x, options.y, int_max(options.width, WINDOW_SIDE_LEAST), GRIP_SIDE};
    for (int i = 0; options.placed && i < SDL_GetNumVideoDisplays(); i++) {
        SDL_Rect bounds;
        SDL_Rect shown;
        if (SDL_GetDisplayBounds(i, &bounds) == 0 && SDL_IntersectRect(&edge, &bounds, &shown) &&
            shown.w >= GRIP_SIDE && shown.h == GRIP_SIDE)
            return i;
    }
    return -1;
}

static WindowOptions first_options(const PlatformConfig *config) {
    WindowOptions options = config->window;
    int screen = screen_under(options);
    SDL_Rect room = {0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(int_max(screen, 0), &room);
    SDL_Point size = window_first_size(options, config->aspect, (SDL_Point){room.w, room.h});
    options.placed = screen >= 0 && size.x == options.width && size.y == options.height;
    options.width = size.x;
    options.height = size.y;
    return options;
}

bool window_open(Window *window, const PlatformConfig *config, Buffer *error) {
    if (!start_video(error))
        return false;
    WindowOptions options = first_options(config);
    *window = (Window){.options = options, .first = options};
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Point place = options.placed ? (SDL_Point){options.x, options.y}
                                     : (SDL_Point){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED};
    window->handle =
        SDL_CreateWindow(config->title, place.x, place.y, options.width, options.height, flags);
    if (!window->handle) {
        buffer_printf(error, "cannot open a window: %s", SDL_GetError());
        return false;
    }
    read_refresh_rate(window);
    return true;
}

void window_show(Window *window) {
    system_watch_display(window->handle, &window->lost);
    SDL_ShowWindow(window->handle);
}

void window_correct_place(Window *window) {
    SDL_Point place;
    SDL_GetWindowPosition(window->handle, &place.x, &place.y);
    const WindowOptions *first = &window->first;
    if (!first->placed || window_is_fullscreen(window) ||
        (place.x == first->x && place.y == first->y))
        return;
    SDL_SetWindowPosition(window->handle, first->x, first->y);
    SDL_GetWindowPosition(window->handle, &window->options.x,
                          &window->options.y); /* no event tells */
}

void window_close(Window *window) {
    if (window->handle)
        SDL_DestroyWindow(window->handle);
}

static bool fills_screen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED);
}

static bool has_grown_to_screen(const Window *window, SDL_Point size) {
    SDL_Rect screen;
    return (size.x != window->options.width || size.y != window->options.height) &&
           SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &screen) == 0 &&
           size.x == screen.w && size.y == screen.h;
}

/* A window manager moves and resizes a window before it tells why, so when the window turns out to
 * fill the screen, the changes of the moment before are taken back. */
static void note_shape(Window *window, Uint32 time) {
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    bool is_settling = window->settles_at && !SDL_TICKS_PASSED(time, window->settles_at);
    window->covers_screen = !fills_screen(window) && has_grown_to_screen(window, size);
    if (window->covers_screen || fills_screen(window)) {
        if (is_settling)
            window->options = window->earlier;
        return;
    }
    if (!is_settling) {
        window->earlier = window->options;
        window->settles_at = time + SETTLING_MS;
    }
    window->options.width = int_clamp(size.x, WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST);
    window->options.height = int_clamp(size.y, WINDOW_SIDE_LEAST, WINDOW_SIDE_MOST);
    window->options.placed = !screen_driver_is("wayland"); /* which tells no window where it is */
    SDL_GetWindowPosition(window->handle, &window->options.x, &window->options.y);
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
        note_shape(window, event->timestamp);
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        note_shape(window, event->timestamp);
        break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        note_shape(window, event->timestamp);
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
    return window->covers_screen || SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

/* At the desktop's own resolution, so that nothing else on it moves. */
void window_set_fullscreen(Window *window, bool fullscreen) {
    if (window->covers_screen) /* SDL ends only a fullscreen that it knows of */
        SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    window->covers_screen = false;
    window->settles_at = 0;
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    /* A window manager restores the size, but there may be none. */
    if (!fills_screen(window))
        SDL_SetWindowSize(window->handle, window->options.width, window->options.height);
}
