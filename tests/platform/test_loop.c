#include "rig.h"

#include "../../src/platform/pacer.h"
#include "core/random.h"
#include "support/test.h"

#include <math.h>
#include <signal.h>

static const double rates[] = {30, 59.94, 60, 62.5, 75, 144, 240};

static void run_for(Rig *rig, double seconds) {
    for (double end = rig->time.now + seconds; rig->time.now < end;)
        rig_turn(rig, 1);
}

static void open_at(Rig *rig, double rate) {
    PlatformConfig config = rig_config(rig, rate);
    assert_true(rig_open_with(rig, &config));
    rig_turn(rig, 1);
    rig->ticks = rig->draws = 0;
}

TEST(every_display_gets_the_same_ticks_a_minute) {
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Rig rig;
        open_at(&rig, rates[i]);
        run_for(&rig, 60);
        assert_in_range(rig.ticks, 3599, 3602);
        assert_true(fabs(rig.draws - 60 * rates[i]) <= 2);
        rig_close(&rig);
    }
}

TEST(motion_is_even_though_frames_take_uneven_time) {
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Rig rig;
        open_at(&rig, rates[i]);
        rig_turn(&rig, 1);
        for (int frame = 0; frame < 500; frame++) {
            double before = rig.shown_tick;
            rig.time.now += (frame % 2) * (frame % 13) / 10.0 / rates[i];
            rig_turn(&rig, 1);
            assert_true(fabs(rig.shown_tick - before - 60 / rates[i]) < 0.001);
        }
        rig_close(&rig);
    }
}

TEST(speed_scales_the_ticks_and_not_the_frames) {
    static const double speeds[] = {0.25, 0.5, 1.5, 16};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Rig rig;
        open_at(&rig, 60);
        platform_set_speed(rig.platform, speeds[i]);
        rig_turn(&rig, 600);
        assert_int_equal(rig.ticks, (int)(600 * speeds[i]));
        assert_true(fabs(rig.time.now - 10) < 0.001);
        rig_close(&rig);
    }
}

TEST(a_slow_machine_drops_frames_and_keeps_the_pace) {
    Rig rig;
    open_at(&rig, 60);
    for (int frame = 0; frame < 250; frame++) {
        rig.time.now += 0.04;
        rig_turn(&rig, 1);
    }
    assert_in_range(rig.ticks, 599, 600);
    rig_close(&rig);
}

TEST(a_stall_is_not_followed_by_a_burst) {
    Rig rig;
    open_at(&rig, 60);
    rig.time.now += 2;
    for (int turn = 1; turn <= 10; turn++) {
        rig_turn(&rig, 1);
        assert_int_equal(rig.ticks, turn);
    }
    assert_true(rig.time.slept > 8.9 / 60);
    rig_close(&rig);
}

TEST(a_press_is_used_by_the_very_next_tick) {
    Rig rig;
    open_at(&rig, 60);
    push_key(SDL_SCANCODE_UP, true, KMOD_NONE);
    rig_turn(&rig, 1);
    assert_int_equal(rig.ticks, 1);
    assert_int_equal(rig.events_at_last_tick, 1);
    assert_true(rig.shown_tick == 1);
    rig_close(&rig);
}

TEST(minimised_it_sleeps_and_draws_nothing) {
    Rig rig;
    open_at(&rig, 60);
    push_window_event(SDL_WINDOWEVENT_MINIMIZED);
    rig_turn(&rig, 100);
    assert_int_equal(rig.draws + rig.ticks, 0);
    assert_true(rig.time.slept > 99.9 / 60);
    push_window_event(SDL_WINDOWEVENT_RESTORED);
    rig_turn(&rig, 1);
    assert_int_equal(rig.draws, 1);
    assert_int_equal(rig.ticks, 1);
    rig_close(&rig);
}

