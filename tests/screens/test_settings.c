/* Settings: their file, the command line's say over them, and the keys. */
#include "driver.h"

#include "support/test.h"

#include <string.h>
#include <sys/stat.h>

static Buffer lines_of(const Settings *settings) {
    Buffer lines = {0};
    SETTINGS_FORMAT.write(settings, &lines);
    return lines;
}

/* Returns whether it was read with no complaint. */
static bool load(Driver *driver, const char *content, Settings *settings) {
    Buffer notice = {0};
    if (content)
        put_file(driver_home_path(driver, "settings.txt"), content);
    stored_file_load(&SETTINGS_FORMAT, driver->home, settings, &notice);
    bool quiet = notice.size == 0;
    buffer_free(&notice);
    return quiet;
}

DRIVEN_TEST(any_rebinding_leaves_every_control_a_key_and_survives_a_save) {
    Random random = {5};
    Settings settings, again;
    SETTINGS_FORMAT.reset(&settings);
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        int control = random_below(&random, CONTROL_COUNT);
        if (!settings_bind(&settings, control, (Key)key))
            continue;
        settings_bind(&settings, random_below(&random, CONTROL_COUNT), (Key)key);
        for (int i = 0; i < CONTROL_COUNT; i++)
            assert_int_equal(
                settings_control(&settings, &(Event){EVENT_KEY_DOWN, .key = settings.keys[i]}), i);
        assert_int_equal(
            settings_control(&settings, &(Event){EVENT_KEY_DOWN, .key = SDL_SCANCODE_UP}), DIR_UP);
        assert_int_equal(
            settings_control(&settings, &(Event){EVENT_KEY_DOWN, .key = SDL_SCANCODE_ESCAPE}),
            CONTROL_PAUSE);

        Buffer file = {0};
        buffer_printf(&file, "version: 1\n");
        SETTINGS_FORMAT.write(&settings, &file);
        assert_true(load(driver, file.bytes, &again));
        assert_memory_equal(again.keys, settings.keys, sizeof settings.keys);
        buffer_free(&file);
    }
}

DRIVEN_TEST(a_file_means_the_same_however_it_was_saved) {
    Settings clean, untidy;
    assert_true(load(driver,
                     "version: 1\nrules: tides\nhunters: wander,none\nspeed: 70\nrumble: "
                     "off\nkey-up: I\nname: Zoë\n",
                     &clean));
    assert_true(load(driver,
                     "\xef\xbb\xbf# mine\r\nVersion : 1\r\n\r\n RULES:Tides \r\nHunters: Wander , "
                     "NONE\r\nspeed:\t70\r\nRumble: OFF\r\nKey-Up: i\r\nname:  Zoë ",
                     &untidy));
    Buffer a = lines_of(&clean), b = lines_of(&untidy);
    assert_string_equal(a.bytes, b.bytes);
    assert_int_equal(clean.speed, 70);
    assert_int_equal(clean.keys[DIR_UP], SDL_SCANCODE_I);
    buffer_free(&a);
    buffer_free(&b);
}

DRIVEN_TEST(a_value_out_of_range_is_never_used) {
    static const char *const LINES[] = {
        "speed: 0",          "speed: 151",      "lives: 0",         "lives: 10",  "players: 3",
        "rules: rough",      "hunters: shark",  "rumble: 1",        "name:",      "key-up: Escape",
        "key-conch: Return", "key-up: Nothing", "window-width: -4", "colour: red"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        char file[64];
        Settings settings, usual;
        snprintf(file, sizeof file, "version: 1\n%s\n", LINES[i]);
        assert_false(load(driver, file, &settings));
        SETTINGS_FORMAT.reset(&usual);
        Buffer a = lines_of(&settings), b = lines_of(&usual);
        assert_string_equal(a.bytes, b.bytes);
        buffer_free(&a);
        buffer_free(&b);
    }
}

DRIVEN_TEST(a_rebound_key_steers_and_is_named_in_the_help) {
    driver_open_trap(driver, (Launch){0});
    driver_click(driver, "Settings");
    driver_click(driver, "Keys…");
    driver_click(driver, "Left");
    driver_tap(driver, KEY_MUTE);
    assert_shows(driver, "job of its own");
    assert_false(driver->app->volume.muted);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, "Press a key");
    driver_press(driver, SDL_CONTROLLER_BUTTON_B);
    assert_null(driver_find(driver, "Press a key"));
    driver_tap(driver, SDL_SCANCODE_RETURN);
    driver_tap(driver, SDL_SCANCODE_J);
    driver_close(driver);

    driver_open_trap(driver, (Launch){0});
    driver_click(driver, "Help");
    driver_tap(driver, SDL_SCANCODE_RIGHT);
    assert_shows(driver, "W J S D");
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_click(driver, "Trap");
    driver_key(driver, SDL_SCANCODE_J, true);
    driver_wait(driver, 2.2);
    assert_int_equal(game_player(driver_game(driver))->score, TRAP_POINTS);
}

