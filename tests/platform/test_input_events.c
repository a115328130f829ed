#include "rig.h"

#include "platform/steering.h"
#include "support/test.h"

#include <math.h>

static int control_of(const Event *event) {
    if (event->kind == EVENT_PAD_DOWN)
        return (int)event->pad_button;
    return event->key == SDL_SCANCODE_UP || event->key == SDL_SCANCODE_W ? PAD_UP
           : event->key == SDL_SCANCODE_LEFT                             ? PAD_LEFT
                                                                         : STEERING_NONE;
}

static Steered steer(Rig *rig, Steering *steering) {
    rig->event_count = 0;
    rig_turn(rig, 1);
    for (int i = 0; i < rig->event_count; i++)
        steering_handle(steering, &rig->events[i], control_of(&rig->events[i]));
    return steering_take(steering);
}

TEST(the_newest_held_key_steers_and_then_the_older) {
    Rig rig;
    rig_open(&rig);
    Steering steering = {0};
    push_key(SDL_SCANCODE_LEFT, true, KMOD_NONE);
    push_key(SDL_SCANCODE_UP, true, KMOD_NONE);
    push_key(SDL_SCANCODE_W, true, KMOD_NONE);
    assert_int_equal(steer(&rig, &steering).all, 1 << PAD_UP | 1 << PAD_LEFT);
    steering_handle(&steering, &(Event){EVENT_KEY_DOWN, SDL_SCANCODE_LEFT, .repeat = true},
                    PAD_LEFT);
    push_key(SDL_SCANCODE_W, false, KMOD_NONE);
    assert_int_equal(steer(&rig, &steering).newest, PAD_UP);
    push_key(SDL_SCANCODE_UP, false, KMOD_NONE);
    assert_int_equal(steer(&rig, &steering).newest, PAD_LEFT);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_int_equal(steer(&rig, &steering).all, 0);
    rig_close(&rig);
}

TEST(a_tap_within_one_frame_counts_for_one_tick) {
    Rig rig;
    rig_open(&rig);
    Steering steering = {0};
    push_tap(SDL_SCANCODE_UP);
    assert_int_equal(steer(&rig, &steering).newest, PAD_UP);
    assert_int_equal(steer(&rig, &steering).newest, STEERING_NONE);
    push_key(SDL_SCANCODE_LEFT, true, KMOD_NONE);
    for (int i = 0; i < 2 * STEERING_MOST_HELD; i++)
        push_tap(SDL_SCANCODE_UP);
    assert_int_equal(steer(&rig, &steering).newest, PAD_UP);
    assert_int_equal(steer(&rig, &steering).newest, PAD_LEFT);
    rig_close(&rig);
}

TEST(with_too_many_keys_held_the_oldest_is_forgotten) {
    Steering steering = {0};
    for (int i = 0; i < 32; i++)
        steering_handle(&steering,
                        &(Event){.kind = EVENT_KEY_DOWN, .key = (Key)(SDL_SCANCODE_A + i)}, i);
    Steered steered = steering_take(&steering);
    assert_int_equal(steered.newest, 31);
    assert_int_equal(steered.all, UINT32_MAX << (32 - STEERING_MOST_HELD));
}

TEST(keys_arrive_by_place_whatever_the_layout_prints_there) {
    Rig rig;
    rig_open(&rig);
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN,
                .repeat = 1,
                .keysym = {SDL_SCANCODE_W, SDLK_z, KMOD_RCTRL | KMOD_LSHIFT | KMOD_NUM, 0}}});
    rig_turn(&rig, 1);
    assert_true(rig.events[0].key == SDL_SCANCODE_W && rig.events[0].repeat);
    assert_int_equal(rig.events[0].modifiers, MODIFIER_CONTROL | MODIFIER_SHIFT);
    KeyName label = key_label(SDL_SCANCODE_W);
    assert_string_equal(label.text, "W");
    assert_int_equal(key_from_stored_name(key_stored_name(SDL_SCANCODE_KP_8)), SDL_SCANCODE_KP_8);
    assert_int_equal(key_from_stored_name("no such key"), SDL_SCANCODE_UNKNOWN);
    rig_close(&rig);
}

