#include "rig.h"

#include "../../src/platform/window.h"
#include "support/test.h"

#include <stdlib.h>

static const SDL_Point screens[] = {{1366, 768}, {1920, 1080}, {3840, 2160}, {800, 1280}};

TEST(the_first_window_suits_the_screen) {
    static const float aspects[] = {0.75F, 1.8F};
    for (int i = 0; i < 2 * COUNT_OF(screens); i++) {
        SDL_Point room = screens[i / 2];
        SDL_Point size = window_first_size((WindowOptions){0}, aspects[i % 2], room);
        assert_true(size.x < room.x && size.y < room.y - 50);
        assert_true(size.x > room.x * 3 / 4 || size.y > room.y * 3 / 4);
        assert_float_equal((float)size.x / (float)size.y, aspects[i % 2], 0.01F);
    }
}

TEST(a_remembered_size_gives_way_to_a_small_screen_and_an_asked_one_does_not) {
    WindowOptions large = {.width = 1600, .height = 1000, .remembered = true};
    assert_true(window_first_size(large, 1, screens[0]).y < screens[0].y);
    assert_int_equal(window_first_size(large, 1, screens[1]).y, 1000);
    assert_null(window_options_set(&large, OPTION_WINDOW, "1600x1000"));
    assert_int_equal(window_first_size(large, 1, screens[0]).y, 1000);
}

TEST(options_are_read_through_getopt) {
    static const struct option table[] = {WINDOW_LONG_OPTIONS, {0}};
    char *words[] = {"program", "--window", "640X480", "--fullscreen", "--renderer=GPU", NULL};
    WindowOptions options = {0};
    for (int code; (code = getopt_long(5, words, "", table, NULL)) != -1;)
        assert_null(window_options_set(&options, code, optarg));
    assert_true(options.width == 640 && options.height == 480 && options.fullscreen);
    assert_int_equal(options.renderer, RENDERER_GPU);
}

TEST(bad_options_are_refused_and_change_nothing) {
    static const char *const bad[] = {
        "",         "x",         "640",     "640x",     "0x0",
        "-640x480", "640x480x2", "159x480", "640x8193", "99999999999999999999x480"};
    WindowOptions options = {0};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_non_null(window_options_set(&options, OPTION_WINDOW, bad[i]));
        assert_non_null(window_options_set(&options, OPTION_RENDERER, bad[i]));
    }
    assert_true(options.width == 0 && options.renderer == RENDERER_AUTOMATIC);
}

static SDL_Rect window_place(void) {
    SDL_Rect place;
    SDL_GetWindowPosition(test_window(), &place.x, &place.y);
    SDL_GetWindowSize(test_window(), &place.w, &place.h);
    return place;
}

static int shown_width(Rig *rig) {
    Image frame = platform_screenshot(rig->platform);
    int width = frame.width;
    image_free(&frame);
    return width;
}

TEST(fullscreen_twice_gives_the_same_place_and_size) {
    Rig rig;
    rig_open(&rig);
    SDL_SetWindowPosition(test_window(), 30, 40);
    SDL_SetWindowSize(test_window(), 300, 200);
    rig_turn(&rig, 1);
    SDL_Rect before = window_place();

    push_tap(SDL_SCANCODE_F11);
    rig_turn(&rig, 2);
    WindowOptions remembered = platform_window(rig.platform);
    assert_true(remembered.fullscreen && remembered.width == 300 && remembered.height == 200);
    assert_true(shown_width(&rig) > 300);

    push_key(SDL_SCANCODE_RETURN, true, KMOD_LALT);
    rig_turn(&rig, 2);
    SDL_Rect after = window_place();
    assert_memory_equal(&before, &after, sizeof before);
    assert_false(platform_window(rig.platform).fullscreen);
    assert_int_equal(shown_width(&rig), 300);
    assert_int_equal(rig_count(&rig, EVENT_KEY_DOWN), 0);
    rig_close(&rig);
}

TEST(clicks_land_on_each_corner_of_a_resized_window) {
    Rig rig;
    rig_open(&rig);
    SDL_SetWindowSize(test_window(), 700, 300);
    for (int corner = 0; corner < 4; corner++) {
        SDL_Point at = {corner & 1 ? 699 : 0, corner & 2 ? 299 : 0};
        rig.event_count = 0;
        push_click(at.x, at.y);
        push_wheel(-2);
        rig_turn(&rig, 1);
        assert_int_equal(rig.event_count, 4);
        assert_true(rig.events[1].kind == EVENT_MOUSE_DOWN &&
                    rig.events[1].mouse_button == MOUSE_LEFT);
        assert_true(rig.events[3].kind == EVENT_MOUSE_WHEEL && rig.events[3].wheel.y == -2);
        for (int i = 0; i < 4; i++)
            assert_true((int)rig.events[i].at.x == at.x && (int)rig.events[i].at.y == at.y);
    }
    rig_close(&rig);
}

TEST(a_missing_font_or_renderer_is_named) {
    Rig rig;
    PlatformConfig config = rig_config(&rig, 60);
    config.window.renderer = RENDERER_GPU; /* the dummy driver has none */
    assert_false(rig_open_with(&rig, &config));
    assert_non_null(strstr(rig.text, "--renderer gpu"));
    config.data_folder = BINARY_DIR "/nowhere";
    assert_false(rig_open_with(&rig, &config));
    assert_non_null(strstr(rig.text, "font"));
    config.data_folder = NULL;
    assert_false(rig_open_with(&rig, &config));
    assert_non_null(strstr(rig.text, "data folder"));
}

TEST(it_does_not_run_unseen_unless_asked_to) {
    Rig rig;
    PlatformConfig config = rig_config(&rig, 60);
    SDL_setenv("SDL_VIDEODRIVER", "", true);
    unsetenv("SDL_VIDEODRIVER");
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                "dummy"); /* what SDL falls back on, whatever displays there are */
    bool opened = rig_open_with(&rig, &config);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_false(opened);
    assert_non_null(strstr(rig.text, "no display"));
}

TEST(the_screensaver_is_held_off_only_on_request) {
    Rig rig;
    rig_open(&rig);
    assert_true(SDL_IsScreenSaverEnabled());
    platform_keep_awake(rig.platform, true);
    assert_false(SDL_IsScreenSaverEnabled());
    platform_keep_awake(rig.platform, false);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_close(&rig);
}

/* No input method runs here, so this stands in for SDL's own function, and notes the call. */
static SDL_Rect told_caret;

void SDL_SetTextInputRect(const SDL_Rect *rect) {
    told_caret = *rect;
}

TEST(the_input_method_is_told_where_the_caret_is) {
    Rig rig;
    rig_open(&rig);
    platform_set_typing(rig.platform, true);
    platform_place_caret(rig.platform, (Box){40, 50, 2, 16});
    assert_true(SDL_RectEquals(&told_caret, &(SDL_Rect){40, 50, 2, 16}));
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_window_suits_the_screen),
        cmocka_unit_test(a_remembered_size_gives_way_to_a_small_screen_and_an_asked_one_does_not),
        cmocka_unit_test(options_are_read_through_getopt),
        cmocka_unit_test(bad_options_are_refused_and_change_nothing),
        cmocka_unit_test(fullscreen_twice_gives_the_same_place_and_size),
        cmocka_unit_test(clicks_land_on_each_corner_of_a_resized_window),
        cmocka_unit_test(a_missing_font_or_renderer_is_named),
        cmocka_unit_test(it_does_not_run_unseen_unless_asked_to),
        cmocka_unit_test(the_screensaver_is_held_off_only_on_request),
        cmocka_unit_test(the_input_method_is_told_where_the_caret_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
