/* When a game shakes the pad. */
#include "driver.h"
#include "screens/screens.h"
#include "support/test.h"

/* A pad's motor, and the strength of each shake that it has had. */
typedef struct {
    int strengths[16];
    int count;
} Motor;

static int note_rumble(void *context, Uint16 low, Uint16 high) {
    Motor *motor = context;
    if ((low || high) && motor->count < COUNT_OF(motor->strengths))
        motor->strengths[motor->count++] = int_max(low, high);
    return 0;
}

static SDL_Joystick *plug_in(Driver *driver, Motor *motor) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .userdata = motor,
                                   .Rumble = note_rumble}));
    assert_non_null(pad);
    driver_turns(driver, 1);
    return pad;
}

/* The pad has had the latest press. */
static void open_with_pad(Driver *driver, Motor *motor) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver->pad = plug_in(driver, motor);
    driver_press(driver, SDL_CONTROLLER_BUTTON_DPAD_UP);
}

/* It closes the app too, since the pad must not outlive its motor. */
static void be_caught_and_close(Driver *driver) {
    for (int turn = 0; turn < 3600 && game_phase(driver_game(driver)) != PHASE_CAUGHT; turn++)
        driver_turns(driver, 1);
    assert_int_equal(game_phase(driver_game(driver)), PHASE_CAUGHT);
    driver_close(driver);
}

DRIVEN_TEST(a_conch_shakes_the_pad_and_a_catch_shakes_it_harder) {
    Motor motor = {0};
    open_with_pad(driver, &motor);
    driver_gather(driver);
    assert_int_equal(motor.count, 0);
    driver_press(driver, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(motor.count, 1);
    be_caught_and_close(driver);
    assert_true(motor.strengths[motor.count - 1] > motor.strengths[0]);
}

DRIVEN_TEST(the_setting_keeps_it_still) {
    Motor motor = {0};
    put_file(driver_user_path(driver, "settings.txt"), "version: 1\nrumble: off\n");
    open_with_pad(driver, &motor);
    be_caught_and_close(driver);
    assert_int_equal(motor.count, 0);
}

DRIVEN_TEST(a_pad_that_has_been_put_down_for_the_keyboard_stays_still) {
    Motor motor = {0};
    open_with_pad(driver, &motor);
    driver_tap(driver, SDL_SCANCODE_UP);
    be_caught_and_close(driver);
    assert_int_equal(motor.count, 0);
}

DRIVEN_TEST(of_two_pads_only_the_one_whose_crab_it_concerns_is_shaken) {
    Motor motors[2] = {0};
    driver_open_trap(driver, (Launch){.options.seats = 2, .given = GIVEN_SEATS});
    driver->pad = plug_in(driver, &motors[0]);
    SDL_Joystick *second = plug_in(driver, &motors[1]);
    play_choice(driver->app, app_course_choice(driver->app));
    driver_wait(driver, 1.7);
    virtual_pad_button(second, SDL_CONTROLLER_BUTTON_B, true);
    driver_press(driver, SDL_CONTROLLER_BUTTON_X);
    virtual_pad_unplug(second);
    driver_close(driver);
    assert_int_equal(motors[0].count, 0);
    assert_int_equal(motors[1].count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_conch_shakes_the_pad_and_a_catch_shakes_it_harder),
        driven_test(the_setting_keeps_it_still),
        driven_test(a_pad_that_has_been_put_down_for_the_keyboard_stays_still),
        driven_test(of_two_pads_only_the_one_whose_crab_it_concerns_is_shaken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
