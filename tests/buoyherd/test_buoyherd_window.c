#include "buoyherd/chart.h"
#include "buoyherd/kinds.h"
#include "buoyherd/voyage.h"
#include "core/near.h"
#include "platform/harness.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    FakeTime time;
    char *folder;
    Voyage voyage;
    Program program;
} Rig;

static int open_rig(void **fixture) {
    Rig *rig = *fixture = test_calloc(1, sizeof(Rig));
    PlatformConfig config = voyage_config(
        SOURCE_DIR, (WindowOptions){.width = 320, .height = 240, .renderer = RENDERER_SOFTWARE});
    config.clock = fake_clock(&rig->time, 60);
    Buffer error = {0};
    Platform *platform = platform_open(&config, &error);
    assert_non_null(platform);
    rig->folder = scratch_folder("buoyherd");
    rig->program = voyage_begin(&rig->voyage, platform, rig->folder, 1, false);
    return !run_turns(platform, &rig->program, 2);
}

static int close_rig(void **fixture) {
    Rig *rig = *fixture;
    platform_close(rig->voyage.platform);
    free(rig->folder);
    test_free(rig);
    return 0;
}

static bool turn(Rig *rig, int turns) {
    return run_turns(rig->voyage.platform, &rig->program, turns);
}

static bool tap(Rig *rig, Key key) {
    push_tap(key);
    return turn(rig, 3);
}

static bool shows(Rig *rig, const char *words) {
    DrawList list = {0};
    draw_list_begin(&list, SEA_WIDTH, SEA_HEIGHT, 0);
    rig->program.draw(rig->program.context, &list, 1);
    bool found = false;
    for (size_t i = 0; i < list.count; i++)
        found |= list.items[i].kind == DRAW_TEXT &&
                 strstr(list.text + list.items[i].text.start, words) != NULL;
    draw_list_free(&list);
    return found;
}

static void assert_stopped(Rig *rig) {
    turn(rig, 2);
    uint32_t ticks = rig->voyage.sea.ticks;
    turn(rig, 5);
    assert_int_equal(rig->voyage.sea.ticks, ticks);
    assert_false(rig->program.moving(rig->program.context));
}

static void the_hint_waits_for_the_helm(void **fixture) {
    Rig *rig = *fixture;
    assert_stopped(rig);
    assert_true(shows(rig, "Shove every buoy"));
    push_key(SDL_SCANCODE_W, true, 0);
    push_key(SDL_SCANCODE_RIGHT, true, 0);
    turn(rig, 60);
    assert_int_equal(rig->voyage.sea.helm, 1 << HELM_AHEAD | 1 << HELM_RIGHT);
    assert_in_range(rig->voyage.sea.ticks, 59, 61);
    assert_false(shows(rig, "Shove every buoy"));
}

static void keys_and_lost_focus_pause_and_only_then_q_quits(void **fixture) {
    Rig *rig = *fixture;
    tap(rig, SDL_SCANCODE_UP);
    assert_true(tap(rig, SDL_SCANCODE_Q));
    tap(rig, SDL_SCANCODE_ESCAPE);
    assert_stopped(rig);
    tap(rig, SDL_SCANCODE_SPACE);
    tap(rig, SDL_SCANCODE_P);
    assert_false(rig->voyage.paused);
    assert_int_equal(rig->voyage.sea.horn_wait, 0);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_stopped(rig);
    assert_true(shows(rig, "At anchor"));
    assert_false(tap(rig, SDL_SCANCODE_Q));
}

static void a_pad_steers_and_pauses_and_so_does_unplugging_it(void **fixture) {
    Rig *rig = *fixture;
    SDL_Joystick *pad = virtual_pad_plug();
    turn(rig, 1);
    virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    virtual_pad_stick(pad, -1, 0);
    turn(rig, 3);
    assert_int_equal(rig->voyage.sea.helm, 1 << HELM_AHEAD | 1 << HELM_LEFT);
    for (int press = 0; press < 4; press++) {
        virtual_pad_button(pad, SDL_CONTROLLER_BUTTON_START, press % 2 == 0);
        turn(rig, 2);
        assert_int_equal(rig->voyage.paused, press < 2);
    }
    virtual_pad_unplug(pad);
    assert_stopped(rig);
}