TEST(text_comes_only_while_typing_and_dropped_files_always) {
    Rig rig;
    rig_open(&rig);
    push_text("a");
    push_drop("/a folder/é.txt");
    rig_turn(&rig, 1);
    assert_true(rig.event_count == 1 && rig.events[0].kind == EVENT_FILE_DROPPED);
    assert_string_equal(rig.text, "/a folder/é.txt");
    platform_set_typing(rig.platform, true);
    push_text("Zoë");
    rig_turn(&rig, 1);
    assert_int_equal(rig_count(&rig, EVENT_TEXT), 1);
    assert_string_equal(rig.text, "Zoë");
    rig_close(&rig);
}

static SDL_Joystick *open_with_pad(Rig *rig) {
    rig_open(rig);
    SDL_Joystick *pad = virtual_pad_plug();
    rig_turn(rig, 1);
    assert_int_equal(rig_count(rig, EVENT_PAD_ADDED), 1);
    return pad;
}

static void close_with_pad(Rig *rig, SDL_Joystick *pad) {
    virtual_pad_unplug(pad);
    rig_close(rig);
}

TEST(unplugging_releases_buttons_and_replugging_works) {
    Rig rig;
    SDL_Joystick *pad = open_with_pad(&rig);
    Steering steering = {0};
    for (int round = 0; round < 20; round++) {
        virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_START, true);
        assert_int_equal(steer(&rig, &steering).newest, PAD_START);
        virtual_pad_unplug(pad);
        assert_int_equal(steer(&rig, &steering).all, 0);
        assert_int_equal(rig.events[rig.event_count - 1].kind, EVENT_PAD_REMOVED);
        platform_rumble(rig.platform, 1, 1);
        pad = virtual_pad_plug();
        rig_turn(&rig, 1);
        assert_int_equal(rig_count(&rig, EVENT_PAD_ADDED), 1);
    }
    close_with_pad(&rig, pad);
}

TEST(a_worn_stick_neither_drifts_nor_chatters) {
    Rig rig;
    SDL_Joystick *pad = open_with_pad(&rig);
    for (int i = 0; i < 40; i++) {
        virtual_pad_stick(pad, 0.2 * cos(i), 0.2 * sin(i));
        rig_turn(&rig, 1);
    }
    assert_int_equal(rig_count(&rig, EVENT_PAD_DOWN), 0);
    for (int i = 0; i < 20; i++) { /* too short a time to repeat */
        virtual_pad_stick(pad, i % 2 ? 0.42 : 0.55, 0);
        rig_turn(&rig, 1);
    }
    assert_int_equal(rig_count(&rig, EVENT_PAD_DOWN), 1);
    assert_int_equal(rig_count(&rig, EVENT_PAD_UP), 0);
    virtual_pad_stick(pad, 0.2, 0);
    rig_turn(&rig, 1);
    assert_int_equal(rig_count(&rig, EVENT_PAD_UP), 1);
    close_with_pad(&rig, pad);
}

static Steered lean(Rig *rig, Steering *steering, SDL_Joystick *pad, int degrees) {
    virtual_pad_stick(pad, cos(degrees * M_PI / 180), sin(degrees * M_PI / 180));
    return steer(rig, steering);
}

static const int clockwise[] = {PAD_RIGHT, PAD_DOWN, PAD_LEFT, PAD_UP};

TEST(a_sweep_of_the_stick_takes_each_turn_by_its_diagonal) {
    Rig rig;
    SDL_Joystick *pad = open_with_pad(&rig);
    Steering steering = {0};
    for (int degrees = 0; degrees <= 360; degrees++) {
        Steered steered = lean(&rig, &steering, pad, degrees);
        int nearest = clockwise[(degrees + 45) / 90 % 4];
        assert_true(steered.all >> nearest & 1);
        if (degrees % 90 == 0)
            assert_int_equal(steered.all, 1 << nearest);
        if (degrees % 90 == 45)
            assert_int_equal(steered.newest, nearest);
    }
    close_with_pad(&rig, pad);
}

