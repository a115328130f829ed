#include "game/playtest.h"
#include "maze/fixtures.h"
#include "piloted.h"

#include <limits.h>

static const char EMPTY[] = "pearls: drawn\nM****\n..*..\n";
static const char BLOCKED[] = "pearls: drawn\nhunters: pathfinder\nM*------------------1--*\n";

/* The courses are freed first, as a test has its own copies. */
static Playtest *start(const char *text, const char *reference_text, PlaytestOptions options) {
    Course course = {0}, reference = {0};
    add_maze(&course, text);
    if (reference_text)
        add_maze(&reference, reference_text);
    Playtest *test = playtest_start(&course, reference_text ? &reference : NULL, &options);
    course_free(&course);
    course_free(&reference);
    return test;
}

static const PlaytestResult *finish(Playtest *test) {
    while (playtest_advance(test, INT_MAX))
        continue;
    return playtest_result(test);
}

TEST(a_maze_with_no_hunters_is_always_cleared_within_the_usual_games) {
    Playtest *test = start(EMPTY, NULL, (PlaytestOptions){0});
    const PlaytestResult *result = finish(test);
    assert_int_equal(result->casual.games, 1000);
    assert_int_equal(result->bot.games, 50);
    assert_near(playtest_share_cleared(&result->casual), 1, 0);
    assert_near(playtest_seconds_to_clear(&result->bot), 1.2, 0.5);
    assert_int_equal(result->bot.pearls, 50 * 5);
    assert_int_equal(result->most_catches, 0);
    assert_false(result->has_difficulty);
    playtest_free(test);
}

TEST(dead_ends_are_the_crabs_and_leave_out_dens_and_tunnels) {
    Playtest *test = start(EMPTY, NULL, (PlaytestOptions){0});
    static const Cell ENDS[] = {{0, 0}, {4, 0}, {2, 1}};
    assert_int_equal(playtest_result(test)->dead_end_count, COUNT_OF(ENDS));
    assert_memory_equal(playtest_result(test)->dead_ends, ENDS, sizeof ENDS);
    playtest_free(test);

    test = start(FIXTURE_POOL, NULL, (PlaytestOptions){0});
    assert_int_equal(playtest_result(test)->dead_end_count, 0);
    playtest_free(test);
}

TEST(a_maze_that_cannot_be_won_is_lost_and_each_catch_is_on_the_map) {
    Playtest *test = start(BLOCKED, NULL, (PlaytestOptions){.games = 3});
    const PlaytestResult *result = finish(test);
    assert_int_equal(result->casual.lost, 3);
    assert_int_equal(result->bot.lost, 3);
    assert_near(playtest_seconds_to_clear(&result->casual), 0, 0);
    int catches = 0, most = 0;
    for (int cell = 0; cell < result->width * result->height; cell++) {
        catches += result->catches[cell];
        most = int_max(most, result->catches[cell]);
    }
    assert_int_equal(catches, 18);
    assert_int_equal(result->casual.lives_lost + result->bot.lives_lost, 18);
    assert_int_equal(result->most_catches, most);
    assert_near(result->danger, 6, 0); /* three lives for half the pearls */
    playtest_free(test);
}

static double difficulty_of(const char *text, const char *reference) {
    Playtest *test = start(text, reference, (PlaytestOptions){.games = 4});
    const PlaytestResult *result = finish(test);
    double difficulty = result->has_difficulty ? result->difficulty : -1;
    playtest_free(test);
    return difficulty;
}

TEST(difficulty_is_beside_the_reference) {
    assert_near(difficulty_of(BLOCKED, BLOCKED), 1, 0);
    assert_near(difficulty_of(EMPTY, BLOCKED), 0, 0);
    assert_true(difficulty_of(BLOCKED, FIXTURE_POOL) > 1);
    assert_near(difficulty_of(BLOCKED, EMPTY), -1, 0);
}

TEST(slices_change_nothing_and_progress_only_grows) {
    PlaytestOptions options = {.games = 3, .rules = RULES_TIDES, .seed = 9};
    Playtest *whole = start(FIXTURE_POOL, BLOCKED, options);
    Playtest *sliced = start(FIXTURE_POOL, BLOCKED, options);
    int slices = 0;
    for (double last = 0; playtest_advance(sliced, 777); slices++) {
        assert_true(playtest_progress(sliced) >= last && playtest_progress(sliced) < 1);
        last = playtest_progress(sliced);
    }
    assert_true(slices > 100);
    assert_near(playtest_progress(sliced), 1, 0);
    assert_false(playtest_advance(sliced, 1));

    const PlaytestResult *a = finish(whole), *b = playtest_result(sliced);
    assert_int_equal(a->casual.pearls, b->casual.pearls);
    assert_int_equal(a->bot.clear_ticks, b->bot.clear_ticks);
    assert_near(a->difficulty, b->difficulty, 0);
    assert_memory_equal(a->catches, b->catches, sizeof(int) * a->width * a->height);
    playtest_free(whole);
    playtest_free(sliced);
}

TEST(a_game_that_is_cut_short_is_unfinished_and_not_lost) {
    Buffer room = {0};
    buffer_printf(&room, "hunters: none, none, none, none\n");
    room_text(&room, MAZE_MAX_SIDE, '*');
    Playtest *test = start(room.bytes, NULL, (PlaytestOptions){.games = 1, .budget = 100000});
    const PlaytestResult *result = finish(test);
    assert_int_equal(result->casual.unfinished, 1);
    assert_int_equal(result->bot.unfinished, 1);
    assert_int_equal(result->casual.lost + result->bot.lost, 0);
    playtest_free(test);
    buffer_free(&room);
}

TEST(the_budget_limits_the_games) {
    Playtest *test = start(FIXTURE_POOL, NULL, (PlaytestOptions){.budget = 500000});
    const PlaytestResult *result = finish(test);
    assert_in_range(result->casual.games, 2, 99);
    assert_int_equal(result->bot.games, 1);
    playtest_free(test);
}

TEST(a_test_can_be_dropped_in_the_middle_of_a_game) {
    Playtest *test = start(FIXTURE_POOL, NULL, (PlaytestOptions){0});
    assert_true(playtest_advance(test, 500));
    assert_near(playtest_share_cleared(&playtest_result(test)->casual), 0, 0);
    playtest_free(test);
    playtest_free(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_with_no_hunters_is_always_cleared_within_the_usual_games),
        cmocka_unit_test(dead_ends_are_the_crabs_and_leave_out_dens_and_tunnels),
        cmocka_unit_test(a_maze_that_cannot_be_won_is_lost_and_each_catch_is_on_the_map),
        cmocka_unit_test(difficulty_is_beside_the_reference),
        cmocka_unit_test(slices_change_nothing_and_progress_only_grows),
        cmocka_unit_test(a_game_that_is_cut_short_is_unfinished_and_not_lost),
        cmocka_unit_test(the_budget_limits_the_games),
        cmocka_unit_test(a_test_can_be_dropped_in_the_middle_of_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