DRIVEN_TEST(the_command_line_wins_and_is_not_stored) {
    const char *path =
        put_file(driver_user_path(driver, "settings.txt"), "version: 1\nlives: 5\nplayers: 2\n");
    driver_open_trap(driver,
                     (Launch){OPEN_PLAY,
                              .options = {.lives = 8, .rules = RULES_TIDES, .auto_conch = true},
                              .given = GIVEN_LIVES | GIVEN_RULES | GIVEN_AUTO_CONCH,
                              .window = {.width = 500, .height = 400}});
    assert_int_equal(driver_game(driver)->options.lives, 8);
    assert_int_equal(driver_game(driver)->options.players, 2);
    driver_tap(driver, SDL_SCANCODE_P);
    driver_click(driver, "Settings");
    driver_click(driver, "High contrast");
    driver_close(driver);
    static const char *const STORED[] = {"high-contrast: on", "lives: 5", "rules: default",
                                         "auto-conch: off", "window-width: 0"};
    for (int i = 0; i < COUNT_OF(STORED); i++)
        assert_true(file_has(path, STORED[i]));
}

DRIVEN_TEST(the_window_and_the_volume_are_remembered) {
    driver_open(driver, (Launch){.window.remembered = true});
    SDL_SetWindowSize(test_window(), 520, 410);
    driver_tap(driver, KEY_MUTE);
    assert_shows(driver, "Sound off");
    driver_close(driver);

    driver_open(driver, (Launch){.window.remembered = true});
    assert_int_equal(platform_window(driver->app->ui.platform).width, 520);
    assert_int_equal(platform_window(driver->app->ui.platform).height, 410);
    driver_click(driver, "Settings");
    assert_shows(driver, "Muted");
    driver_tap(driver, SDL_SCANCODE_RIGHT);
    driver_tap(driver, SDL_SCANCODE_RIGHT);
    assert_shows(driver, "90%");
    driver_click(driver, "Fullscreen");
    driver_close(driver);
    assert_true(file_has(driver_user_path(driver, "settings.txt"), "fullscreen: on"));
    assert_true(file_has(driver_user_path(driver, "settings.txt"), "window-width: 520"));
}

DRIVEN_TEST(a_setting_that_cannot_be_stored_still_holds_for_the_run) {
    for (int newer = 1; newer >= 0; newer--) {
        const char *path = driver_user_path(driver, "settings.txt");
        put_file(path, newer ? "version: 9\n" : "version: 1\n");
        assert_int_equal(chmod(path, newer ? 0644 : 0444), 0);
        uint64_t stamp = file_stamp(path);
        driver_open_trap(driver, (Launch){0});
        driver_click(driver, "Settings");
        driver_click(driver, "Lives");
        assert_non_null(
            strstr(driver->app->ui.notice, newer ? "newer version" : "cannot be saved"));
        driver_tap(driver, SDL_SCANCODE_ESCAPE);
        driver_tap(driver, SDL_SCANCODE_HOME);
        driver_tap(driver, SDL_SCANCODE_RETURN);
        assert_int_equal(driver_game(driver)->options.lives, 4);
        driver_close(driver);
        assert_true(file_stamp(path) == stamp);
    }
}

DRIVEN_TEST(every_damaged_file_is_told_of) {
    put_file(driver_user_path(driver, "settings.txt"), "\x01\xff");
    put_file(driver_user_path(driver, "scores.txt"), "");
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    assert_non_null(strstr(driver->app->ui.notice, "settings.txt.damaged-1"));
    assert_non_null(strstr(driver->app->ui.notice, "scores.txt.damaged-1"));
    driver_gather(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(any_rebinding_leaves_every_control_a_key_and_survives_a_save),
        driven_test(a_file_means_the_same_however_it_was_saved),
        driven_test(a_value_out_of_range_is_never_used),
        driven_test(a_rebound_key_steers_and_is_named_in_the_help),
        driven_test(the_command_line_wins_and_is_not_stored),
        driven_test(the_window_and_the_volume_are_remembered),
        driven_test(a_setting_that_cannot_be_stored_still_holds_for_the_run),
        driven_test(every_damaged_file_is_told_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
