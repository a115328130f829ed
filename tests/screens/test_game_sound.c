/* When the game is heard, and when it must not be. */
#include "driver.h"
#include "platform/ear.h"
#include "support/test.h"

DRIVEN_TEST(a_pause_is_silent_in_every_phase) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    for (Phase phase = PHASE_READY; phase <= PHASE_CAUGHT; phase++) {
        while (game_phase(driver_game(driver)) != phase)
            driver_turns(driver, 1);
        driver_turns(driver, 3);
        assert_true(ear_hears_sound());
        push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        driver_turns(driver, 2);
        assert_true(ear_hears_silence());
        driver_tap(driver, SDL_SCANCODE_ESCAPE);
    }
}

DRIVEN_TEST(the_mute_key_silences_a_game_and_brings_it_back) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_wait(driver, 1.6);
    driver_tap(driver, SDL_SCANCODE_M);
    assert_true(ear_hears_silence());
    driver_tap(driver, SDL_SCANCODE_M);
    assert_true(ear_hears_sound());
}

DRIVEN_TEST(the_title_has_a_tune_and_the_bot_behind_it_makes_no_sound) {
    put_file(driver_user_path(driver, "volume.txt"), "version: 2\neffects: 100\nmusic: 10\n");
    driver_open(driver, (Launch){0});
    assert_true(ear_hears_sound());
    driver_click(driver, "Settings");
    driver_tap(driver, SDL_SCANCODE_LEFT);
    assert_true(file_has(driver_user_path(driver, "volume.txt"), "effects: 100\nmusic: 0\n"));
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_wait(driver, 24);
    assert_shows(driver, "Streak");
    ear_listen(&(Ear){0}); /* to the end of the menu's own sound */
    assert_true(ear_hears_silence());
}

DRIVEN_TEST(a_game_has_music_with_the_effects_turned_off) {
    put_file(driver_user_path(driver, "volume.txt"), "version: 2\neffects: 0\n");
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_turns(driver, 3);
    assert_true(ear_hears_silence());
    while (game_phase(driver_game(driver)) != PHASE_PLAY)
        driver_turns(driver, 1);
    assert_true(ear_hears_sound());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_pause_is_silent_in_every_phase),
        driven_test(the_mute_key_silences_a_game_and_brings_it_back),
        driven_test(the_title_has_a_tune_and_the_bot_behind_it_makes_no_sound),
        driven_test(a_game_has_music_with_the_effects_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
