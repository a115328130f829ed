/* The window under a real window manager. */
#include "desktop.h"

#include "support/test.h"

static const WindowOptions small = {300, 200, .renderer = RENDERER_SOFTWARE};

static void open_on_x11(Desktop *desktop, WindowOptions options) {
    desktop_start_x11(desktop);
    desktop_open_rig(desktop, options);
    desktop_wait_until(desktop, SDL_GetKeyboardFocus() != NULL);
}

static SDL_Rect real_shape(void) {
    SDL_Rect shape;
    SDL_GetWindowPosition(test_window(), &shape.x, &shape.y);
    SDL_GetWindowSize(test_window(), &shape.w, &shape.h);
    return shape;
}

static void assert_remembers(const Desktop *desktop, SDL_Rect shape, bool fullscreen) {
    WindowOptions kept = platform_window(desktop->rig.platform);
    assert_int_equal(kept.width, shape.w);
    assert_int_equal(kept.height, shape.h);
    assert_int_equal(kept.x, shape.x);
    assert_int_equal(kept.y, shape.y);
    assert_int_equal(kept.fullscreen, fullscreen);
    assert_true(kept.placed);
}

static void a_gpu_window_opens_with_the_focus_and_keeps_it(void **fixture) {
    Desktop *desktop = *fixture;
    open_on_x11(desktop, (WindowOptions){300, 200, .renderer = RENDERER_GPU});
    assert_int_equal(rig_count(&desktop->rig, EVENT_FOCUS_LOST), 0);
    assert_true(platform_frames_shown(desktop->rig.platform) > 0);
}

static void the_managers_fullscreen_and_maximising_keep_the_windowed_shape(void **fixture) {
    Desktop *desktop = *fixture;
    open_on_x11(desktop, small);
    desktop_settle(desktop);
    SDL_Rect shape = real_shape();
    desktop_run("xdotool key F5");
    desktop_wait_until(desktop, real_shape().h == DESKTOP_HEIGHT);
    assert_remembers(desktop, shape, true);
    push_tap(SDL_SCANCODE_F11);
    desktop_wait_until(desktop, real_shape().h == shape.h && real_shape().y == shape.y);
    desktop_settle(desktop);
    assert_remembers(desktop, shape, false);
    desktop_run("xdotool key F6");
    desktop_wait_until(desktop, real_shape().w == DESKTOP_WIDTH);
    desktop_settle(desktop);
    assert_remembers(desktop, shape, false);
}

static void it_comes_back_to_its_place_unless_that_is_off_the_screen(void **fixture) {
    Desktop *desktop = *fixture;
    open_on_x11(desktop, small);
    desktop_run("xdotool getactivewindow windowmove 100 150");
    desktop_wait_until(desktop, real_shape().x < 120);
    desktop_settle(desktop);
    SDL_Rect shape = real_shape();
    desktop_open_rig(desktop, platform_window(desktop->rig.platform));
    desktop_wait_until(desktop, real_shape().x == shape.x && real_shape().y == shape.y);
    desktop_settle(desktop);
    assert_remembers(desktop, shape, false);

    WindowOptions elsewhere = platform_window(desktop->rig.platform);
    elsewhere.x = DESKTOP_WIDTH + 500;
    desktop_open_rig(desktop, elsewhere);
    assert_in_range(real_shape().x, DESKTOP_WIDTH / 4, DESKTOP_WIDTH / 2);
}

static void the_close_button_is_a_request(void **fixture) {
    Desktop *desktop = *fixture;
    Rig *rig = &desktop->rig;
    open_on_x11(desktop, small);
    rig->stays = true;
    desktop_run("xdotool key F4");
    desktop_wait_until(desktop, rig_count(rig, EVENT_QUIT));
    desktop_settle(desktop);
    assert_int_equal(rig_count(rig, EVENT_QUIT), 1);
    assert_false(rig_last(rig, EVENT_QUIT).forced);
    assert_true(platform_turn(rig->platform, &rig->program));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(a_gpu_window_opens_with_the_focus_and_keeps_it),
        desktop_test(the_managers_fullscreen_and_maximising_keep_the_windowed_shape),
        desktop_test(it_comes_back_to_its_place_unless_that_is_off_the_screen),
        desktop_test(the_close_button_is_a_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
