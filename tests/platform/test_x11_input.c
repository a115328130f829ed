/* Real keys, in real layouts, from an X server. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RUSAGE_THREAD
#include "desktop.h"

#include "support/test.h"

#include <sys/resource.h>

static Rig *open_in_layout(Desktop *desktop, const char *setxkbmap) {
    desktop_start_x11(desktop);
    desktop_run("xdotool key shift"); /* its keyboard takes a layout only once it has been used */
    desktop_run(setxkbmap);
    desktop_open_rig(desktop, (WindowOptions){300, 200, .renderer = RENDERER_SOFTWARE});
    desktop_wait_until(desktop, SDL_GetKeyboardFocus() != NULL);
    return &desktop->rig;
}

/* Presses these keys, by X's numbers for their places, and returns the last press. */
static Event press(Desktop *desktop, const char *places) {
    char line[64];
    snprintf(line, sizeof line, "xdotool key %s", places);
    desktop->rig.event_count = 0;
    desktop_run(line);
    desktop_wait_until(desktop,
                       rig_count(&desktop->rig, EVENT_KEY_UP) > (strchr(places, '+') != NULL));
    return rig_last(&desktop->rig, EVENT_KEY_DOWN);
}

static void french_keys_give_their_symbols(void **fixture) {
    Rig *rig = open_in_layout(*fixture, "setxkbmap fr");
    Event event = press(*fixture, "25");
    assert_true(event.key == SDL_SCANCODE_W && event.character == 'z');
    platform_read_symbols(rig->platform, true);
    assert_int_equal(press(*fixture, "15").character, '-');
    assert_int_equal(press(*fixture, "50+15").character, '6');
    assert_int_equal(press(*fixture, "50+59").character, '.');
    assert_int_equal(rig_count(rig, EVENT_TEXT), 0);
    event = press(*fixture, "37+25");
    assert_true(event_shortcut(&event) == 'z' && event.modifiers == MODIFIER_CONTROL);
}

static void russian_shortcuts_work_and_caps_lock_can_be_escape(void **fixture) {
    open_in_layout(*fixture, "setxkbmap ru -option caps:escape");
    Event event = press(*fixture, "37+39");
    assert_int_equal(event_shortcut(&event), 's');
    assert_int_equal(press(*fixture, "66").key, SDL_SCANCODE_ESCAPE);
}

static long times_slept(void) {
    struct rusage usage;
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nvcsw;
}

static void with_a_pad_plugged_in_input_is_not_kept_waiting(void **fixture) {
    enum { MOVES = 100 };
    Rig *rig = open_in_layout(*fixture, "setxkbmap us");
    SDL_Joystick *pad = virtual_pad_plug();
    desktop_wait_until(*fixture, rig_count(rig, EVENT_PAD_ADDED));
    rig->event_count = 0;
    long before = times_slept();
    for (int i = 0; i < MOVES; i++) {
        push_mouse_move(i, i);
        rig_turn(rig, 1);
    }
    assert_int_equal(rig_count(rig, EVENT_MOUSE_MOVE), MOVES);
    assert_in_range(times_slept() - before, 0, MOVES / 2);

    before = times_slept();
    rig_turn(rig, 10); /* nor does it wake every millisecond when there is none */
    assert_in_range(times_slept() - before, 1, 40);
    virtual_pad_unplug(pad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(french_keys_give_their_symbols),
        desktop_test(russian_shortcuts_work_and_caps_lock_can_be_escape),
        desktop_test(with_a_pad_plugged_in_input_is_not_kept_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
