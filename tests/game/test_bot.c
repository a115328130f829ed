#include "maze/fixtures.h"
#include "piloted.h"

TEST(it_clears_a_level_uncaught_against_every_mind_under_both_rules) {
    for (int mind = 0; mind_name(mind); mind++) {
        for (int rules = 0; rules < RULES_COUNT; rules++) {
            GameOptions options = options_with(mind + 1, mind_name(mind));
            options.rules = rules;
            Arena *arena = arena_open(FIXTURE_POOL, &options);
            assert_int_equal(play_as(PILOT_BOT, arena, 1, 3 * MINUTE).catches, 0);
            assert_int_equal(game_phase(&arena->game), PHASE_CLEARED);
            arena_close(arena);
        }
    }
}

TEST(it_does_not_know_the_games_random_numbers) {
    static Game twin;
    GameOptions options = options_with(3, "wander");
    Arena *arena = arena_open(FIXTURE_POOL, &options);
    Pilot pilot = pilot_make(PILOT_BOT, 3), other = pilot_make(PILOT_BOT, 3);
    for (int tick = 0; tick < 1200; tick++) {
        twin = arena->game;
        twin.random.state ^= 12345;
        twin.options.seed++;
        Input input = pilot_input(&pilot, &arena->game, &arena->course);
        Input same = pilot_input(&other, &twin, &arena->course);
        assert_int_equal(input.steer, same.steer);
        assert_int_equal(input.blow, same.blow);
        game_step(&arena->game, &arena->course, &input);
    }
    assert_true(game_player(&arena->game)->score > 0);
    pilot_free(&pilot);
    pilot_free(&other);
    arena_close(arena);
}

TEST(it_leaves_the_courses_distance_map_alone) {
    GameOptions options = options_with(1, "pathfinder");
    Arena *arena = arena_open(FIXTURE_POOL, &options);
    Pilot pilot = pilot_make(PILOT_BOT, 1);
    for (int tick = 0; tick < 900; tick++) {
        uint64_t visits = arena->course.distances.search.visits;
        Input input = pilot_input(&pilot, &arena->game, &arena->course);
        assert_int_equal(arena->course.distances.search.visits, visits);
        game_step(&arena->game, &arena->course, &input);
    }
    assert_true(arena->course.distances.search.visits > 0);
    pilot_free(&pilot);
    arena_close(arena);
}

TEST(it_blows_a_conch_when_there_is_no_way_past) {
    GameOptions options = options_with(1, "pathfinder");
    Arena *arena = arena_open("pearls: drawn\nMO--------------------1---*\n", &options);
    Outing outing = play_as(PILOT_BOT, arena, 1, MINUTE);
    assert_int_equal(outing.catches, 0);
    assert_int_equal(outing.blows, 1);
    assert_int_equal(game_phase(&arena->game), PHASE_CLEARED);
    arena_close(arena);
}

TEST(it_plays_a_tour_for_the_second_of_two_players) {
    static Game game;
    Buffer room = {0};
    room_text(&room, 30, '-');
    Course course = {0};
    add_maze(&course, FIXTURE_POOL);
    add_maze(&course, room.bytes);
    GameOptions options = options_with(1, NULL);
    options.players = 2;
    game_start(&game, &course, &options);
    while (game.turn == 0)
        game_step(&game, &course, NO_INPUTS);

    Pilot pilot = pilot_make(PILOT_BOT, 1);
    assert_int_equal(pilot_play(&pilot, &game, &course, 3, 6 * MINUTE).catches, 0);
    assert_int_equal(game.players[1].levels_cleared, 3);
    pilot_free(&pilot);
    course_free(&course);
    buffer_free(&room);
}

TEST(it_crosses_the_largest_room_without_dithering_and_within_its_effort) {
    Buffer room = {0};
    room_text(&room, MAZE_MAX_SIDE, '-');
    Arena *arena = arena_open(room.bytes, NULL);
    Pilot pilot = pilot_make(PILOT_BOT, 1);
    /* The shortest way takes 77 s. */
    Outing outing = pilot_play(&pilot, &arena->game, &arena->course, 1, 90 * TICKS_PER_SECOND);
    assert_int_equal(game_phase(&arena->game), PHASE_CLEARED);
    assert_in_range(outing.most_effort, 1, 50000);
    assert_in_range(pilot.effort / arena->game.play_ticks, 1, 1000);
    pilot_free(&pilot);
    arena_close(arena);
    buffer_free(&room);
}

TEST(it_wins_or_loses_in_any_maze_against_any_minds) {
    Random random = {7};
    for (int seed = 100; seed < 120; seed++) {
        Buffer text = {0};
        fixture_random_text(seed, &text);
        GameOptions options = options_with(seed, NULL);
        options.rules = seed % RULES_COUNT;
        options.lives = 1;
        for (int i = 0; i < USUAL_HUNTERS; i++)
            options.minds[i] = random_below(&random, mind_find(text_of("none")));
        Arena *arena = arena_open(text.bytes, &options);
        play_as(PILOT_BOT, arena, 1, 20 * MINUTE);
        Phase phase = game_phase(&arena->game);
        if (phase != PHASE_CLEARED && phase != PHASE_OVER)
            fail_msg("seed %d:\n%s", seed, text.bytes);
        arena_close(arena);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_clears_a_level_uncaught_against_every_mind_under_both_rules),
        cmocka_unit_test(it_does_not_know_the_games_random_numbers),
        cmocka_unit_test(it_leaves_the_courses_distance_map_alone),
        cmocka_unit_test(it_blows_a_conch_when_there_is_no_way_past),
        cmocka_unit_test(it_plays_a_tour_for_the_second_of_two_players),
        cmocka_unit_test(it_crosses_the_largest_room_without_dithering_and_within_its_effort),
        cmocka_unit_test(it_wins_or_loses_in_any_maze_against_any_minds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
