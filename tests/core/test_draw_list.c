#include "core/draw_component.h"
#include "core/random.h"
#include "near.h"

#define assert_box(box, left, top, across, down)                                                   \
    do {                                                                                           \
        PixelBox measured = (box);                                                                 \
        assert_int_equal(measured.x, left);                                                        \
        assert_int_equal(measured.y, top);                                                         \
        assert_int_equal(measured.width, across);                                                  \
        assert_int_equal(measured.height, down);                                                   \
    } while (0)

#define assert_point(point, across, down)                                                          \
    do {                                                                                           \
        assert_near((point).x, across, 0.001);                                                     \
        assert_near((point).y, down, 0.001);                                                       \
    } while (0)

/* 200 x 100 pixels, at two to the unit, from (10, 20). */
static DrawList doubled_list(void) {
    DrawList list = {0};
    draw_list_begin(&list, 200, 100, 0);
    list.view = (View){2, {10, 20}};
    return list;
}

static int frame_shown(const DrawComponent *look, uint32_t age) {
    DrawList list = doubled_list();
    draw_component_emit(look, &list, (Point){5, 5}, 0, age);
    int frame = list.count ? list.items[0].sprite.frame : -1;
    draw_list_free(&list);
    return frame;
}

TEST(a_sprite_keeps_its_frame_and_a_hidden_look_shows_nothing) {
    DrawComponent look = {.kind = LOOK_SPRITE, .sprite = {.size = 8, .frame = 3}};
    assert_int_equal(frame_shown(&look, 99), 3);
    look.kind = LOOK_HIDDEN;
    assert_int_equal(frame_shown(&look, 99), -1);
}

TEST(an_animation_loops_or_stays_on_its_last_frame) {
    DrawComponent look = {.kind = LOOK_ANIMATION,
                          .sprite = {.size = 8, .frame_count = 3, .ticks_per_frame = 2}};
    for (int age = 0; age < 9; age++) {
        look.sprite.once = false;
        assert_int_equal(frame_shown(&look, age), "001122001"[age] - '0');
        look.sprite.once = true;
        assert_int_equal(frame_shown(&look, age), "001122222"[age] - '0');
    }
}

TEST(a_polygon_is_closed_turned_and_drawn_in_its_own_order) {
    DrawComponent look = {
        .kind = LOOK_POLYGON, .order = 7, .polygon = {0xff123456, 3, {{4, 0}, {0, 2}, {-1, -1}}}};
    DrawList list = doubled_list();
    list.order = 2;
    draw_component_emit(&look, &list, (Point){10, 10}, ANGLE_QUARTER, 0);
    static const Point CORNERS[] = {{30, 48}, {26, 40}, {32, 38}, {30, 48}};
    assert_int_equal(list.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_point(list.items[i].line.from, CORNERS[i].x, CORNERS[i].y);
        assert_point(list.items[i].line.to, CORNERS[i + 1].x, CORNERS[i + 1].y);
        assert_int_equal(list.items[i].order, 7);
        assert_int_equal(list.items[i].colour, 0xff123456);
    }
    assert_int_equal(list.order, 2);
    draw_list_free(&list);
}

TEST(a_view_fits_and_centres) {
    View wide = view_fit((PixelBox){10, 0, 400, 100}, 50, 50);
    assert_point(view_to_pixels(wide, (Point){50, 25}), 260, 50);
    assert_point(view_to_units(wide, (Point){160, 100}), 0, 50);
    View tall = view_fit((PixelBox){0, 0, 100, 400}, 200, 100);
    assert_point(view_to_pixels(tall, (Point){200, 0}), 100, 175);
}

TEST(neighbouring_boxes_never_gap_or_overlap) {
    Random random = {8};
    for (int i = 0; i < 10000; i++) {
        View view = {.scale = (float)random_between(&random, 100, 4000) / 1000};
        view.origin.x = (float)random_between(&random, -9999, 9999) / 7;
        float x = (float)random_between(&random, -500, 500);
        PixelBox left = view_box_to_pixels(view, (Box){x, 0, 32, 32});
        PixelBox right = view_box_to_pixels(view, (Box){x + 32, 0, 32, 32});
        assert_int_equal(left.x + left.width, right.x);
    }
}

