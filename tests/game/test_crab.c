/* Steering and speed. */
#include "arena.h"

/* The crab starts at (0,4). The fork at (6,4) is 96 px on, with a way up. */
static const char FORK[] = "pearls: drawn\n"
                           "......*******\n"
                           "......*.....*\n"
                           "......*.....*\n"
                           "......*.....*\n"
                           "M************\n";
enum { TICK_AT_FORK = 52 }; /* 96 px at 112 px/s is 51.4 ticks */

static Vec2 crab_at(const Arena *arena) {
    return arena->game.crabs[0].actor.position;
}

static bool turned_at_fork(const Arena *arena) {
    return crab_at(arena).x == FIXED(96) && crab_at(arena).y < FIXED(64);
}

TEST(waits_until_steered_then_keeps_going_until_rock) {
    Arena *arena = arena_open(FORK, NULL);
    arena_hold(arena, DIR_NONE, 30);
    assert_int_equal(crab_at(arena).x, 0);
    arena_hold(arena, DIR_RIGHT, 1);
    arena_hold(arena, DIR_NONE, 200);
    assert_int_equal(crab_at(arena).x, FIXED(192));
    assert_int_equal(crab_at(arena).y, FIXED(64));
    assert_int_equal(arena->game.crabs[0].walker.facing, DIR_RIGHT);
    arena_close(arena);
}

TEST(is_faster_sideways_and_gains_speed_by_level) {
    static const int SPEEDS[][3] = {{1, 112, 92}, {2, 114, 94}, {9, 128, 108}, {9999, 128, 108}};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        GameOptions options = game_default_options();
        options.level = SPEEDS[i][0];
        Arena *arena = arena_open(FORK, &options);
        arena_hold(arena, DIR_RIGHT, 60);
        assert_near(fixed_to_float(crab_at(arena).x), SPEEDS[i][1], 0.05);
        arena_put_crab(arena, arena_node(arena, 6, 0), DIR_NONE, 0);
        arena_hold(arena, DIR_DOWN, 30);
        assert_near(2 * fixed_to_float(crab_at(arena).y), SPEEDS[i][2], 0.05);
        arena_close(arena);
    }
}

TEST(reverses_at_once_anywhere) {
    for (int ticks = 2; ticks < 100; ticks++) {
        Arena *arena = arena_open(FORK, NULL);
        arena_hold(arena, DIR_RIGHT, ticks - 1);
        Fixed before = crab_at(arena).x;
        arena_hold(arena, DIR_RIGHT, 1);
        arena_hold(arena, DIR_LEFT, 1);
        assert_int_equal(crab_at(arena).x, before);
        arena_close(arena);
    }
}

TEST(a_tap_counts_from_a_quarter_second_early_to_4_px_late) {
    for (int tap = 2; tap < 70; tap++) {
        Arena *arena = arena_open(FORK, NULL);
        arena_hold(arena, DIR_RIGHT, tap - 1);
        arena_hold(arena, DIR_UP, 1);
        arena_hold(arena, DIR_NONE, 75 - tap);
        /* It is 1.1 px past after the fork's tick, 2.9 after the next, and then 4.8. */
        assert_int_equal(turned_at_fork(arena),
                         tap >= TICK_AT_FORK - 15 && tap <= TICK_AT_FORK + 2);
        assert_int_equal(game_item(&arena->game, arena->maze, 4 * 13 + 6), ITEM_NONE);
        arena_close(arena);
    }
}

TEST(a_held_direction_is_taken_at_the_first_chance) {
    Arena *arena = arena_open(FORK, NULL);
    arena_hold(arena, DIR_RIGHT, 5);
    arena_hold(arena, DIR_UP, TICK_AT_FORK - 5);
    assert_true(turned_at_fork(arena));
    arena_close(arena);
}

