#include "core/actor.h"
#include "core/random.h"
#include "near.h"

static Actor ball(double x, double y, int mass) {
    return (Actor){.position = pixels(x, y),
                   .state = ACTOR_ACTIVE,
                   .body = {.mass = FIXED(mass), .wrap = pixels(200, 100)},
                   .collider = collider_circle(FIXED(5)),
                   .look = {.kind = LOOK_SPRITE, .sprite.size = 10}};
}

TEST(only_the_active_move_and_hit_and_the_paused_are_shown_too) {
    DrawList list = {0};
    for (int state = ACTOR_FREE; state <= ACTOR_DESTROYED; state++) {
        Actor actor = ball(50, 50, 1), other = ball(50, 50, 1);
        actor.state = (uint8_t)state;
        actor.body.velocity = pixels(2, 0);
        actor_move(&actor);
        assert_vec2(actor.position, state == ACTOR_ACTIVE ? 52 : 50, 50);
        assert_int_equal(actor_touches(&actor, &other), state == ACTOR_ACTIVE);
        assert_int_equal(actor_touches(&other, &actor), state == ACTOR_ACTIVE);
        draw_list_begin(&list, 200, 100, 0);
        actor_draw(&actor, &list, 1, 0);
        assert_int_equal(list.count, state == ACTOR_ACTIVE || state == ACTOR_PAUSED);
    }
    draw_list_free(&list);
}

TEST(offsets_and_hits_go_the_short_way_round) {
    Actor a = ball(197, 2, 1), b = ball(3, 94, 1);
    assert_vec2(actor_offset(&a, &b), 6, -8);
    assert_vec2(actor_offset(&b, &a), -6, 8);
    assert_true(actor_touches(&a, &b));
    a.body.wrap = pixels(0, 0);
    assert_vec2(actor_offset(&a, &b), -194, 92);
    assert_false(actor_touches(&a, &b));
}

TEST(it_is_shown_between_ticks_unless_paused) {
    Actor actor = ball(50, 50, 1);
    actor.body.velocity = pixels(4, -8);
    assert_near(actor_shown_at(&actor, 0.25F).x, 47, 0);
    assert_near(actor_shown_at(&actor, 0.25F).y, 56, 0);
    actor.state = ACTOR_PAUSED;
    assert_near(actor_shown_at(&actor, 0.25F).x, 50, 0);
}

TEST(its_turning_is_shown_between_ticks) {
    Actor actor = ball(50, 50, 1);
    actor.look = (DrawComponent){.kind = LOOK_POLYGON, .polygon = {0, 2, {{10, 0}, {0, 0}}}};
    actor.rotation = ANGLE_QUARTER;
    actor.body.angular_speed = ANGLE_QUARTER;
    DrawList list = {0};
    draw_list_begin(&list, 200, 100, 0);
    actor_draw(&actor, &list, 0.5F, 0);
    assert_near(list.items[0].line.from.x, 57.07, 0.01); /* an eighth of a turn */
    assert_near(list.items[0].line.from.y, 57.07, 0.01);
    draw_list_free(&list);
}

TEST(a_bounce_parts_them_by_mass_even_across_an_edge) {
    Actor light = ball(197, 50, 1), heavy = ball(3, 50, 3);
    light.body.velocity = pixels(4, 0);
    assert_int_equal(actor_bounce(&light, &heavy), FIXED(4));
    assert_vec2(light.position, 194, 50);
    assert_vec2(heavy.position, 4, 50);
    assert_vec2(light.body.velocity, -2, 0);
    assert_vec2(heavy.body.velocity, 2, 0);
}

TEST(a_miss_is_no_bounce) {
    Actor a = ball(50, 50, 1), b = ball(61, 50, 1);
    a.body.velocity = pixels(4, 0);
    assert_int_equal(actor_bounce(&a, &b), 0);
    assert_vec2(a.position, 50, 50);
    assert_vec2(a.body.velocity, 4, 0);
}

TEST(two_in_one_place_are_parted) {
    Actor a = ball(50, 50, 1), b = a;
    actor_bounce(&a, &b);
    assert_vec2(actor_offset(&a, &b), 10, 0);
}

TEST(spawning_and_removal_wait_for_the_commit) {
    Actor pool[2] = {{.kind = 0}}, model = ball(7, 8, 1);
    assert_ptr_equal(actor_pool_spawn(pool, 2, &model), &pool[0]);
    assert_int_equal(pool[0].state, ACTOR_SPAWNING);
    assert_vec2(pool[0].position, 7, 8);
    actor_pool_commit(pool, 2);
    assert_int_equal(pool[0].state, ACTOR_ACTIVE);

    pool[0].state = ACTOR_DESTROYED;
    assert_ptr_equal(actor_pool_spawn(pool, 2, &model), &pool[1]);
    assert_null(actor_pool_spawn(pool, 2, &model));
    actor_pool_commit(pool, 2);
    assert_ptr_equal(actor_pool_spawn(pool, 2, &model), &pool[0]);
}

TEST(a_pool_refuses_only_when_full_and_never_overwrites) {
    enum { CAPACITY = 8 };
    Actor pool[CAPACITY] = {{.kind = 0}}, model = ball(0, 0, 1);
    Random random = {7};
    int taken = 0, dying = 0;
    for (int i = 0; i < 10000; i++) {
        Actor *any = &pool[random_below(&random, CAPACITY)];
        int action = random_below(&random, 4);
        if (action == 0) {
            bool spawned = actor_pool_spawn(pool, CAPACITY, &model) != NULL;
            assert_int_equal(spawned, taken < CAPACITY);
            taken += spawned;
        } else if (action == 1 && any->state == ACTOR_ACTIVE) {
            any->state = ACTOR_PAUSED;
        } else if (action == 2 && (any->state == ACTOR_ACTIVE || any->state == ACTOR_PAUSED)) {
            any->state = ACTOR_DESTROYED;
            dying++;
        } else if (action == 3) {
            actor_pool_commit(pool, CAPACITY);
            taken -= dying;
            dying = 0;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_active_move_and_hit_and_the_paused_are_shown_too),
        cmocka_unit_test(offsets_and_hits_go_the_short_way_round),
        cmocka_unit_test(it_is_shown_between_ticks_unless_paused),
        cmocka_unit_test(its_turning_is_shown_between_ticks),
        cmocka_unit_test(a_bounce_parts_them_by_mass_even_across_an_edge),
        cmocka_unit_test(a_miss_is_no_bounce),
        cmocka_unit_test(two_in_one_place_are_parted),
        cmocka_unit_test(spawning_and_removal_wait_for_the_commit),
        cmocka_unit_test(a_pool_refuses_only_when_full_and_never_overwrites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
