#include "core/random.h"
#include "core/rigid_body.h"
#include "near.h"

typedef struct {
    RigidBody body;
    Vec2 position;
    Angle rotation;
} Mover;

static void step(Mover *mover) {
    rigid_body_integrate(&mover->body, &mover->position, &mover->rotation);
}

TEST(forces_add_up_divide_by_mass_and_last_one_tick) {
    Mover mover = {.body.mass = FIXED(4)};
    rigid_body_apply_force(&mover.body, pixels(8, 0));
    rigid_body_apply_force(&mover.body, pixels(4, -2));
    step(&mover);
    assert_vec2(mover.position, 3, -0.5);
    step(&mover);
    assert_vec2(mover.body.velocity, 3, -0.5);
    assert_vec2(mover.position, 6, -1);
}

TEST(velocity_changes_before_position) {
    Mover mover = {.body.mass = FIXED(1)};
    for (int i = 0; i < 10; i++) {
        rigid_body_apply_force(&mover.body, pixels(0, 1));
        step(&mover);
    }
    assert_vec2(mover.position, 0, 55); /* 1 + ... + 10; the other order gives 45 */
}

TEST(a_near_zero_velocity_becomes_zero) {
    Mover slow = {.body.velocity = {63, -63}}, faster = {.body.velocity = {64, 0}};
    step(&slow);
    step(&faster);
    assert_vec2(slow.body.velocity, 0, 0);
    assert_vec2(slow.position, 0, 0);
    assert_int_equal(faster.position.x, 64);
}

TEST(rotation_wraps_both_ways) {
    Mover mover = {.rotation = 100, .body.angular_speed = -300};
    step(&mover);
    assert_int_equal(mover.rotation, ANGLE_TURN - 200);
    mover.body.angular_speed = 250;
    step(&mover);
    assert_int_equal(mover.rotation, 50);
}

TEST(wrap_is_optional_and_keeps_the_overshoot) {
    static const double CASES[][6] = {
        /* from, velocity, to */
        {99, 20, 3, 0, 2, 20},  {1, 20, -3, 0, 98, 20}, {40, 49, 0, 3, 40, 2},
        {40, 1, 0, -3, 40, 48}, {99, 49, 1, 1, 0, 0},   {0, 0, -310, 260, 90, 10},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const double *row = CASES[i];
        Mover unbounded = {.position = pixels(row[0], row[1]),
                           .body.velocity = pixels(row[2], row[3])};
        Mover wrapping = unbounded;
        wrapping.body.wrap = pixels(100, 50);
        step(&unbounded);
        step(&wrapping);
        assert_vec2(unbounded.position, row[0] + row[2], row[1] + row[3]);
        assert_vec2(wrapping.position, row[4], row[5]);
    }
}

TEST(drag_goes_with_the_square_of_the_speed) {
    RigidBody body = {.mass = FIXED(2), .velocity = pixels(3, -4)};
    rigid_body_apply_drag(&body, FIXED_ONE / 8);
    /* 25 / 8 along (-0.6, 0.8), over a mass of 2. */
    assert_vec2(body.acceleration, -0.9375, 1.25);
}

TEST(equal_masses_swap_their_speeds_along_the_normal) {
    RigidBody a = {.mass = FIXED(2), .velocity = pixels(3, 1)};
    RigidBody b = {.mass = FIXED(2), .velocity = pixels(-1, 5)};
    assert_int_equal(rigid_body_collide(&a, &b, pixels(1, 0)), FIXED(4));
    assert_vec2(a.velocity, -1, 1);
    assert_vec2(b.velocity, 3, 5);
    assert_int_equal(rigid_body_collide(&a, &b, pixels(1, 0)), 0);
    assert_vec2(a.velocity, -1, 1);
}

TEST(a_light_body_rebounds_from_a_heavy_one) {
    RigidBody light = {.mass = FIXED(1), .velocity = pixels(0, 4)}, heavy = {.mass = FIXED(3)};
    rigid_body_collide(&light, &heavy, pixels(0, 1));
    assert_vec2(light.velocity, 0, -2);
    assert_vec2(heavy.velocity, 0, 2);
}

typedef struct {
    double momentum_x, momentum_y, energy;
} Totals;

static Totals add_up(const RigidBody bodies[2]) {
    Totals sum = {0};
    for (int i = 0; i < 2; i++) {
        double mass = real(bodies[i].mass);
        double x = real(bodies[i].velocity.x), y = real(bodies[i].velocity.y);
        sum.momentum_x += mass * x;
        sum.momentum_y += mass * y;
        sum.energy += mass * (x * x + y * y) / 2;
    }
    return sum;
}

TEST(any_collision_keeps_momentum_and_energy) {
    Random random = {5};
    for (int i = 0; i < 10000; i++) {
        RigidBody bodies[2] = {{0}};
        for (int j = 0; j < 2; j++) {
            bodies[j].mass = random_between(&random, FIXED_ONE / 10, FIXED(20));
            bodies[j].velocity.x = random_between(&random, FIXED(-8), FIXED(8));
            bodies[j].velocity.y = random_between(&random, FIXED(-8), FIXED(8));
        }
        Vec2 normal = vec2_from_angle((Angle)random_next(&random), FIXED_ONE);
        Totals before = add_up(bodies);
        rigid_body_collide(&bodies[0], &bodies[1], normal);
        Totals after = add_up(bodies);
        assert_near(after.momentum_x, before.momentum_x, 0.002);
        assert_near(after.momentum_y, before.momentum_y, 0.002);
        assert_near(after.energy / before.energy, 1, 0.002);
        assert_true(vec2_dot(vec2_sub(bodies[0].velocity, bodies[1].velocity), normal) <= 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forces_add_up_divide_by_mass_and_last_one_tick),
        cmocka_unit_test(velocity_changes_before_position),
        cmocka_unit_test(a_near_zero_velocity_becomes_zero),
        cmocka_unit_test(rotation_wraps_both_ways),
        cmocka_unit_test(wrap_is_optional_and_keeps_the_overshoot),
        cmocka_unit_test(drag_goes_with_the_square_of_the_speed),
        cmocka_unit_test(equal_masses_swap_their_speeds_along_the_normal),
        cmocka_unit_test(a_light_body_rebounds_from_a_heavy_one),
        cmocka_unit_test(any_collision_keeps_momentum_and_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