TEST(steering_into_rock_changes_nothing) {
    Arena *pushed = arena_open(FORK, NULL);
    Arena *left_alone = arena_open(FORK, NULL);
    for (int tick = 0; tick < 150; tick++) {
        arena_hold(pushed, tick ? DIR_DOWN : DIR_RIGHT, 1);
        arena_hold(left_alone, tick ? DIR_NONE : DIR_RIGHT, 1);
        assert_int_equal(game_hash(&pushed->game), game_hash(&left_alone->game));
    }
    arena_close(pushed);
    arena_close(left_alone);
}

TEST(a_new_level_forgets_a_tap) {
    Arena *arena = arena_open("pearls: drawn\nM-*\n", NULL);
    arena_hold_until(arena, DIR_RIGHT, GAME_READY);
    arena_hold(arena, DIR_NONE, 120);
    assert_int_equal(game_phase(&arena->game), PHASE_PLAY);
    assert_int_equal(crab_at(arena).x, 0);
    arena_close(arena);
}

TEST(never_enters_the_den) {
    Arena *arena = arena_open("pearls: drawn\n*-M-*\n..-..\n..P..\n", NULL);
    arena_hold(arena, DIR_DOWN, 60);
    assert_int_equal(crab_at(arena).y, 0);
    arena_close(arena);
}

TEST(passes_through_tunnels_on_all_four_edges_at_an_even_speed) {
    static const char CROSS[] = "pearls: drawn\n..T..\n..-**\nT-M-T\n..-..\n..T..\n";
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Arena *arena = arena_open(CROSS, NULL);
        Vec2 step = direction_vector(way, arena->game.crab_speeds[way]);
        int wraps = 0;
        for (int tick = 0; tick < 100; tick++) {
            Vec2 before = crab_at(arena);
            arena_hold(arena, way, 1);
            assert_memory_equal(&arena->game.crabs[0].actor.body.velocity, &step, sizeof step);
            Vec2 jump = vec2_sub(vec2_add(before, step), crab_at(arena));
            if (jump.x || jump.y) {
                assert_int_equal(fixed_abs(jump.x + jump.y), FIXED(4 * CELL_SIZE + 48));
                wraps++;
            }
        }
        assert_in_range(wraps, 1, 2);
        arena_close(arena);
    }
}

TEST(holding_the_way_in_crosses_a_tunnel_whose_mouths_face_the_same_way) {
    Arena *arena = arena_open("pearls: drawn\nT-M\n..*\nT-*\n", NULL);
    arena_hold(arena, DIR_LEFT, 300);
    assert_int_equal(crab_at(arena).x, FIXED(32));
    assert_int_equal(crab_at(arena).y, FIXED(32));
    arena_close(arena);
}

TEST(a_fresh_press_turns_round_anywhere_in_such_a_tunnel) {
    Arena *arena = arena_open("pearls: drawn\nT-M\n..*\nT-*\n", NULL);
    NodeId mouth = arena_node(arena, 0, 0);
    for (int along = 4; along < 30; along++) {
        arena_put_crab(arena, mouth, DIR_LEFT, FIXED(along));
        arena_hold(arena, DIR_NONE, 1);
        arena_hold(arena, direction_opposite((Direction)arena->game.crabs[0].walker.facing), 1);
        assert_int_equal(arena->game.crabs[0].walker.to, mouth);
    }
    arena_close(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waits_until_steered_then_keeps_going_until_rock),
        cmocka_unit_test(is_faster_sideways_and_gains_speed_by_level),
        cmocka_unit_test(reverses_at_once_anywhere),
        cmocka_unit_test(a_tap_counts_from_a_quarter_second_early_to_4_px_late),
        cmocka_unit_test(a_held_direction_is_taken_at_the_first_chance),
        cmocka_unit_test(steering_into_rock_changes_nothing),
        cmocka_unit_test(a_new_level_forgets_a_tap),
        cmocka_unit_test(never_enters_the_den),
        cmocka_unit_test(passes_through_tunnels_on_all_four_edges_at_an_even_speed),
        cmocka_unit_test(holding_the_way_in_crosses_a_tunnel_whose_mouths_face_the_same_way),
        cmocka_unit_test(a_fresh_press_turns_round_anywhere_in_such_a_tunnel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
