#include "buoyherd/kinds.h"
#include "core/near.h"

#include <math.h>

enum {
    AHEAD = 1 << HELM_AHEAD,
    ASTERN = 1 << HELM_ASTERN,
    LEFT = 1 << HELM_LEFT,
    RIGHT = 1 << HELM_RIGHT,
    HORN = 1 << HELM_HORN,
};

/* Under sail, with only the harbour and the tug, which is at (100, 100) and heads right. */
static Sea open_water(void) {
    Sea sea = sea_create(0, true);
    for (int slot = SLOT_HARBOUR + 1; slot < SEA_CAPACITY; slot++)
        sea.actors[slot].state = ACTOR_FREE;
    sea.phase.state = PHASE_SAILING;
    sea.actors[SLOT_TUG].position = pixels(100, 100);
    sea.actors[SLOT_TUG].rotation = 0;
    return sea;
}

/* At rest. Returns NULL if the pool is full. */
static Actor *put(Sea *sea, Kind kind, double x, double y) {
    Actor model = kind_make(kind, pixels(x, y), 0);
    model.body.velocity = pixels(0, 0);
    Actor *actor = actor_pool_spawn(sea->actors, SEA_CAPACITY, &model);
    actor_pool_commit(sea->actors, SEA_CAPACITY);
    return actor;
}

static uint32_t run(Sea *sea, uint32_t helm, int ticks) {
    uint32_t cues = 0;
    while (ticks--)
        cues |= sea_step(sea, helm);
    return cues;
}

static int count(const Sea *sea, Kind kind) {
    int found = 0;
    for (int slot = 0; slot < SEA_CAPACITY; slot++)
        found += sea->actors[slot].state == ACTOR_ACTIVE && sea->actors[slot].kind == kind;
    return found;
}

static int count_buoys(const Sea *sea) {
    return count(sea, KIND_MARKER) + count(sea, KIND_BELL);
}

static bool is_buoy(const Actor *actor) {
    return actor->state == ACTOR_ACTIVE && KINDS[actor->kind].points;
}

static uint32_t moor_one(Sea *sea) {
    Actor *buoy = sea->actors;
    while (!is_buoy(buoy))
        assert_true(++buoy < sea->actors + SEA_CAPACITY);
    buoy->position = sea->actors[SLOT_HARBOUR].position;
    return sea_step(sea, LEFT);
}

static double speed_of(const Actor *actor) {
    return real(vec2_length(actor->body.velocity)) * TICKS_PER_SECOND;
}

TEST(terminal_speed_is_where_drag_meets_the_engine) {
    Sea sea = open_water();
    run(&sea, AHEAD, 300);
    assert_near(speed_of(&sea.actors[SLOT_TUG]), 240, 0.2); /* sqrt(1440 * 40) */
    run(&sea, ASTERN, 400);
    assert_near(real(sea.actors[SLOT_TUG].body.velocity.x) * 60, -160, 0.2); /* sqrt(640 * 40) */
    run(&sea, 0, 600);
    assert_vec2(sea.actors[SLOT_TUG].body.velocity, 0, 0);
}

TEST(the_rudder_makes_half_a_turn_a_second) {
    Sea sea = open_water();
    run(&sea, RIGHT, 60);
    assert_near(sea.actors[SLOT_TUG].rotation, ANGLE_HALF, 10);
    run(&sea, LEFT, 30);
    run(&sea, LEFT | RIGHT, 30);
    assert_near(sea.actors[SLOT_TUG].rotation, ANGLE_QUARTER, 10);
}

TEST(the_keel_takes_an_eighth_of_the_sideways_speed_a_tick) {
    Sea sea = open_water();
    sea.actors[SLOT_TUG].body.velocity = pixels(0, 2);
    run(&sea, 0, 1);
    /* Drag takes 2 * 2 / 40 / 4 besides. */
    assert_vec2_near(sea.actors[SLOT_TUG].body.velocity, 0, 2 - 0.25 - 0.025, 0.001);
}

