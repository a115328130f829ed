#include "game/minds.h"
#include "game/playtest.h"
#include "maze/fixtures.h"
#include "piloted.h"

#include <limits.h>

static const char EMPTY[] = "pearls: drawn\nM****\n..*..\n";
static const char BLOCKED[] = "pearls: drawn\nhunters: pathfinder\nM*------------------1--*\n";

/* Hunters that go as the crow flies circle the crab for ever. */
static const char MOAT[] = "pearls: drawn\n*********\n*.......*\n*.M****.*\n*.....*.*\n*.***.*.*\n"
                           "*.*.*.*.*\n1**.***.*\n*.......*\n*********\n";

/* The course is freed first, as a test has its own copy. */
static Playtest *start(const char *text, PlaytestOptions options) {
    Course course = {0};
    add_maze(&course, text);
    Playtest *test = playtest_start(&course, &options);
    course_free(&course);
    return test;
}

static const PlaytestResult *finish(Playtest *test) {
    while (playtest_advance(test, INT_MAX))
        continue;
    return playtest_result(test);
}

TEST(a_maze_with_no_hunters_is_always_cleared_within_the_usual_games) {
    Playtest *test = start(EMPTY, (PlaytestOptions){0});
    const PlaytestResult *result = finish(test);
    assert_int_equal(result->casual.games, 1000);
    assert_int_equal(result->bot.games, 50);
    assert_near(playtest_share_cleared(&result->casual), 1, 0);
    assert_near(playtest_seconds_to_clear(&result->bot), 1.2, 0.5);
    assert_near(result->bot.done, 50, 0);
    assert_int_equal(result->most_catches, 0);
    assert_near(result->difficulty, 0, 0);
    assert_int_equal(result->idle_spot_count, 0);
    playtest_free(test);
}

TEST(dead_ends_are_the_crabs_and_leave_out_dens_and_tunnels) {
    Playtest *test = start(EMPTY, (PlaytestOptions){0});
    static const Cell ENDS[] = {{0, 0}, {4, 0}, {2, 1}};
    assert_int_equal(playtest_result(test)->dead_end_count, COUNT_OF(ENDS));
    assert_memory_equal(playtest_result(test)->dead_ends, ENDS, sizeof ENDS);
    playtest_free(test);

    test = start(FIXTURE_POOL, (PlaytestOptions){0});
    assert_int_equal(playtest_result(test)->dead_end_count, 0);
    playtest_free(test);
}

TEST(a_maze_that_cannot_be_won_is_lost_and_each_catch_is_on_the_map) {
    Playtest *test = start(BLOCKED, (PlaytestOptions){.games = 3});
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

/* A change to the casual player, or to `wild`, may call for a new STANDARD_DANGER. */
TEST(the_standard_maze_as_released_has_a_difficulty_of_one) {
    Buffer text = {0};
    assert_int_equal(
        buffer_read_file(&text, SOURCE_DIR "/tests/game/released-mazes/Paths.txt", MAZE_MAX_BYTES),
        0);
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        Playtest *test = start(text.bytes, (PlaytestOptions){.rules = rules, .games = 1000});
        while (playtest_result(test)->casual.games < 150)
            playtest_advance(test, PLAYTEST_SLICE);
        assert_near(playtest_result(test)->difficulty, 1, 0.25);
        playtest_free(test);
    }
    buffer_free(&text);
}

static void assert_same_tally(const PlaytestTally *a, const PlaytestTally *b) {
    assert_int_equal(a->games, b->games);
    assert_int_equal(a->clear_ticks, b->clear_ticks);
    assert_near(a->done, b->done, 0);
}

TEST(slices_and_workers_change_nothing_and_progress_only_grows) {
    static const int FINDERS[MAX_HUNTERS] = {MIND_PATHFINDER, MIND_PATHFINDER};
    PlaytestOptions options = {
        .rules = RULES_TIDES, .minds = FINDERS, .seed = 9, .budget = 1500000};
    Playtest *whole = start(FIXTURE_POOL, options);
    const PlaytestResult *a = finish(whole);
    assert_in_range(a->casual.games, 8, 999);
    for (options.workers = 1; options.workers <= 5; options.workers += 2) {
        Playtest *sliced = start(FIXTURE_POOL, options);
        int slices = 0;
        for (double last = 0; playtest_advance(sliced, 777); slices++) {
            assert_true(playtest_progress(sliced) >= last && playtest_progress(sliced) < 1);
            last = playtest_progress(sliced);
        }
        assert_true(slices > 100);
        assert_near(playtest_progress(sliced), 1, 0);
        assert_false(playtest_advance(sliced, 1));
        const PlaytestResult *b = playtest_result(sliced);
        assert_same_tally(&a->casual, &b->casual);
        assert_same_tally(&a->bot, &b->bot);
        assert_int_equal(a->stands_tried, b->stands_tried);
        assert_memory_equal(a->catches, b->catches, sizeof(int) * a->width * a->height);
        playtest_free(sliced);
    }
    playtest_free(whole);
}

