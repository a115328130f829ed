#include "core/collider.h"
#include "core/random.h"
#include "near.h"

#include <math.h>

/* They touch at this offset, in either order and every quadrant, but not a hair further out. */
static void assert_just_touch(Collider a, Collider b, double x, double y) {
    for (int flip = 0; flip < 4; flip++) {
        int sign_x = flip & 1 ? -1 : 1, sign_y = flip & 2 ? -1 : 1;
        Vec2 offset = pixels(x * sign_x, y * sign_y);
        Vec2 further = vec2_add(offset, (Vec2){sign_x, sign_y});
        assert_true(collider_touches(&a, &b, offset));
        assert_true(collider_touches(&b, &a, offset));
        assert_false(collider_touches(&a, &b, further));
        assert_false(collider_touches(&b, &a, further));
    }
}

TEST(circle_and_circle) {
    Collider a = collider_circle(FIXED(2)), b = collider_circle(FIXED(3));
    assert_just_touch(a, b, 5, 0);
    assert_just_touch(a, b, 0, 5);
    assert_just_touch(a, b, 3, 4);
    assert_false(collider_touches(&a, &b, pixels(4, 4)));
}

TEST(box_and_box) {
    Collider a = collider_aabb(FIXED(10), FIXED(4)), b = collider_aabb(FIXED(2), FIXED(3));
    assert_just_touch(a, b, 6, 1);
    assert_just_touch(a, b, 1, 3.5);
    assert_just_touch(a, b, 6, 3.5);
}

TEST(box_and_circle) {
    Collider box = collider_aabb(FIXED(20), FIXED(8)), circle = collider_circle(FIXED(5));
    assert_just_touch(box, circle, 15, 3);
    assert_just_touch(box, circle, 9, 9);
    assert_just_touch(box, circle, 13, 8); /* 3 and 4 past the corner */
    assert_false(collider_touches(&box, &circle, pixels(14, 8)));
}

TEST(one_wholly_inside_another_is_a_hit) {
    Collider large[] = {collider_circle(FIXED(50)), collider_aabb(FIXED(90), FIXED(90))};
    Collider small[] = {collider_circle(0), collider_aabb(FIXED(1), FIXED(1))};
    for (int i = 0; i < 4; i++)
        assert_true(collider_touches(&large[i / 2], &small[i % 2], pixels(3, -2)));
}

TEST(far_apart_does_not_overflow) {
    Collider circle = collider_circle(FIXED(100));
    assert_false(collider_touches(&circle, &circle, pixels(0, 32000)));
    assert_false(collider_touches(&circle, &circle, pixels(-32000, -32000)));
}

TEST(box_and_circle_agree_with_the_nearest_point_of_the_box) {
    Random random = {6};
    for (int i = 0; i < 50000; i++) {
        int width = random_below(&random, 30), height = random_below(&random, 30);
        int radius = random_below(&random, 15);
        int x = random_between(&random, -30, 30), y = random_between(&random, -30, 30);
        double gap_x = x - fmax(-width / 2.0, fmin(x, width / 2.0));
        double gap_y = y - fmax(-height / 2.0, fmin(y, height / 2.0));
        Collider box = collider_aabb(FIXED(width), FIXED(height));
        Collider circle = collider_circle(FIXED(radius));
        assert_int_equal(collider_touches(&box, &circle, pixels(x, y)),
                         gap_x * gap_x + gap_y * gap_y <= radius * radius);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circle_and_circle),
        cmocka_unit_test(box_and_box),
        cmocka_unit_test(box_and_circle),
        cmocka_unit_test(one_wholly_inside_another_is_a_hit),
        cmocka_unit_test(far_apart_does_not_overflow),
        cmocka_unit_test(box_and_circle_agree_with_the_nearest_point_of_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