TEST(a_wave_travels_210_pixels_in_half_a_second_and_leaves_the_tug_alone) {
    Sea sea = open_water();
    assert_int_equal(run(&sea, HORN, 1), 1 << CUE_HORN);
    run(&sea, 0, 30);
    assert_int_equal(count(&sea, KIND_WAVE), 1);
    assert_vec2(sea.actors[SLOT_HARBOUR + 1].position, 310, 100);
    run(&sea, 0, 1);
    assert_int_equal(count(&sea, KIND_WAVE), 0);
    assert_vec2(sea.actors[SLOT_TUG].position, 100, 100);
}

TEST(a_wave_pushes_what_it_meets_by_its_mass) {
    Sea sea = open_water();
    Actor *marker = put(&sea, KIND_MARKER, 100, 60), *bell = put(&sea, KIND_BELL, 100, 150);
    Actor *far = put(&sea, KIND_MARKER, 400, 100);
    run(&sea, HORN, 2);
    assert_vec2_near(marker->body.velocity, 0.4, 0, 0.001); /* 1440 / 60 / 60 */
    assert_vec2_near(bell->body.velocity, 0.4 / 6, 0, 0.001);
    run(&sea, 0, 30);
    assert_vec2(far->position, 400, 100);
}

TEST(a_held_horn_sounds_once_a_second) {
    Sea sea = open_water();
    for (int tick = 0; tick < 200; tick++)
        assert_int_equal(sea_step(&sea, HORN), tick % 60 ? 0 : 1 << CUE_HORN);
}

