/* A window, and the loop that runs a program in it.
 *
 * While the program is moving, it is ticked 60 times a second of play, whatever the display's rate,
 * and drawn once for each of the display's frames. Events are delivered just before each tick.
 * While it is still or minimised, its time stops: the loop sleeps until an event, then draws. */
#pragma once

#include "platform/art.h"
#include "platform/input.h"
#include "platform/sound.h"
#include "platform/touch_controls.h"
#include "platform/window_options.h"

typedef struct Platform Platform;

typedef struct {
    void *context; /* passed to each of these */
    void (*event)(void *context, const Event *event);
    void (*tick)(void *context);

    /* Fills a list that has been begun at the output's size, on black. `blend` is how far to show
     * things from the tick before last (0) to the last (1). */
    void (*draw)(void *context, DrawList *list, float blend);

    /* Whether anything would change without an event. */
    bool (*moving)(void *context);
} Program;

/* The loop's time, in seconds. All zero is the real clock; a test gives its own. */
typedef struct {
    void *context;
    double (*now)(void *context);
    void (*sleep)(void *context, double seconds, bool until_event);
    double refresh_rate; /* 0 to ask the display */
} Clock;

/* Strings and tables must outlive the platform. */
typedef struct {
    const char *title;
    const char *data_folder; /* from data_folder_find() */
    NameTable sprites, sounds;
    const char *icon; /* a sprite's name, or NULL */
    float aspect;     /* width / height of a first window, when `window` gives no size */
    WindowOptions window;
    Clock clock;
} PlatformConfig;

/* Returns NULL, and appends the reason to `error`, if there is no display, window or font. */
Platform *platform_open(const PlatformConfig *config, Buffer *error);
void platform_close(Platform *platform);

/* Runs until EVENT_QUIT has been delivered, or platform_quit() called. In a browser it never
 * returns, so save on EVENT_QUIT. */
void platform_run(Platform *platform, const Program *program);
void platform_quit(Platform *platform);

/* Call it while handling an EVENT_QUIT that is not forced, and the run goes on: the program may ask
 * a question, and then call platform_quit(). A forced one ends the run regardless. */
void platform_stay(Platform *platform);

/* One turn of platform_run(): a sleep, the events, any ticks that are due, and a frame. Returns
 * false once the run is over. */
bool platform_turn(Platform *platform, const Program *program);

/* Seconds of play to a real second: 1 at first. */
void platform_set_speed(Platform *platform, double speed);

/* Asks for one EVENT_WAKE, in place of any asked for before. A negative time cancels it. */
void platform_wake_after(Platform *platform, double seconds);

/* Real seconds, from an arbitrary start. */
double platform_now(const Platform *platform);

Art *platform_art(Platform *platform);
Sound *platform_sound(Platform *platform);

/* The window as it is now, to be remembered. Its size and place are those that it has when
 * it does not fill the screen. */
WindowOptions platform_window(const Platform *platform);

/* F11 and Alt+Enter do this too, and the program never sees those presses. */
void platform_set_fullscreen(Platform *platform, bool fullscreen);

/* EVENT_TEXT and EVENT_COMPOSITION come only while this is on. It starts off, so that no input
 * method takes the keys. */
void platform_set_typing(Platform *platform, bool typing);

/* Where the caret is, in the output's pixels: an input method shows its candidates beside it. It is
 * cheap to say so every frame. */
void platform_place_caret(Platform *platform, Box caret);

/* A key's `character` is that of the bare key, unless this or typing is on: then it is what the
 * press types, with Shift or AltGr. An input method may take keys meanwhile, so it is for screens
 * whose shortcuts are symbols, and not for play. */
void platform_read_symbols(Platform *platform, bool reading);

/* What fingers do until the next frame. Say so while drawing; otherwise they tap. */
void platform_offer_touch(Platform *platform, const TouchControls *controls);

/* Whether the latest press was a finger's, so that the touch controls are shown. */
bool platform_is_touched(const Platform *platform);

/* Puts UTF-8 on the clipboard. Returns false if it cannot. */
bool platform_copy_text(Platform *platform, const char *text);

/* Holds off the screensaver, which is allowed at first. It is cheap to say so every frame. */
void platform_keep_awake(Platform *platform, bool awake);

/* Shakes the pad that was used last, if it can. `strength` is from 0 to 1. */
void platform_rumble(Platform *platform, float strength, double seconds);

/* The same for one device. The keyboard, or a pad that is unplugged, stays still. */
void platform_rumble_device(Platform *platform, Device device, float strength, double seconds);

/* A pad's name as its maker gives it, or NULL if no such pad is plugged in. */
const char *platform_pad_name(const Platform *platform, Device device);

/* A copy of the frame that the window shows, for image_save_png() or a test. */
Image platform_screenshot(Platform *platform);

/* How many frames have been sent to the display. */
uint64_t platform_frames_shown(const Platform *platform);