TEST(a_spot_where_a_crab_can_idle_is_found_under_any_rules) {
    static const int FINDERS[MAX_HUNTERS] = {MIND_PATHFINDER};
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        Playtest *test =
            start(MOAT, (PlaytestOptions){.games = 1, .rules = rules, .budget = 5000000});
        const PlaytestResult *result = finish(test);
        assert_true(result->idle_spot_count > 0);
        assert_memory_equal(result->idle_spots, (&(Cell){2, 2}), sizeof(Cell));
        playtest_free(test);

        test = start(MOAT, (PlaytestOptions){.games = 1, .rules = rules, .minds = FINDERS});
        result = finish(test);
        assert_int_equal(result->idle_spot_count, 0);
        assert_int_equal(result->stands_tried, result->stands);
        playtest_free(test);
    }
}

TEST(goals_par_and_feats_are_counted) {
    Playtest *test =
        start("pearls: drawn\ngoal: outrun\npar: 9\nM****E\n", (PlaytestOptions){.games = 2});
    const PlaytestResult *result = finish(test);
    assert_int_equal(result->options.rules, RULES_WILD);
    assert_int_equal(result->bot.within_par, 2);
    assert_int_equal(result->bot.feats, 0);
    assert_near(result->bot.done, 2, 0);
    playtest_free(test);
}

TEST(each_of_several_crabs_is_on_the_map_where_it_is_caught) {
    Playtest *test = start(BLOCKED, (PlaytestOptions){.games = 1, .crabs = 3, .level = 9});
    const PlaytestResult *result = finish(test);
    int catches = 0;
    for (int cell = 0; cell < result->width; cell++)
        catches += result->catches[cell];
    assert_int_equal(result->options.mode, MODE_TOGETHER);
    assert_true(catches > result->casual.lives_lost + result->bot.lives_lost);
    playtest_free(test);
}

TEST(a_game_that_is_cut_short_is_unfinished_and_not_lost) {
    Buffer room = {0};
    buffer_printf(&room, "hunters: none, none, none, none\n");
    room_text(&room, MAZE_MAX_SIDE, '*');
    Playtest *test = start(room.bytes, (PlaytestOptions){.games = 1, .budget = 100000});
    const PlaytestResult *result = finish(test);
    assert_int_equal(result->casual.unfinished, 1);
    assert_int_equal(result->bot.unfinished, 1);
    assert_int_equal(result->casual.lost + result->bot.lost, 0);
    playtest_free(test);
    buffer_free(&room);
}

TEST(the_budget_limits_the_games) {
    Playtest *test = start(FIXTURE_POOL, (PlaytestOptions){.budget = 500000});
    const PlaytestResult *result = finish(test);
    assert_in_range(result->casual.games, 2, 99);
    assert_in_range(result->bot.games, 1, 49);
    playtest_free(test);
}

TEST(a_test_can_be_dropped_in_the_middle_of_a_game) {
    Playtest *test = start(FIXTURE_POOL, (PlaytestOptions){0});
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
        cmocka_unit_test(the_standard_maze_as_released_has_a_difficulty_of_one),
        cmocka_unit_test(slices_and_workers_change_nothing_and_progress_only_grows),
        cmocka_unit_test(a_spot_where_a_crab_can_idle_is_found_under_any_rules),
        cmocka_unit_test(goals_par_and_feats_are_counted),
        cmocka_unit_test(each_of_several_crabs_is_on_the_map_where_it_is_caught),
        cmocka_unit_test(a_game_that_is_cut_short_is_unfinished_and_not_lost),
        cmocka_unit_test(the_budget_limits_the_games),
        cmocka_unit_test(a_test_can_be_dropped_in_the_middle_of_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
