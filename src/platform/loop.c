#include "state.h"

#include "platform/browser.h"
#include "sound_device.h"

#include <math.h>

/* A signal that comes just before a sleep, or a new pad, is noticed within this many seconds. */
static const double longest_sleep = 0.5;

static bool is_moving(const Platform *platform, const Program *program) {
    return !platform->over && !platform->window.hidden && program->moving(program->context);
}

static void sleep_until(const Platform *platform, double time, bool until_event) {
    const Clock *clock = &platform->config.clock;
    double seconds = fmin(time - platform_now(platform), longest_sleep);
    if (seconds > 0 && !platform->window.lost && !platform_browser())
        clock->sleep(clock->context, seconds, until_event);
}

static void draw(Platform *platform, const Program *program, float blend) {
    if (platform->over || platform->window.hidden || platform->window.lost)
        return;
    DrawList *list = screen_begin(&platform->screen);
    platform->touch.offered = (TouchControls){0};
    program->draw(program->context, list, blend);
    touch_draw(&platform->touch, list, platform_density(platform));
    screen_present(&platform->screen);
}

/* The events for the first tick have just been delivered. */
static void tick_and_draw(Platform *platform, const Program *program) {
    for (bool first = true; is_moving(platform, program) && pacer_take_tick(&platform->pacer);
         first = false) {
        if (!first && platform_deliver_events(platform, program) && !is_moving(platform, program))
            break;
        program->tick(program->context);
    }
    platform->running = is_moving(platform, program);
    draw(platform, program, platform->running ? pacer_blend(&platform->pacer) : 1);
}

static void first_turn(Platform *platform, const Program *program) {
    platform_deliver_events(platform, program);
    draw(platform, program, 1);
    if (!platform->over && !platform->window.lost)
        platform_finish_opening(platform);
    platform->started = true;
}

static void moving_turn(Platform *platform, const Program *program) {
    double rate = platform->config.clock.refresh_rate;
    double period = 1 / (rate > 0 ? rate : platform->window.refresh_rate);
    bool vsync = platform->screen.renderer || platform_browser();
    sleep_until(platform, pacer_due(&platform->pacer, platform_now(platform), period, vsync),
                false);
    pacer_advance(&platform->pacer, platform_now(platform), period, vsync);
    platform_deliver_events(platform, program);
    tick_and_draw(platform, program);
}

static void still_turn(Platform *platform, const Program *program) {
    if (!is_moving(platform, program))
        sleep_until(platform, fmin(platform->wake_time, pads_next_repeat(&platform->pads)), true);
    if (!platform_deliver_events(platform, program) && !is_moving(platform, program))
        return;
    pacer_restart(&platform->pacer, platform_now(platform));
    tick_and_draw(platform, program);
}

bool platform_turn(Platform *platform, const Program *program) {
    if (platform->over)
        return false;
    if (!platform->started)
        first_turn(platform, program);
    else if (platform->running)
        moving_turn(platform, program);
    else
        still_turn(platform, program);
    sound_tend(platform->sound, platform_now(platform), platform->running);
    return !platform->over;
}

void platform_run(Platform *platform, const Program *program) {
    if (platform_browser())
        platform_browser()->run(platform, program);
    while (platform_turn(platform, program))
        continue;
}
