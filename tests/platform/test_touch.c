/* Fingers, as the keys and clicks that a program gets. */
#include "rig.h"
#include "support/test.h"

static const TouchControls PLAY = {
    .use = TOUCH_STEERS,
    .ways = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D},
    .corner = {"Pause", SDL_SCANCODE_P},
    .actions = {{"Blow", SDL_SCANCODE_B}}};

typedef struct {
    Rig rig;
    TouchControls controls;
} Glass;

static void offer(void *context, DrawList *list) {
    Glass *glass = context;
    (void)list;
    platform_offer_touch(glass->rig.platform, &glass->controls);
}

static void change_controls(Glass *glass, TouchControls controls) {
    glass->controls = controls;
    rig_turn(&glass->rig, 2);
}

static void open_glass(Glass *glass, TouchControls controls) {
    rig_open(&glass->rig);
    glass->rig.scene = offer;
    glass->rig.scene_context = glass;
    glass->rig.moving = true;
    change_controls(glass, controls);
    glass->rig.event_count = 0;
}

static void finger(Glass *glass, SDL_EventType type, int id, float x, float y) {
    SDL_PushEvent(&(SDL_Event){
        .tfinger = {.type = type, .fingerId = id, .x = x / RIG_WIDTH, .y = y / RIG_HEIGHT}});
    rig_turn(&glass->rig, 1);
}

static void stroke(Glass *glass, Point from, Point to) {
    enum { STEPS = 20 };
    finger(glass, SDL_FINGERDOWN, 1, from.x, from.y);
    for (int i = 1; i <= STEPS; i++)
        finger(glass, SDL_FINGERMOTION, 1, from.x + (to.x - from.x) * (float)i / STEPS,
               from.y + (to.y - from.y) * (float)i / STEPS);
    finger(glass, SDL_FINGERUP, 1, to.x, to.y);
}

/* The keys since the last call, such as "+W-W". */
static void assert_keys(Glass *glass, const char *expected) {
    Buffer keys = {0};
    for (int i = 0; i < glass->rig.event_count; i++) {
        const Event *event = &glass->rig.events[i];
        if (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_UP)
            buffer_printf(&keys, "%c%s", event->kind == EVENT_KEY_DOWN ? '+' : '-',
                          key_stored_name(event->key));
    }
    assert_string_equal(buffer_text(&keys).start, expected);
    buffer_free(&keys);
    glass->rig.event_count = 0;
}

TEST(a_swipe_holds_its_way_until_the_next_or_until_play_ends) {
    Glass glass = {0};
    open_glass(&glass, PLAY);
    stroke(&glass, (Point){100, 60}, (Point){60, 65});
    assert_keys(&glass, "+A");
    stroke(&glass, (Point){100, 60}, (Point){104, 20});
    assert_keys(&glass, "-A+W");
    stroke(&glass, (Point){100, 60}, (Point){103, 62});
    assert_keys(&glass, "");
    change_controls(&glass, (TouchControls){0});
    assert_keys(&glass, "-W");
    rig_close(&glass.rig);
}

TEST(a_drag_turns_at_each_corner_and_a_slant_does_not_flicker) {
    Glass glass = {0};
    open_glass(&glass, PLAY);
    finger(&glass, SDL_FINGERDOWN, 1, 10, 10);
    finger(&glass, SDL_FINGERMOTION, 1, 90, 10);
    finger(&glass, SDL_FINGERMOTION, 1, 90, 24);
    assert_keys(&glass, "+D-D+S");
    for (int i = 1; i <= 6; i++)
        finger(&glass, SDL_FINGERMOTION, 1, (float)(90 + 13 * i + i % 2), (float)(24 + 13 * i));
    assert_keys(&glass, "");
    rig_close(&glass.rig);
}

TEST(one_thumb_presses_buttons_while_the_other_steers) {
    Glass glass = {0};
    open_glass(&glass, PLAY);
    finger(&glass, SDL_FINGERDOWN, 1, 100, 30);
    finger(&glass, SDL_FINGERDOWN, 2, RIG_WIDTH - 50, RIG_HEIGHT - 50);
    finger(&glass, SDL_FINGERMOTION, 1, 100, 60);
    finger(&glass, SDL_FINGERUP, 2, 100, 100);
    finger(&glass, SDL_FINGERDOWN, 2, 40, RIG_HEIGHT - 40);
    assert_keys(&glass, "+B+S-B+P");
    assert_true(platform_is_touched(glass.rig.platform));
    push_tap(SDL_SCANCODE_X);
    rig_turn(&glass.rig, 1);
    assert_false(platform_is_touched(glass.rig.platform));
    rig_close(&glass.rig);
}

TEST(in_a_menu_a_tap_clicks_and_a_drag_only_scrolls) {
    Glass glass = {0};
    open_glass(&glass, (TouchControls){0});
    stroke(&glass, (Point){60, 45}, (Point){64, 48});
    assert_int_equal(rig_count(&glass.rig, EVENT_MOUSE_DOWN), 1);
    assert_float_equal(rig_last(&glass.rig, EVENT_MOUSE_DOWN).at.x, 60, 0.01);
    stroke(&glass, (Point){60, 150}, (Point){70, 60});
    assert_int_equal(rig_count(&glass.rig, EVENT_MOUSE_WHEEL), 3);
    assert_true(rig_last(&glass.rig, EVENT_MOUSE_WHEEL).wheel.y < 0);
    stroke(&glass, (Point){200, 50}, (Point){20, 60});
    assert_int_equal(rig_count(&glass.rig, EVENT_MOUSE_DOWN), 1);
    assert_keys(&glass, "+Right-Right");
    rig_close(&glass.rig);
}

TEST(a_thumb_left_on_the_glass_clicks_nothing_in_the_menu_that_follows) {
    Glass glass = {0};
    open_glass(&glass, PLAY);
    finger(&glass, SDL_FINGERDOWN, 1, 100, 30);
    change_controls(&glass, (TouchControls){0});
    finger(&glass, SDL_FINGERUP, 1, 100, 30);
    assert_int_equal(rig_count(&glass.rig, EVENT_MOUSE_DOWN), 0);
    rig_close(&glass.rig);
}

TEST(a_finger_can_be_the_mouse) {
    Glass glass = {0};
    open_glass(&glass, (TouchControls){.use = TOUCH_POINTS});
    stroke(&glass, (Point){60, 45}, (Point){120, 90});
    assert_float_equal(rig_last(&glass.rig, EVENT_MOUSE_DOWN).at.y, 45, 0.01);
    assert_float_equal(rig_last(&glass.rig, EVENT_MOUSE_MOVE).at.y, 90, 0.01);
    assert_int_equal(rig_count(&glass.rig, EVENT_MOUSE_UP), 1);
    rig_close(&glass.rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swipe_holds_its_way_until_the_next_or_until_play_ends),
        cmocka_unit_test(a_drag_turns_at_each_corner_and_a_slant_does_not_flicker),
        cmocka_unit_test(one_thumb_presses_buttons_while_the_other_steers),
        cmocka_unit_test(in_a_menu_a_tap_clicks_and_a_drag_only_scrolls),
        cmocka_unit_test(a_thumb_left_on_the_glass_clicks_nothing_in_the_menu_that_follows),
        cmocka_unit_test(a_finger_can_be_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
