/* Several pads at once, and odd ones. */
#include "rig.h"

#include "../../src/platform/pad_identity.h"
#include "platform/steering.h"
#include "support/test.h"

static Device plug(Rig *rig, SDL_Joystick **pad) {
    rig->event_count = 0;
    *pad = virtual_pad_plug();
    rig_turn(rig, 1);
    assert_int_equal(rig_count(rig, EVENT_PAD_ADDED), 1);
    return rig_last(rig, EVENT_PAD_ADDED).device;
}

TEST(twins_are_told_apart_and_each_keeps_its_number) {
    Rig rig;
    rig_open(&rig);
    SDL_Joystick *pads[3];
    for (int i = 0; i < COUNT_OF(pads); i++)
        assert_int_equal(plug(&rig, &pads[i]), i + 1);
    for (int round = 0; round < 9; round++) {
        int i = round * 2 % COUNT_OF(pads);
        virtual_pad_unplug(pads[i]);
        rig_turn(&rig, 1);
        assert_int_equal(rig_last(&rig, EVENT_PAD_REMOVED).device, i + 1);
        assert_null(platform_pad_name(rig.platform, i + 1));
        assert_int_equal(plug(&rig, &pads[i]), i + 1);
        assert_non_null(platform_pad_name(rig.platform, i + 1));
    }
    for (int i = 0; i < COUNT_OF(pads); i++) { /* the same button, held on all of them */
        virtual_pad_button(pads[i], SDL_CONTROLLER_BUTTON_A, true);
        rig_turn(&rig, 1);
        assert_int_equal(rig_last(&rig, EVENT_PAD_DOWN).device, i + 1);
    }
    push_tap(SDL_SCANCODE_A);
    rig_turn(&rig, 1);
    assert_int_equal(rig_last(&rig, EVENT_KEY_DOWN).device, DEVICE_KEYBOARD);
    rig_close(&rig);
}

TEST(a_pad_is_known_by_its_serial_then_its_path_then_its_model) {
    const PadIdentity owners[] = {{7, 0, 1, true},  {7, 0, 2, false}, {7, 0, 3, false},
                                  {8, 1, 4, false}, {8, 2, 5, false}, {0}};
    static const struct {
        PadIdentity pad;
        int slot;
    } cases[] = {{{7, 0, 3, true}, 2},
                 {{7, 0, 1, true}, 1},
                 {{8, 2, 4, true}, 4},
                 {{8, 3, 4, true}, 5},
                 {{9, 0, 2, true}, 5}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(pad_identity_find_slot(owners, COUNT_OF(owners), cases[i].pad),
                         cases[i].slot);
    assert_int_equal(pad_identity_find_slot(owners, 2, cases[4].pad), 1);
    assert_int_equal(pad_identity_find_slot(owners, 1, cases[1].pad), -1);
}

TEST(one_pads_release_does_not_let_go_of_anothers_button) {
    Steering steering = {0};
    steering_handle(&steering, &(Event){EVENT_PAD_DOWN, .pad_button = PAD_UP, .device = 1}, 0);
    steering_handle(&steering, &(Event){EVENT_PAD_DOWN, .pad_button = PAD_UP, .device = 2}, 0);
    steering_handle(&steering, &(Event){EVENT_PAD_UP, .pad_button = PAD_UP, .device = 2}, 0);
    steering_forget_taps(&steering);
    assert_int_equal(steering_take(&steering).newest, 0);
    steering_handle(&steering, &(Event){EVENT_PAD_DOWN, .pad_button = PAD_LEFT, .device = 2}, 1);
    steering_handle(&steering,
                    &(Event){EVENT_PAD_DOWN, .pad_button = PAD_UP, .device = 1, .repeat = true}, 0);
    assert_int_equal(steering_take(&steering).newest, 1);
}

static int presses_in_a_second(Rig *rig) {
    rig->event_count = 0;
    for (double end = rig->time.now + 1; rig->time.now < end;)
        rig_turn(rig, 1);
    return rig_count(rig, EVENT_PAD_DOWN);
}

TEST(a_held_direction_repeats_and_a_held_button_does_not) {
    for (int moving = 0; moving <= 1; moving++) {
        Rig rig;
        rig_open(&rig);
        rig.moving = moving;
        SDL_Joystick *pad;
        plug(&rig, &pad);
        virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_A, true);
        assert_int_equal(presses_in_a_second(&rig), 1);
        virtual_pad_stick(pad, 0, 1);
        assert_in_range(presses_in_a_second(&rig), 6, 9);
        for (int i = 0; i < rig.event_count; i++)
            assert_true(rig.events[i].pad_button == PAD_DOWN && rig.events[i].repeat == (i > 0));
        virtual_pad_stick(pad, 0, 0);
        assert_int_equal(presses_in_a_second(&rig), 0);
        virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        assert_true(presses_in_a_second(&rig) > 1);
        push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        assert_int_equal(presses_in_a_second(&rig), 0);
        rig_close(&rig);
    }
}

