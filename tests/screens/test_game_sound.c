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

DRIVEN_TEST(the_bot_plays_silently_behind_the_title) {
    driver_open(driver, (Launch){0});
    driver_wait(driver, 24);
    assert_shows(driver, "Streak");
    assert_true(ear_hears_silence());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_pause_is_silent_in_every_phase),
        driven_test(the_mute_key_silences_a_game_and_brings_it_back),
        driven_test(the_bot_plays_silently_behind_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
