#include "desktop.h"

#include "support/test.h"

static int output_width(Rig *rig) {
    Image frame = platform_screenshot(rig->platform);
    int width = frame.width;
    image_free(&frame);
    return width;
}

static void at_200_percent_a_window_has_its_size_in_twice_the_pixels(void **fixture) {
    Desktop *desktop = *fixture;
    desktop_start_wayland(desktop);
    desktop_open_rig(desktop, (WindowOptions){.width = 600, .height = 450});
    desktop_wait_until(desktop, output_width(&desktop->rig) == 1200);
    WindowOptions kept = platform_window(desktop->rig.platform);
    assert_true(kept.width == 600 && kept.height == 450 && !kept.placed && !kept.fullscreen);

    platform_set_fullscreen(desktop->rig.platform, true);
    desktop_wait_until(desktop, output_width(&desktop->rig) == DESKTOP_WIDTH);
    assert_int_equal(platform_window(desktop->rig.platform).width, 600);
    platform_set_fullscreen(desktop->rig.platform, false);
    desktop_wait_until(desktop, output_width(&desktop->rig) == 1200);
}

static void keys_arrive(void **fixture) {
    Desktop *desktop = *fixture;
    desktop_start_wayland(desktop);
    desktop_open_rig(desktop, (WindowOptions){.width = 300, .height = 200});
    desktop_run("xdotool mousemove 640 512");
    desktop_wait_until(desktop, SDL_GetKeyboardFocus() != NULL);
    platform_read_symbols(desktop->rig.platform, true);
    desktop_run("xdotool key asterisk");
    desktop_wait_until(desktop, rig_count(&desktop->rig, EVENT_KEY_UP));
    Event event = rig_last(&desktop->rig, EVENT_KEY_DOWN);
    assert_true(event.key == SDL_SCANCODE_8 && event.character == '*');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desktop_test(at_200_percent_a_window_has_its_size_in_twice_the_pixels),
        desktop_test(keys_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