static PadButton next_press(Rig *rig) {
    rig->event_count = 0;
    rig_turn(rig, 1);
    return rig_last(rig, EVENT_PAD_DOWN).pad_button;
}

TEST(a_joystick_with_no_mapping_works) {
    static const int buttons_and_start[][2] = {{4, 3}, {8, 7}, {12, 9}};
    for (int i = 0; i < COUNT_OF(buttons_and_start); i++) {
        Rig rig;
        rig_open(&rig);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        int index = SDL_JoystickAttachVirtualEx(
            &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_FLIGHT_STICK,
                                       .vendor_id = 1,
                                       .product_id = 1,
                                       .naxes = 2,
                                       .nbuttons = (Uint16)buttons_and_start[i][0],
                                       .nhats = 1});
        assert_false(SDL_IsGameController(index));
        SDL_Joystick *stick = SDL_JoystickOpen(index);
        rig_turn(&rig, 1);
        assert_int_equal(rig_count(&rig, EVENT_PAD_ADDED), 1);
        SDL_JoystickSetVirtualAxis(stick, 0, INT16_MIN);
        assert_int_equal(next_press(&rig), PAD_LEFT);
        SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_DOWN);
        assert_int_equal(next_press(&rig), PAD_DOWN);
        SDL_JoystickSetVirtualButton(stick, 0, true);
        assert_int_equal(next_press(&rig), PAD_A);
        SDL_JoystickSetVirtualButton(stick, buttons_and_start[i][1], true);
        assert_int_equal(next_press(&rig), PAD_START);
        virtual_pad_unplug(stick);
        rig_turn(&rig, 1);
        assert_int_equal(rig_count(&rig, EVENT_PAD_REMOVED), 1);
        rig_close(&rig);
    }
}

TEST(a_tilt_sensor_is_no_pad) {
    Rig rig;
    rig_open(&rig);
    assert_true(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0, 0) >= 0);
    rig_turn(&rig, 2);
    assert_int_equal(rig.event_count, 0);
    rig_close(&rig);
}

static int note_rumble(void *strength, Uint16 low, Uint16 high) {
    *(int *)strength = int_max(low, high);
    return 0;
}

TEST(rumble_reaches_the_pad_that_it_is_meant_for) {
    Rig rig;
    rig_open(&rig);
    int strengths[2] = {0};
    for (int i = 0; i < 2; i++)
        SDL_JoystickAttachVirtualEx(
            &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .naxes = SDL_CONTROLLER_AXIS_MAX,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                       .userdata = &strengths[i],
                                       .Rumble = note_rumble});
    rig_turn(&rig, 1);
    platform_rumble_device(rig.platform, DEVICE_KEYBOARD, 1, 10);
    platform_rumble_device(rig.platform, 3, 1, 10);
    platform_rumble_device(rig.platform, 2, 1, 10);
    assert_true(strengths[0] == 0 && strengths[1] == UINT16_MAX);
    platform_rumble(rig.platform, 0.5F, 10);
    assert_int_equal(strengths[0], UINT16_MAX / 2);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_are_told_apart_and_each_keeps_its_number),
        cmocka_unit_test(a_pad_is_known_by_its_serial_then_its_path_then_its_model),
        cmocka_unit_test(one_pads_release_does_not_let_go_of_anothers_button),
        cmocka_unit_test(a_held_direction_repeats_and_a_held_button_does_not),
        cmocka_unit_test(a_joystick_with_no_mapping_works),
        cmocka_unit_test(a_tilt_sensor_is_no_pad),
        cmocka_unit_test(rumble_reaches_the_pad_that_it_is_meant_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