TEST(items_are_stored_in_pixels) {
    DrawList list = doubled_list();
    draw_sprite(&list, 4, 1, (Point){10, 10}, 8, ANGLE_HALF - 100, COLOUR_WHITE);
    draw_box(&list, (Box){1, 2, 3, 4}, 1, COLOUR_WHITE);
    draw_line(&list, (Point){0, 0}, (Point){5, 1}, 1.5F, COLOUR_WHITE);
    draw_ring(&list, (Point){5, 5}, 4, 1, COLOUR_WHITE);
    draw_text(&list, "hi", (Point){3, 4}, 9, ALIGN_RIGHT, 20, COLOUR_WHITE);
    draw_painting(&list, (Box){0, 0, 6, 7}, 99, 2, NULL, &list);
    assert_int_equal(list.count, 6);
    const DrawItem *items = list.items;
    assert_box(items[0].sprite.box, 22, 32, 16, 16);
    assert_int_equal(items[0].sprite.rotation, ANGLE_HALF);
    assert_box(items[1].box.box, 12, 24, 6, 8);
    assert_int_equal(items[1].box.corner_radius, 2);
    assert_point(items[2].line.to, 20, 22);
    assert_near(items[2].line.thickness, 3, 0);
    assert_point(items[3].ring.centre, 20, 30);
    assert_near(items[3].ring.radius, 8, 0);
    assert_point(items[4].text, 16, 28);
    assert_int_equal(items[4].text.size, 18);
    assert_int_equal(items[4].text.max_width, 40);
    assert_box(items[5].painting.box, 10, 20, 12, 14);
    assert_int_equal(items[5].painting.key, 99);
    draw_list_free(&list);
}

TEST(what_cannot_be_seen_is_dropped) {
    DrawList list = {0};
    draw_list_begin(&list, 200, 100, 0);
    list.clip = (PixelBox){50, 50, 10, 10};
    static const Box UNSEEN[] = {
        {40, 50, 10, 10}, {60, 50, 10, 10}, {50, 40, 10, 10}, {50, 60, 10, 10}, {55, 55, 0, 5}};
    for (int i = 0; i < COUNT_OF(UNSEEN); i++)
        draw_box(&list, UNSEEN[i], 0, COLOUR_WHITE);
    draw_text(&list, "", (Point){55, 55}, 10, ALIGN_LEFT, 0, COLOUR_WHITE);
    assert_int_equal(list.count, 0);
    draw_box(&list, (Box){41, 41, 10, 10}, 0, COLOUR_WHITE);
    draw_line(&list, (Point){0, 46}, (Point){99, 46}, 10, COLOUR_WHITE);
    assert_int_equal(list.count, 2);
    assert_box(list.items[0].clip, 50, 50, 1, 1);
    draw_list_free(&list);
}

TEST(text_is_copied_and_a_new_frame_starts_afresh_in_the_same_memory) {
    DrawList list = doubled_list();
    for (int i = 0; i < 260; i++)
        draw_text(&list, (char[]){(char)('a' + i % 26), 0}, (Point){0, 0}, 9, ALIGN_LEFT, 0, 1);
    for (int i = 0; i < 260; i++)
        assert_int_equal(list.text[list.items[i].text.start], 'a' + i % 26);
    const DrawItem *items = list.items;
    draw_list_begin(&list, 30, 40, 0);
    draw_box(&list, (Box){1, 2, 3, 4}, 0, COLOUR_WHITE);
    assert_int_equal(list.count, 1);
    assert_ptr_equal(list.items, items);
    assert_box(list.items[0].box.box, 1, 2, 3, 4);
    assert_box(list.clip, 0, 0, 30, 40);
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_keeps_its_frame_and_a_hidden_look_shows_nothing),
        cmocka_unit_test(an_animation_loops_or_stays_on_its_last_frame),
        cmocka_unit_test(a_polygon_is_closed_turned_and_drawn_in_its_own_order),
        cmocka_unit_test(a_view_fits_and_centres),
        cmocka_unit_test(neighbouring_boxes_never_gap_or_overlap),
        cmocka_unit_test(items_are_stored_in_pixels),
        cmocka_unit_test(what_cannot_be_seen_is_dropped),
        cmocka_unit_test(text_is_copied_and_a_new_frame_starts_afresh_in_the_same_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