TEST(a_knock_keeps_momentum) {
    /* The tug's mass of 4 at 4 pixels a tick: 16 = 4 * 2.4 + 1 * 6.4 = 4 * -0.8 + 6 * 3.2. */
    static const struct {
        Kind kind;
        double tug_after, after;
    } CASES[] = {{KIND_MARKER, 2.4, 6.4}, {KIND_BELL, -0.8, 3.2}, {KIND_LOG, -2, 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sea sea = open_water();
        Actor *struck = put(&sea, CASES[i].kind, 122 + KINDS[CASES[i].kind].radius, 100);
        sea.actors[SLOT_TUG].body.velocity = pixels(4, 0);
        assert_int_equal(run(&sea, AHEAD, 1), 1 << CUE_KNOCK);
        assert_vec2_near(sea.actors[SLOT_TUG].body.velocity, CASES[i].tug_after, 0, 0.001);
        assert_vec2_near(struck->body.velocity, CASES[i].after, 0, 0.001);
    }
}

TEST(the_water_slows_a_buoy_to_its_drift_and_no_further) {
    Sea sea = open_water();
    Actor *marker = put(&sea, KIND_MARKER, 200, 200);
    marker->body.velocity = pixels(6, 0);
    run(&sea, 0, 1200);
    assert_near(speed_of(marker), 12, 0.05);
}

TEST(the_sea_wraps_on_four_sides) {
    static const double FROM[][2] = {{1023, 100}, {100, 767}, {1, 100}, {100, 1}};
    static const double TO[][2] = {{3, 100}, {100, 3}, {1021, 100}, {100, 765}};
    for (int side = 0; side < 4; side++) {
        Sea sea = open_water();
        Actor *tug = &sea.actors[SLOT_TUG];
        tug->position = pixels(FROM[side][0], FROM[side][1]);
        tug->rotation = (Angle)(side * ANGLE_QUARTER);
        tug->body.velocity = vec2_from_angle(tug->rotation, FIXED(4));
        Actor *marker = put(&sea, KIND_MARKER, TO[side][0], TO[side][1]);
        marker->position = vec2_add(marker->position, vec2_from_angle(tug->rotation, FIXED(33)));
        assert_int_equal(run(&sea, AHEAD, 1), 1 << CUE_KNOCK);
        /* An overlap of 1 puts the tug back by a fifth. */
        assert_vec2_near(tug->position, TO[side][0], TO[side][1], 0.21);
    }
}

TEST(mooring_scores_and_adds_daylight_up_to_a_limit) {
    Sea sea = open_water();
    put(&sea, KIND_MARKER, 512 + 94, 384);
    put(&sea, KIND_MARKER, 512, 384 + 95);
    put(&sea, KIND_LOG, 512, 384);
    assert_int_equal(run(&sea, 0, 5), 1 << CUE_DOCK);
    assert_int_equal(sea.moored, 1);
    assert_int_equal(sea.score, 100);
    assert_int_equal(sea.daylight, DAYLIGHT_AT_DAWN + 3 * 60);
    sea.daylight = 117 * 60;
    put(&sea, KIND_BELL, 512 - 90, 384);
    run(&sea, 0, 1);
    assert_int_equal(sea.score, 350);
    assert_int_equal(sea.daylight, 120 * 60);
}

TEST(the_day_starts_at_a_touch_and_ends_at_dusk) {
    Sea sea = sea_create(1, false), before = sea;
    assert_int_equal(run(&sea, 0, 100), 0);
    assert_memory_equal(&sea.actors[2].position, &before.actors[2].position, sizeof(Vec2));
    assert_int_equal(run(&sea, HORN, 1), 1 << CUE_START | 1 << CUE_HORN);
    assert_int_equal(sea.daylight, 90 * 60 - 1);
    sea.daylight = 2;
    assert_false(run(&sea, 0, 1) & 1 << CUE_OVER);
    assert_true(run(&sea, 0, 1) & 1 << CUE_OVER);
    assert_int_equal(run(&sea, HORN | AHEAD, 100), 0);
    assert_int_equal(sea.phase.state, PHASE_DUSK);
}

TEST(the_last_buoy_at_the_last_moment_saves_the_day) {
    Sea sea = sea_create(1, false);
    for (int i = 0; i < 3; i++)
        moor_one(&sea);
    sea.daylight = 1;
    assert_true(moor_one(&sea) & 1 << CUE_CLEARED);
    assert_false(run(&sea, 0, 130) & 1 << CUE_OVER);
}

TEST(each_flock_is_larger_even_past_the_size_of_the_pool) {
    Sea sea = sea_create(2, false);
    for (int flock = 1; flock <= 15; flock++) {
        assert_int_equal(sea.flock_size, 2 + 2 * flock);
        assert_int_equal(count_buoys(&sea), int_min(sea.flock_size, 14));
        assert_int_equal(count(&sea, KIND_LOG), int_min(flock + 1, 6));
        assert_true(sea_step(&sea, HORN) & 1 << CUE_HORN);
        while (sea.phase.state == PHASE_SAILING)
            moor_one(&sea);
        assert_int_equal(sea.moored, 2 + 2 * flock);
        int daylight = sea.daylight;
        run(&sea, 0, 120);
        assert_int_equal(sea.daylight, daylight);
    }
}

TEST(simple_has_no_logs_or_clock_and_starts_again) {
    Sea sea = sea_create(3, true);
    run(&sea, LEFT, 10);
    assert_int_equal(count(&sea, KIND_LOG), 0);
    assert_int_equal(sea.daylight, DAYLIGHT_AT_DAWN);
    for (int i = 0; i < 4; i++)
        moor_one(&sea);
    assert_int_equal(sea.score, 3 * 100 + 250);
    run(&sea, 0, 120);
    assert_int_equal(sea.phase.state, PHASE_SAILING);
    assert_int_equal(sea.score, 0);
    assert_int_equal(sea.flock, 1);
    assert_int_equal(count_buoys(&sea), 4);
}

TEST(a_full_pool_delays_buoys_and_the_horn_but_loses_nothing) {
    Sea sea = open_water();
    sea.launched = 0;
    Actor *last = NULL;
    for (int slot = SLOT_HARBOUR + 1; slot < SEA_CAPACITY; slot++)
        last = put(&sea, KIND_LOG, 50.0 * slot - 100, 700 - 60 * (slot % 2));
    assert_null(put(&sea, KIND_LOG, 0, 0));
    assert_int_equal(run(&sea, HORN, 100), 0);
    assert_int_equal(sea.horn_wait, 0);

    /* One free slot lets the whole flock through, one by one. */
    last->state = ACTOR_FREE;
    for (int i = 0; i < 4; i++) {
        run(&sea, 0, 1);
        assert_int_equal(count_buoys(&sea), 1);
        assert_int_equal(sea.phase.state, PHASE_SAILING);
        moor_one(&sea);
    }
    assert_int_equal(sea.phase.state, PHASE_CLEARED);
}

static double gap(const Actor *a, const Actor *b) {
    double x = fabs(real(a->position.x - b->position.x));
    double y = fabs(real(a->position.y - b->position.y));
    return hypot(fmin(x, 1024 - x), fmin(y, 768 - y)) - KINDS[a->kind].radius -
           KINDS[b->kind].radius;
}

static void assert_safe_start(const Sea *sea, int buoys) {
    assert_int_equal(count_buoys(sea), buoys);
    for (int a = SLOT_HARBOUR + 1; a < SEA_CAPACITY; a++)
        for (int b = 0; b < a; b++)
            if (sea->actors[a].state == ACTOR_ACTIVE && sea->actors[b].state == ACTOR_ACTIVE)
                assert_true(gap(&sea->actors[a], &sea->actors[b]) > (b <= SLOT_HARBOUR ? 100 : 16));
}

TEST(nothing_starts_near_the_tug_or_the_harbour_in_1000_seeds) {
    for (int seed = 0; seed < 1000; seed++) {
        Sea sea = sea_create(seed, false);
        assert_safe_start(&sea, 4);

        /* And the largest flock, wherever the tug has got to. */
        sea = open_water();
        sea.simple = false;
        sea.random = (Random){seed};
        sea.actors[SLOT_TUG].position = pixels(seed * 37 % 1024, seed * 53 % 768);
        sea.flock = 9;
        sea.phase = (FSMComponent){.state = PHASE_CLEARED, .ticks = 120, .started = true};
        run(&sea, 0, 1);
        assert_safe_start(&sea, 14);
    }
}

TEST(any_helm_keeps_every_buoy_counted_and_every_speed_sane) {
    for (int seed = 0; seed < 6; seed++) {
        Sea sea = sea_create(seed, false);
        Random random = {seed};
        for (int i = 0; i < 300; i++) {
            run(&sea, (uint32_t)random_below(&random, 32) & ~(i % 4 ? ASTERN : 0), 15);
            assert_int_equal(count_buoys(&sea) + sea.moored, sea.flock_size);
            for (int slot = 0; slot < SEA_CAPACITY; slot++)
                assert_true(speed_of(&sea.actors[slot]) < 720);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terminal_speed_is_where_drag_meets_the_engine),
        cmocka_unit_test(the_rudder_makes_half_a_turn_a_second),
        cmocka_unit_test(the_keel_takes_an_eighth_of_the_sideways_speed_a_tick),
        cmocka_unit_test(a_wave_travels_210_pixels_in_half_a_second_and_leaves_the_tug_alone),
        cmocka_unit_test(a_wave_pushes_what_it_meets_by_its_mass),
        cmocka_unit_test(a_held_horn_sounds_once_a_second),
        cmocka_unit_test(a_knock_keeps_momentum),
        cmocka_unit_test(the_water_slows_a_buoy_to_its_drift_and_no_further),
        cmocka_unit_test(the_sea_wraps_on_four_sides),
        cmocka_unit_test(mooring_scores_and_adds_daylight_up_to_a_limit),
        cmocka_unit_test(the_day_starts_at_a_touch_and_ends_at_dusk),
        cmocka_unit_test(the_last_buoy_at_the_last_moment_saves_the_day),
        cmocka_unit_test(each_flock_is_larger_even_past_the_size_of_the_pool),
        cmocka_unit_test(simple_has_no_logs_or_clock_and_starts_again),
        cmocka_unit_test(a_full_pool_delays_buoys_and_the_horn_but_loses_nothing),
        cmocka_unit_test(nothing_starts_near_the_tug_or_the_harbour_in_1000_seeds),
        cmocka_unit_test(any_helm_keeps_every_buoy_counted_and_every_speed_sane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
