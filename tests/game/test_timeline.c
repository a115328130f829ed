#include "core/memory.h"
#include "invariants.h"
#include "maze/fixtures.h"
#include "recorded.h"

#include <stdlib.h>

/* The hash at each tick of a recording, from playing it straight through. */
static uint64_t *hashes_of(const Replay *replay, Course *course) {
    uint64_t *hashes = memory_allocate(replay->ticks + 1, sizeof *hashes);
    Game game;
    game_start(&game, course, &replay->options);
    hashes[0] = game_hash(&game);
    while (game.tick < replay->ticks) {
        Input inputs[MAX_SEATS];
        replay_inputs(replay, game.tick, inputs);
        game_step(&game, course, inputs);
        hashes[game.tick] = game_hash(&game);
    }
    return hashes;
}

static void assert_rewinds_through(const char *maze, Direction steer, GameEvents event) {
    enum { TICKS = 31 * TICKS_PER_SECOND };
    Course course = course_of(maze);
    GameOptions options = game_default_options();
    Timeline timeline;
    timeline_start(&timeline, &course, &options, "person");
    uint64_t hashes[TICKS];
    GameEvents events = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        hashes[tick] = game_hash(&timeline.game);
        events |= timeline_step(&timeline, &(Input){steer, false, false});
    }
    assert_true(events & event);
    for (int tick = TICKS - 1; tick >= 0; tick--) {
        timeline_seek(&timeline, (int64_t)timeline.game.tick - 1);
        assert_int_equal(game_hash(&timeline.game), hashes[tick]);
    }
    timeline_free(&timeline);
    course_free(&course);
}

TEST(rewind_goes_tick_by_tick_through_catches_and_levels) {
    assert_rewinds_through(FIXTURE_POOL, DIR_LEFT, GAME_CAUGHT);
    assert_rewinds_through(SHORT_MAZE, DIR_RIGHT, GAME_CLEARED);
}

TEST(playing_on_after_a_rewind_leaves_nothing_of_the_old_future) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Random random = {seed};
        Course course = course_of(FIXTURE_POOL);
        GameOptions options = random_options(&random);
        options.invincible = true;
        Timeline timeline;
        timeline_start(&timeline, &course, &options, "person");
        for (int round = 0; round < 30; round++) {
            timeline_seek(&timeline, (int64_t)timeline.game.tick - random_below(&random, 400));
            uint32_t resumed = timeline.game.tick;
            int ticks = random_between(&random, 1, 600);
            record_random_keys(&timeline, &random, ticks);
            assert_int_equal(timeline.replay.ticks, resumed + ticks);
        }
        uint64_t *hashes = hashes_of(&timeline.replay, &course);
        for (int64_t tick = timeline.replay.ticks; tick >= 0; tick -= 37) {
            timeline_seek(&timeline, tick);
            assert_int_equal(game_hash(&timeline.game), hashes[tick]);
        }
        free(hashes);
        timeline_free(&timeline);
        course_free(&course);
    }
}

TEST(an_hour_is_covered_by_close_keyframes_in_little_memory) {
    enum { HOUR = 60 * 60 * TICKS_PER_SECOND, MARKS = 60, APART = HOUR / MARKS - 1 };
    Random random = {5};
    Course course = course_of(FIXTURE_POOL);
    GameOptions options = game_default_options();
    options.invincible = true;
    Timeline played, watched;
    timeline_start(&played, &course, &options, "person");
    uint64_t hashes[MARKS];
    for (int mark = 0; mark < MARKS; mark++) {
        hashes[mark] = game_hash(&played.game);
        record_random_keys(&played, &random, APART);
    }
    timeline_watch(&watched, &course, &played.replay);
    assert_int_equal(watched.game.tick, 0);
    assert_in_range(watched.spacing, 1, 40 * TICKS_PER_SECOND);
    assert_in_range(watched.keyframe_capacity * sizeof(Game), 1, 3200000);
    for (int i = 0; i < MARKS; i++) {
        int mark = i * 23 % MARKS;
        timeline_seek(&watched, mark * APART);
        assert_int_equal(game_hash(&watched.game), hashes[mark]);
    }
    timeline_free(&played);
    timeline_free(&watched);
    course_free(&course);
}

TEST(seeking_and_advancing_stop_at_the_ends) {
    Course course = course_of(SHORT_MAZE);
    GameOptions options = game_default_options();
    Timeline timeline;
    timeline_start(&timeline, &course, &options, "person");
    timeline_seek(&timeline, 9);
    assert_int_equal(timeline.game.tick, 0);
    record_random_keys(&timeline, &(Random){1}, 100);
    timeline_seek(&timeline, -1);
    assert_int_equal(timeline.game.tick, 0);
    assert_false(timeline_at_end(&timeline));
    timeline_seek(&timeline, INT64_MAX);
    assert_int_equal(timeline_advance(&timeline), 0);
    assert_int_equal(timeline.game.tick, 100);
    assert_true(timeline_at_end(&timeline));
    timeline_free(&timeline);
    course_free(&course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewind_goes_tick_by_tick_through_catches_and_levels),
        cmocka_unit_test(playing_on_after_a_rewind_leaves_nothing_of_the_old_future),
        cmocka_unit_test(an_hour_is_covered_by_close_keyframes_in_little_memory),
        cmocka_unit_test(seeking_and_advancing_stop_at_the_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
