#include "core/hash.h"
#include "core/random.h"
#include "near.h"

#include <limits.h>
#include <math.h>

static const double TURN = 6.283185307179586;

static Vec2 random_vector(Random *random, int most) {
    Fixed x = random_between(random, -FIXED(most), FIXED(most));
    return (Vec2){x, random_between(random, -FIXED(most), FIXED(most))};
}

TEST(fixed_point_multiplies_and_divides) {
    assert_int_equal(fixed_mul(FIXED(3) / 2, FIXED(-5) / 2), FIXED(-15) / 4);
    assert_int_equal(fixed_mul(FIXED(181), FIXED(181)), FIXED(32761));
    assert_int_equal(fixed_div(FIXED(30000), FIXED(-8)), FIXED(-3750));
    assert_int_equal(fixed_div(FIXED(1), FIXED(3)), 21845);
    assert_int_equal(fixed_abs(-7), 7);
    assert_int_equal(PER_SECOND(90), FIXED(3) / 2);
    assert_int_equal(PER_SECOND_SQUARED(900), FIXED_ONE / 4);
    assert_near(fixed_to_float(FIXED(-9) / 4), -2.25, 0);
}

TEST(rounding_is_towards_zero_so_no_direction_is_favoured) {
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        Vec2 pair = random_vector(&random, 100);
        Fixed product = fixed_mul(pair.x, pair.y);
        assert_int_equal(fixed_mul(-pair.x, pair.y), -product);
        assert_near(real(product), real(pair.x) * real(pair.y), real(1));
        Fixed divisor = fixed_abs(pair.y) + FIXED_ONE;
        assert_int_equal(fixed_div(-pair.x, divisor), -fixed_div(pair.x, divisor));
        assert_near(real(fixed_div(pair.x, divisor)), real(pair.x) / real(divisor), real(1));
    }
}

TEST(clamping_keeps_both_ends) {
    assert_int_equal(int_clamp(-3, -2, 5), -2);
    assert_int_equal(int_clamp(4, -2, 5), 4);
    assert_int_equal(int_clamp(6, -2, 5), 5);
}

TEST(sine_is_exact_at_the_quarter_turns) {
    assert_vec2(vec2_from_angle(0, FIXED(7)), 7, 0);
    assert_vec2(vec2_from_angle(ANGLE_QUARTER, FIXED(7)), 0, 7);
    assert_vec2(vec2_from_angle(ANGLE_HALF, FIXED(7)), -7, 0);
    assert_vec2(vec2_from_angle(3 * ANGLE_QUARTER, FIXED(7)), 0, -7);
}

TEST(sine_is_as_close_as_its_header_says_at_every_angle) {
    for (int angle = 0; angle < ANGLE_TURN; angle++) {
        assert_near(real(angle_sin((Angle)angle)), sin(angle * TURN / ANGLE_TURN), 0.0002);
        assert_near(real(angle_cos((Angle)angle)), cos(angle * TURN / ANGLE_TURN), 0.0002);
        assert_int_equal(angle_sin((Angle)-angle), -angle_sin((Angle)angle));
    }
}

TEST(vectors_by_hand) {
    Vec2 a = pixels(3, -4), b = pixels(0.5, 2);
    assert_vec2(vec2_add(a, b), 3.5, -2);
    assert_vec2(vec2_sub(a, b), 2.5, -6);
    assert_vec2(vec2_scale(a, FIXED(-3) / 2), -4.5, 6);
    assert_vec2(vec2_rotate(a, ANGLE_QUARTER), 4, 3);
    assert_int_equal(vec2_dot(a, b), FIXED(-13) / 2);
    assert_int_equal(vec2_length(a), FIXED(5));
    assert_int_equal(vec2_length(pixels(0, 0)), 0);
    assert_int_equal(vec2_length(pixels(18000, 24000)), FIXED(30000));
}

TEST(length_is_the_root_rounded_down) {
    Random random = {2};
    for (int i = 0; i < 10000; i++) {
        Vec2 v = random_vector(&random, 1 << i % 14);
        Fixed length = vec2_length(v);
        assert_true(fixed_squared(length) <= vec2_length_squared(v));
        assert_true(fixed_squared(length + 1) > vec2_length_squared(v));
    }
}

TEST(rotation_keeps_length_and_can_be_undone) {
    Random random = {3};
    for (int i = 0; i < 10000; i++) {
        Vec2 v = random_vector(&random, 100);
        Angle angle = (Angle)random_next(&random);
        Vec2 turned = vec2_rotate(v, angle);
        assert_near(real(vec2_length(turned)), real(vec2_length(v)), 0.04);
        assert_vec2_near(vec2_rotate(turned, (Angle)-angle), real(v.x), real(v.y), 0.08);
    }
}

TEST(random_is_splitmix64_and_a_copy_repeats_it) {
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    Random copy = random;
    assert_int_equal(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
    assert_int_equal(random_next(&copy), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(random_ranges_are_even_and_include_their_ends) {
    Random random = {4};
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        int face = random_between(&random, -2, 3) + 2;
        assert_in_range(face, 0, 5);
        counts[face]++;
        assert_int_equal(random_below(&random, 1), 0);
        assert_in_range(random_below(&random, INT_MAX), 0, INT_MAX - 1);
    }
    /* The standard deviation is sqrt(60000 * 1/6 * 5/6) = 91. */
    for (int face = 0; face < 6; face++)
        assert_in_range(counts[face], 9600, 10400);
}

TEST(hash_is_fnv1a_with_numbers_low_byte_first) {
    assert_int_equal(hash_bytes(HASH_START, NULL, 0), HASH_START);
    assert_int_equal(hash_bytes(HASH_START, "a", 1), UINT64_C(0xaf63dc4c8601ec8c));
    assert_int_equal(hash_bytes(hash_bytes(HASH_START, "foo", 3), "bar", 3),
                     UINT64_C(0x85944171f73967e8));
    assert_int_equal(hash_number(HASH_START, UINT64_C(0xff07060504030201)),
                     hash_bytes(HASH_START, "\1\2\3\4\5\6\7\377", 8));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_point_multiplies_and_divides),
        cmocka_unit_test(rounding_is_towards_zero_so_no_direction_is_favoured),
        cmocka_unit_test(clamping_keeps_both_ends),
        cmocka_unit_test(sine_is_exact_at_the_quarter_turns),
        cmocka_unit_test(sine_is_as_close_as_its_header_says_at_every_angle),
        cmocka_unit_test(vectors_by_hand),
        cmocka_unit_test(length_is_the_root_rounded_down),
        cmocka_unit_test(rotation_keeps_length_and_can_be_undone),
        cmocka_unit_test(random_is_splitmix64_and_a_copy_repeats_it),
        cmocka_unit_test(random_ranges_are_even_and_include_their_ends),
        cmocka_unit_test(hash_is_fnv1a_with_numbers_low_byte_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