static void dusk_shows_the_score_until_enter(void **fixture) {
    Rig *rig = *fixture;
    rig->voyage.sea.daylight = 1;
    rig->voyage.sea.score = 450;
    tap(rig, SDL_SCANCODE_UP);
    tap(rig, SDL_SCANCODE_SPACE);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_stopped(rig);
    assert_true(shows(rig, "You scored 450"));
    tap(rig, SDL_SCANCODE_RETURN);
    assert_true(shows(rig, "Score 0") && shows(rig, "Daylight 1:30"));
    assert_stopped(rig);
}

static void the_volume_is_stored(void **fixture) {
    Rig *rig = *fixture;
    tap(rig, SDL_SCANCODE_MINUS);
    assert_true(shows(rig, "Volume 70%"));
    turn(rig, 130);
    assert_false(shows(rig, "Volume"));
    tap(rig, SDL_SCANCODE_M);
    voyage_begin(&rig->voyage, rig->voyage.platform, rig->folder, 1, false);
    assert_int_equal(rig->voyage.volume.effects, 70);
    assert_true(shows(rig, "Muted"));
}

static void m_mutes_wherever_the_layout_has_it(void **fixture) {
    Rig *rig = *fixture;
    SDL_PushEvent(
        &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_SEMICOLON, SDLK_m, 0, 0}}});
    turn(rig, 2);
    assert_true(rig->voyage.volume.muted);
}

static void the_screensaver_is_held_off_only_under_way(void **fixture) {
    assert_true(SDL_IsScreenSaverEnabled());
    tap(*fixture, SDL_SCANCODE_UP);
    assert_false(SDL_IsScreenSaverEnabled());
    tap(*fixture, SDL_SCANCODE_P);
    assert_true(SDL_IsScreenSaverEnabled());
}

static int count_items(const Sea *sea, bool show_colliders, DrawKind kind, Colour colour) {
    DrawList list = {0};
    draw_list_begin(&list, SEA_WIDTH, SEA_HEIGHT, 0);
    chart_draw(sea, &list, 1, show_colliders);
    int found = 0;
    for (size_t i = 0; i < list.count; i++)
        found += list.items[i].kind == kind && list.items[i].colour == colour;
    draw_list_free(&list);
    return found;
}

static void key_1_draws_a_collider_for_each_actor(void **fixture) {
    Rig *rig = *fixture;
    const Voyage *voyage = &rig->voyage;
    assert_int_equal(count_items(&voyage->sea, voyage->show_colliders, DRAW_RING, INK_COLLIDER), 0);
    tap(rig, SDL_SCANCODE_1);
    int actors = 0;
    for (int slot = 0; slot < SEA_CAPACITY; slot++)
        actors += voyage->sea.actors[slot].state == ACTOR_ACTIVE;
    assert_true(actors > 2);
    assert_int_equal(count_items(&voyage->sea, voyage->show_colliders, DRAW_RING, INK_COLLIDER),
                     actors);
}

static void a_buoy_on_a_corner_shows_in_all_four(void **fixture) {
    Rig *rig = *fixture;
    Sea sea = sea_create(1, true);
    sea.actors[SEA_CAPACITY - 1] = kind_make(KIND_BELL, pixels(1, 767), 0);
    sea.actors[SEA_CAPACITY - 1].state = ACTOR_ACTIVE;
    DrawList list = {0};
    draw_list_begin(&list, SEA_WIDTH, SEA_HEIGHT, 0);
    chart_draw(&sea, &list, 1, false);
    Image image = art_render(platform_art(rig->voyage.platform), &list);
    for (int corner = 0; corner < 4; corner++) {
        int left = corner & 1 ? SEA_WIDTH - 20 : 0, top = corner & 2 ? SEA_HEIGHT - 20 : 0;
        int inked = 0;
        for (int i = 0; i < 400; i++)
            inked += image.pixels[(top + i / 20) * SEA_WIDTH + left + i % 20] == INK_GREEN;
        assert_true(inked > 5);
    }
    image_free(&image);
    draw_list_free(&list);
}

#define IN_A_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_WINDOW(the_hint_waits_for_the_helm),
        IN_A_WINDOW(keys_and_lost_focus_pause_and_only_then_q_quits),
        IN_A_WINDOW(a_pad_steers_and_pauses_and_so_does_unplugging_it),
        IN_A_WINDOW(dusk_shows_the_score_until_enter),
        IN_A_WINDOW(the_volume_is_stored),
        IN_A_WINDOW(m_mutes_wherever_the_layout_has_it),
        IN_A_WINDOW(the_screensaver_is_held_off_only_under_way),
        IN_A_WINDOW(key_1_draws_a_collider_for_each_actor),
        IN_A_WINDOW(a_buoy_on_a_corner_shows_in_all_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
