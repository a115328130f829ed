/* What the screens make of held buttons, layouts, input methods, the screensaver and the window. */
#include "driver.h"

#include "screens/screens.h"
#include "support/test.h"
#include "ui/menu.h"
#include "ui/prompt.h"

static int selected_row(const Driver *driver) {
    return ((const MenuScreen *)driver->app->ui.top)->menu.selected;
}

DRIVEN_TEST(a_held_direction_repeats_in_a_menu_unless_it_was_held_before) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_press(driver, SDL_CONTROLLER_BUTTON_X);
    virtual_pad_button(driver->pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    driver_turns(driver, 1);
    driver_press(driver, SDL_CONTROLLER_BUTTON_START);
    for (int turn = 0; turn < TICKS_PER_SECOND; turn++, driver_turns(driver, 1))
        assert_int_equal(selected_row(driver), 0);
    driver_press(driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    settings_open(driver->app);
    virtual_pad_button(driver->pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    driver_wait(driver, 0.8);
    assert_true(selected_row(driver) > 2);
}

DRIVEN_TEST(the_screensaver_is_held_off_only_in_play) {
    driver_open_trap(driver, (Launch){0});
    assert_true(SDL_IsScreenSaverEnabled());
    play_choice(driver->app, app_course_choice(driver->app));
    driver_gather(driver);
    assert_false(SDL_IsScreenSaverEnabled());
    driver_tap(driver, SDL_SCANCODE_P);
    assert_true(SDL_IsScreenSaverEnabled());
    driver_click(driver, "Back to the title");
    watch_kept(driver->app, LATEST_GAME);
    driver_turns(driver, 2);
    assert_false(SDL_IsScreenSaverEnabled());
    driver_tap(driver, SDL_SCANCODE_SPACE);
    assert_true(SDL_IsScreenSaverEnabled());
}

DRIVEN_TEST(the_windows_place_is_remembered) {
    int x, y;
    driver_open(driver, (Launch){.window.remembered = true});
    SDL_SetWindowPosition(test_window(), 37, 21);
    push_window_event(SDL_WINDOWEVENT_MOVED);
    driver_wait(driver, 1);
    driver_close(driver);
    driver_open(driver, (Launch){.window.remembered = true});
    SDL_GetWindowPosition(test_window(), &x, &y);
    assert_int_equal(x, 37);
    assert_int_equal(y, 21);
}

static void press_meaning(Driver *driver, Key key, SDL_Keycode meaning) {
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .sym = meaning}}});
    driver_turns(driver, 1);
}

DRIVEN_TEST(escape_and_mute_go_by_what_the_key_means) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    press_meaning(driver, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    assert_screen(driver, "Paused");
    press_meaning(driver, SDL_SCANCODE_CAPSLOCK, SDLK_RETURN);
    assert_screen(driver, "Play");
    press_meaning(driver, SDL_SCANCODE_SEMICOLON, SDLK_m);
    assert_true(driver->app->volume.muted);
    assert_true(settings_bind(&driver->app->settings, DIR_UP, SDL_SCANCODE_SEMICOLON));
    press_meaning(driver, SDL_SCANCODE_SEMICOLON, SDLK_m);
    assert_true(driver->app->volume.muted);
}

static void note_text(void *context, const char *text) {
    text_copy(context, NAME_CAPACITY, text_of(text));
}

DRIVEN_TEST(a_composition_shows_at_the_caret_until_it_is_text) {
    char entered[NAME_CAPACITY] = "";
    driver_open(driver, (Launch){0});
    prompt_open(&driver->app->ui, &(Prompt){.title = "Name",
                                            .text = "Old",
                                            .length = NAME_LENGTH,
                                            .entered = note_text,
                                            .context = entered});
    driver_type(driver, "Vi");
    push_composition("ee", 2);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, "Viee");
    driver_type(driver, "ê");
    assert_null(driver_find(driver, "êee"));
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_string_equal(entered, "Viê");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_held_direction_repeats_in_a_menu_unless_it_was_held_before),
        driven_test(the_screensaver_is_held_off_only_in_play),
        driven_test(the_windows_place_is_remembered),
        driven_test(escape_and_mute_go_by_what_the_key_means),
        driven_test(a_composition_shows_at_the_caret_until_it_is_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