TEST(a_still_program_is_drawn_only_after_an_event) {
    Rig rig;
    open_at(&rig, 60);
    rig.moving = false;
    rig_turn(&rig, 1);
    uint64_t shown = platform_frames_shown(rig.platform);
    rig.draws = 0;
    rig_turn(&rig, 100);
    assert_int_equal(rig.draws + rig.ticks, 0);

    push_tap(SDL_SCANCODE_A);
    rig_turn(&rig, 10);
    assert_int_equal(rig.draws, 1);
    assert_int_equal(platform_frames_shown(rig.platform), shown);
    push_window_event(SDL_WINDOWEVENT_EXPOSED);
    rig_turn(&rig, 10);
    assert_int_equal(platform_frames_shown(rig.platform), shown + 1);

    rig.moving = true;
    rig_turn(&rig, 3);
    assert_int_equal(rig.ticks, 3);
    rig_close(&rig);
}

TEST(a_wake_up_comes_once_and_on_time) {
    for (int moving = 0; moving <= 1; moving++) {
        Rig rig;
        open_at(&rig, 60);
        rig.moving = moving;
        platform_wake_after(rig.platform, 5);
        platform_wake_after(rig.platform, 2);
        run_for(&rig, 1.9);
        assert_int_equal(rig_count(&rig, EVENT_WAKE), 0);
        run_for(&rig, 0.2);
        assert_int_equal(rig_count(&rig, EVENT_WAKE), 1);
        platform_wake_after(rig.platform, 1);
        platform_wake_after(rig.platform, -1);
        run_for(&rig, 5);
        assert_int_equal(rig_count(&rig, EVENT_WAKE), 1);
        rig_close(&rig);
    }
}

TEST(closing_or_sigterm_tells_the_program_and_ends_the_run) {
    for (int way = 0; way < 4; way++) {
        Rig rig;
        PlatformConfig config = rig_config(&rig, 60);
        config.clock = (Clock){0};
        rig.moving = way & 1;
        assert_true(rig_open_with(&rig, &config));
        if (way & 2)
            assert_int_equal(raise(SIGTERM), 0);
        else
            push_plain(SDL_QUIT);
        platform_run(rig.platform, &rig.program);
        assert_int_equal(rig_count(&rig, EVENT_QUIT), 1);
        assert_int_equal(rig.ticks, 0);
        rig_close(&rig);
    }
}

/* A display that holds each frame until its next refresh, and sleeps of whole milliseconds. */
TEST(with_vsync_no_refresh_is_missed_however_fast_the_display) {
    static const double fast[] = {60, 120, 144, 165, 240, 360};
    Random random = {1};
    for (int i = 0; i < COUNT_OF(fast); i++) {
        double period = 1 / fast[i];
        double now = 0;
        Pacer pacer = {.frame_time = -period, .speed = 1};
        for (int frame = 1; frame <= 3000; frame++) {
            double wait = pacer_due(&pacer, now, period, true) - now;
            if (wait > 0)
                now += ceil(wait * 1000 - 0.001) / 1000 + 0.0001;
            pacer_advance(&pacer, now, period, true);
            now += period * (10 + random_below(&random, 30)) / 100;
            assert_int_equal((int)ceil(now / period), frame);
            now = frame * period + random_below(&random, 600) / 1e6; /* and wakes a little late */
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_gets_the_same_ticks_a_minute),
        cmocka_unit_test(motion_is_even_though_frames_take_uneven_time),
        cmocka_unit_test(speed_scales_the_ticks_and_not_the_frames),
        cmocka_unit_test(a_slow_machine_drops_frames_and_keeps_the_pace),
        cmocka_unit_test(a_stall_is_not_followed_by_a_burst),
        cmocka_unit_test(a_press_is_used_by_the_very_next_tick),
        cmocka_unit_test(minimised_it_sleeps_and_draws_nothing),
        cmocka_unit_test(a_still_program_is_drawn_only_after_an_event),
        cmocka_unit_test(a_wake_up_comes_once_and_on_time),
        cmocka_unit_test(closing_or_sigterm_tells_the_program_and_ends_the_run),
        cmocka_unit_test(with_vsync_no_refresh_is_missed_however_fast_the_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
