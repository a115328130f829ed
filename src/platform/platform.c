#include "state.h"

#include "core/memory.h"
#include "platform/browser.h"
#include "sound_device.h"
#include "system.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

static double real_now(void *context) {
    (void)context;
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* The display wakes it at once. Pads cannot, so they are looked at often. */
static void real_sleep(void *context, double seconds, bool until_event) {
    const Platform *platform = context;
    enum { POLL_MS = 10 };
    int milliseconds = (int)ceil(seconds * 1000 - 0.001);
    if (until_event && (SDL_NumJoysticks() > 0 || screen_is_headless()))
        milliseconds = int_min(milliseconds, POLL_MS);
    if (until_event && !screen_is_headless()) /* with no display, SDL would poll every 1 ms */
        system_wait_for_event(platform->window.handle, milliseconds);
    else
        SDL_Delay((Uint32)milliseconds);
}

static bool open_parts(Platform *platform, Buffer *error) {
    const PlatformConfig *config = &platform->config;
    platform->art = art_open(config->data_folder, config->sprites, error);
    if (!platform->art || !window_open(&platform->window, config, error))
        return false;
    system_catch_endings(true);
    if (screen_open(&platform->screen, platform->window.handle, platform->art,
                    config->window.renderer)) {
        window_show(&platform->window);
        return true;
    }
    buffer_printf(error, "cannot draw in the window%s: %s",
                  config->window.renderer == RENDERER_GPU ? " with --renderer gpu" : "",
                  SDL_GetError());
    return false;
}

Platform *platform_open(const PlatformConfig *config, Buffer *error) {
    Platform *platform = memory_allocate(1, sizeof *platform);
    platform->config = *config;
    if (!config->clock.now)
        platform->config.clock = (Clock){platform, .now = real_now, .sleep = real_sleep};
    platform->sound = sound_create(config->data_folder, config->sounds);
    platform->pacer.speed = 1;
    platform->wake_time = INFINITY;
    platform->touch.in_use = platform_browser() && platform_browser()->is_handheld();
    if (open_parts(platform, error))
        return platform;
    platform_close(platform);
    return NULL;
}

void platform_finish_opening(Platform *platform) {
    sound_start(platform->sound, platform_now(platform));
    pads_start();
    window_correct_place(&platform->window);
    SDL_SetWindowMinimumSize(platform->window.handle, WINDOW_SIDE_LEAST, WINDOW_SIDE_LEAST);
    if (platform->config.icon)
        window_set_icon(&platform->window, platform->config.data_folder, platform->config.icon);
}

void platform_close(Platform *platform) {
    if (!platform)
        return;
    sound_destroy(platform->sound);
    pads_close(&platform->pads);
    screen_close(&platform->screen);
    art_close(platform->art);
    system_catch_endings(false);
    if (!platform->window.lost) { /* SDL would wait for its answers for ever */
        window_close(&platform->window);
        SDL_Quit();
    }
    free(platform);
}

void platform_quit(Platform *platform) {
    platform->over = true;
}

void platform_stay(Platform *platform) {
    platform->staying = true;
}

void platform_set_speed(Platform *platform, double speed) {
    assert(speed > 0);
    platform->pacer.speed = speed;
}

void platform_wake_after(Platform *platform, double seconds) {
    platform->wake_time = seconds < 0 ? INFINITY : platform_now(platform) + seconds;
}

double platform_now(const Platform *platform) {
    return platform->config.clock.now(platform->config.clock.context);
}

Art *platform_art(Platform *platform) {
    return platform->art;
}

Sound *platform_sound(Platform *platform) {
    return platform->sound;
}

WindowOptions platform_window(const Platform *platform) {
    WindowOptions options = platform->window.options;
    options.fullscreen = window_is_fullscreen(&platform->window);
    options.remembered = true;
    return options;
}

void platform_set_fullscreen(Platform *platform, bool fullscreen) {
    if (platform->window.lost || fullscreen == window_is_fullscreen(&platform->window))
        return;
    window_set_fullscreen(&platform->window, fullscreen);
    screen_invalidate(&platform->screen, false);
}

/* Stopping it drops any composition. */
static void restart_text_input(const Platform *platform) {
    if (platform->window.lost)
        return;
    SDL_StopTextInput();
    if (platform->typing || platform->reading_symbols)
        SDL_StartTextInput();
}

void platform_set_typing(Platform *platform, bool typing) {
    if (typing == platform->typing)
        return;
    platform->typing = typing;
    restart_text_input(platform);
}

void platform_read_symbols(Platform *platform, bool reading) {
    if (reading == platform->reading_symbols)
        return;
    platform->reading_symbols = reading;
    if (!platform->typing)
        restart_text_input(platform);
}

float platform_density(Platform *platform) {
    int width;
    SDL_GetWindowSize(platform->window.handle, &width, NULL);
    return (float)screen_size(&platform->screen).x / (float)width;
}

void platform_offer_touch(Platform *platform, const TouchControls *controls) {
    platform->touch.offered = *controls;
}

bool platform_is_touched(const Platform *platform) {
    return platform->touch.in_use;
}

void platform_place_caret(Platform *platform, Box caret) {
    float scale = 1 / platform_density(platform);
    SDL_Rect rect = {(int)(caret.x * scale), (int)(caret.y * scale),
                     (int)ceilf(caret.width * scale), (int)ceilf(caret.height * scale)};
    if (platform->window.lost || SDL_RectEquals(&rect, &platform->caret))
        return;
    platform->caret = rect;
    SDL_SetTextInputRect(&rect);
}

bool platform_copy_text(Platform *platform, const char *text) {
    return !platform->window.lost && SDL_SetClipboardText(text) == 0;
}

void platform_keep_awake(Platform *platform, bool awake) {
    if (platform->window.lost || awake == platform->awake)
        return;
    platform->awake = awake;
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void platform_rumble(Platform *platform, float strength, double seconds) {
    pads_rumble(&platform->pads, platform->pads.last_used, strength, seconds);
}

void platform_rumble_device(Platform *platform, Device device, float strength, double seconds) {
    pads_rumble(&platform->pads, device, strength, seconds);
}

const char *platform_pad_name(const Platform *platform, Device device) {
    return pads_name(&platform->pads, device);
}

Image platform_screenshot(Platform *platform) {
    return screen_capture(&platform->screen);
}

uint64_t platform_frames_shown(const Platform *platform) {
    return platform->screen.frames_shown;
}