TEST(a_flick_near_a_diagonal_goes_the_way_it_leans_most) {
    Rig rig;
    SDL_Joystick *pad = open_with_pad(&rig);
    Steering steering = {0};
    for (int degrees = 2; degrees < 360; degrees += 5) {
        assert_int_equal(lean(&rig, &steering, pad, degrees).newest,
                         clockwise[(degrees + 45) / 90 % 4]);
        virtual_pad_stick(pad, 0, 0);
        assert_int_equal(steer(&rig, &steering).all, 0);
    }
    close_with_pad(&rig, pad);
}

static Event press_meaning(Rig *rig, Key place, SDL_Keycode meaning) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {place, meaning, 0, 0}}});
    rig_turn(rig, 1);
    return rig_last(rig, EVENT_KEY_DOWN);
}

TEST(escape_enter_and_backspace_go_by_meaning_and_letters_by_place) {
    static const Key moved[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_BACKSPACE};
    Rig rig;
    rig_open(&rig);
    for (int i = 0; i < COUNT_OF(moved); i++) {
        Event event = press_meaning(&rig, SDL_SCANCODE_CAPSLOCK, SDL_GetKeyFromScancode(moved[i]));
        assert_true(event.key == moved[i] && event.character == 0);
        assert_int_equal(press_meaning(&rig, moved[i], SDLK_CAPSLOCK).key, SDL_SCANCODE_CAPSLOCK);
    }
    Event event = press_meaning(&rig, SDL_SCANCODE_W, SDLK_z);
    assert_true(event.key == SDL_SCANCODE_W && event_shortcut(&event) == 'z');
    for (Key key = SDL_SCANCODE_A; key <= SDL_SCANCODE_SLASH; key++) {
        SDL_Keycode american = SDL_GetKeyFromScancode(key);
        if (american > ' ' && american < 127)
            assert_int_equal(event_shortcut(&(Event){.key = key, .character = 0x44b}), american);
    }
    assert_int_equal(event_shortcut(&(Event){.key = SDL_SCANCODE_2, .character = 0xe9}), 0);
    rig_close(&rig);
}

TEST(a_composition_comes_whole_and_only_while_typing) {
    static const char *const texts[] = {"かに", "いそのかにがあるいていますよ", ""};
    Rig rig;
    rig_open(&rig);
    platform_read_symbols(rig.platform, true);
    push_composition(texts[0], 1);
    rig_turn(&rig, 1);
    assert_int_equal(rig.event_count, 0);
    platform_set_typing(rig.platform, true);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        push_composition(texts[i], 2);
        rig_turn(&rig, 1);
        assert_int_equal(rig_count(&rig, EVENT_COMPOSITION), i + 1);
        assert_int_equal(rig_last(&rig, EVENT_COMPOSITION).caret, *texts[i] ? 2 : 0);
        assert_string_equal(rig.text, texts[i]);
    }
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_newest_held_key_steers_and_then_the_older),
        cmocka_unit_test(a_tap_within_one_frame_counts_for_one_tick),
        cmocka_unit_test(with_too_many_keys_held_the_oldest_is_forgotten),
        cmocka_unit_test(keys_arrive_by_place_whatever_the_layout_prints_there),
        cmocka_unit_test(text_comes_only_while_typing_and_dropped_files_always),
        cmocka_unit_test(unplugging_releases_buttons_and_replugging_works),
        cmocka_unit_test(a_worn_stick_neither_drifts_nor_chatters),
        cmocka_unit_test(a_sweep_of_the_stick_takes_each_turn_by_its_diagonal),
        cmocka_unit_test(a_flick_near_a_diagonal_goes_the_way_it_leans_most),
        cmocka_unit_test(escape_enter_and_backspace_go_by_meaning_and_letters_by_place),
        cmocka_unit_test(a_composition_comes_whole_and_only_while_typing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
