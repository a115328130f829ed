/* progress.txt, and how a pack's pools find their records and open. */
#include "screens/fixture_pack.h"

#include "store/daily.h"
#include "store/journey.h"
#include "store/pack_copy.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { ALL_SHELLS = SHELL_CLEAR | SHELL_PAR | SHELL_FEAT };

static void put(PoolProgress *progress, const char *folder, PoolRecord record, Earned earned) {
    Buffer notice = {0};
    record.earned = earned;
    assert_true(progress_put(progress, folder, &record, 1, &notice));
    assert_int_equal(notice.size, 0);
}

static Earned stored(const char *folder, PoolRecord record) {
    PoolProgress progress = {0};
    Buffer notice = {0};
    progress_load(&progress, folder, &notice);
    assert_int_equal(notice.size, 0);
    Earned earned = progress_find(&progress, &record);
    progress_free(&progress);
    return earned;
}

DRIVEN_TEST(two_copies_both_add_and_a_worse_run_takes_nothing_away) {
    PoolRecord pool = pool_record(7, 8, "a.txt", " A, pool: #1\n");
    PoolProgress one = {0}, other = {0};
    put(&one, driver->home, pool, (Earned){SHELL_CLEAR | SHELL_PAR, 1, {{600, true}}});
    put(&other, driver->home, pool,
        (Earned){SHELL_CLEAR | SHELL_FEAT, 4, {{900, false}, {500, false}}});
    put(&one, driver->home, pool, (Earned){SHELL_CLEAR, 0, {{700, false}}});
    Earned earned = stored(driver->home, pool);
    assert_int_equal(earned.shells, ALL_SHELLS);
    assert_int_equal(earned.treasures, 5);
    assert_int_equal(earned.best[0].ticks, 700);
    assert_false(earned.best[0].assisted);
    assert_int_equal(earned.best[1].ticks, 500);
    assert_int_equal(one.count, 1);
    progress_free(&one);
    progress_free(&other);
}

DRIVEN_TEST(a_damaged_file_keeps_its_good_lines) {
    put_file(driver_home_path(driver, "progress.txt"),
             "version: 1\r\npool: 1, 2, 3, 99\r\npool: 1, 2, 3, 5, 0, 60, 0, 0, 0, Cove\r\n");
    PoolProgress progress = {0};
    Buffer notice = {0};
    progress_load(&progress, driver->home, &notice);
    assert_non_null(strstr(notice.bytes, "line 2"));
    assert_int_equal(progress.count, 1);
    assert_int_equal(progress.records[0].earned.shells, SHELL_CLEAR | SHELL_FEAT);
    assert_true(file_has(driver_home_path(driver, "progress.txt.damaged-1"), "3, 99"));
    buffer_free(&notice);
    progress_free(&progress);
}

DRIVEN_TEST(a_newer_file_is_left_alone_and_the_shells_wait_for_a_later_run) {
    const char *path = put_file(driver_home_path(driver, "progress.txt"), "version: 2\nnew: 1\n");
    PoolRecord first = pool_record(1, 2, "a.txt", "A");
    PoolProgress progress = {0};
    Buffer notice = {0};
    first.earned.shells = SHELL_CLEAR;
    assert_false(progress_put(&progress, driver->home, &first, 1, &notice));
    assert_non_null(strstr(notice.bytes, "newer"));
    assert_false(file_has(path, "pool"));
    progress_free(&progress);
    progress_load(&progress, driver->home, &notice);
    assert_int_equal(progress_find(&progress, &first).shells, SHELL_CLEAR);

    file_remove(path);
    put(&progress, driver->home, pool_record(1, 3, "b.txt", "B"), first.earned);
    assert_int_equal(file_stamp(driver_home_path(driver, "progress-waiting.txt")), 0);
    assert_int_equal(stored(driver->home, first).shells, SHELL_CLEAR);
    buffer_free(&notice);
    progress_free(&progress);
}

/* As the map opens it. */
static Journey visit(Driver *driver, const char *name) {
    Journey journey;
    PoolProgress progress = {0};
    Buffer notice = {0};
    assert_true(journey_open(&journey, driver_home_path(driver, name), driver->home, &notice));
    progress_load(&progress, driver->home, &notice);
    journey_settle(&journey, &progress);
    journey_refile(&journey, &progress, driver->home, &notice);
    assert_int_equal(notice.size, 0);
    progress_free(&progress);
    return journey;
}

static Earned earned_in(Driver *driver, const char *pack, int pool) {
    Journey journey = visit(driver, pack);
    Earned earned = journey.pools[pool].record.earned;
    journey_free(&journey);
    return earned;
}

static void move(Driver *driver, const char *from, const char *to) {
    assert_int_equal(rename(driver_home_path(driver, from), driver_home_path(driver, to)), 0);
}

DRIVEN_TEST(shells_follow_a_pool_through_one_change_after_another) {
    fixture_pack(driver_home_path(driver, "pack"), 1, 3);
    Journey journey = visit(driver, "pack");
    PoolProgress progress = {0};
    put(&progress, driver->home, journey.pools[0].record, (Earned){ALL_SHELLS, 1, {{99, false}}});
    progress_free(&progress);
    journey_free(&journey);

    move(driver, "pack/1-shore/1.txt", "pack/1-shore/9.txt");
    move(driver, "pack/1-shore/2.txt", "pack/1-shore/1.txt");
    assert_int_equal(earned_in(driver, "pack", 0).shells, 0);
    assert_int_equal(earned_in(driver, "pack", 2).best[0].ticks, 99);
    put_file(driver_home_path(driver, "pack/1-shore/9.txt"), fixture_pool("Renamed", 0).text);
    assert_int_equal(earned_in(driver, "pack", 2).best[0].ticks, 99);
    move(driver, "pack", "moved");
    assert_int_equal(earned_in(driver, "moved", 2).best[0].ticks, 99);

    const char *const edits[] = {"name: Renamed\n\nM**\n", "M?\n", "name: Anew\n\nM****\n"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        put_file(driver_home_path(driver, "moved/1-shore/9.txt"), edits[i]);
        Earned earned = earned_in(driver, "moved", 2);
        assert_int_equal(earned.shells, ALL_SHELLS);
        assert_int_equal(earned.treasures, 1);
        assert_int_equal(earned.best[0].ticks, 0);
    }
    assert_int_equal(earned_in(driver, "moved", 1).shells, 0);
}

DRIVEN_TEST(twins_and_namesakes_keep_their_own_shells) {
    folder_make(driver_home_path(driver, "pack"));
    folder_make(driver_home_path(driver, "other"));
    put_file(driver_home_path(driver, "pack/1.txt"), fixture_pool("Cove", 0).text);
    put_file(driver_home_path(driver, "pack/2.txt"), fixture_pool("Cove", 0).text);
    put_file(driver_home_path(driver, "other/2.txt"), fixture_pool("Cove", 1).text);
    Journey journey = visit(driver, "pack");
    PoolProgress progress = {0};
    put(&progress, driver->home, journey.pools[1].record, (Earned){.shells = SHELL_CLEAR});
    assert_int_equal(earned_in(driver, "pack", 0).shells, 0);
    assert_int_equal(earned_in(driver, "pack", 1).shells, SHELL_CLEAR);
    assert_int_equal(earned_in(driver, "other", 0).shells, 0);
    progress_free(&progress);
    journey_free(&journey);
}

/* Takes those shells from each pool that opens, but for one. Returns how many were played. */
static int play_through(Journey *journey, Shells shells, int left_out) {
    PoolRecord records[30];
    PoolProgress progress = {.records = records};
    journey_settle(journey, &progress);
    for (int pool = journey_pool_after(journey, NO_POOL); pool != NO_POOL;
         pool = journey_pool_after(journey, pool)) {
        if (pool == left_out)
            continue;
        records[progress.count] = journey->pools[pool].record;
        records[progress.count++].earned.shells = shells;
        journey_settle(journey, &progress);
    }
    return (int)progress.count;
}

DRIVEN_TEST(no_single_pool_blocks_the_way_and_clearing_alone_is_enough) {
    static const int SHAPES[][2] = {{5, 6}, {4, 1}, {3, 2}, {1, 9}};
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        const char name[] = {(char)('a' + i), '\0'};
        fixture_pack(driver_home_path(driver, name), SHAPES[i][0], SHAPES[i][1]);
        Journey journey = visit(driver, name);
        int count = journey.pack.maze_count;
        assert_false(journey.pools[2].is_open);
        assert_int_equal(play_through(&journey, SHELL_CLEAR, NO_POOL), count);
        assert_true(journey_is_finished(&journey));
        for (int left_out = 0; left_out < count; left_out++)
            assert_int_equal(play_through(&journey, ALL_SHELLS, left_out), count - 1);
        journey_free(&journey);
    }
}

DRIVEN_TEST(faulty_pools_block_nothing) {
    fixture_pack(driver_home_path(driver, "pack"), 2, 4);
    static const char *const FAULTY[] = {"pack/1-shore/1.txt", "pack/1-shore/2.txt",
                                         "pack/2-shore/4.txt"};
    for (int i = 0; i < COUNT_OF(FAULTY); i++)
        put_file(driver_home_path(driver, FAULTY[i]), "M?\n");
    Journey journey = visit(driver, "pack");
    assert_int_equal(journey_pool_to_play(&journey), 2);
    assert_int_equal(play_through(&journey, SHELL_CLEAR, NO_POOL), 5);
    assert_true(journey_is_finished(&journey));
    journey_free(&journey);
}

static void assert_copied_to(Driver *driver, const char *name) {
    Pack pack;
    Buffer error = {0};
    assert_true(pack_open(&pack, driver_home_path(driver, "cove"), &error));
    char *copy = pack_copy(&pack, driver_home_path(driver, "mazes"), &error);
    assert_string_equal(copy, driver_home_path(driver, name));
    free(copy);
    pack_free(&pack);
}

DRIVEN_TEST(a_copied_pack_replaces_nothing_and_is_not_copied_twice) {
    folder_make(driver_home_path(driver, "mazes"));
    fixture_pack(driver_home_path(driver, "cove"), 2, 2);
    assert_copied_to(driver, "mazes/cove");
    assert_copied_to(driver, "mazes/cove");
    put_file(driver_home_path(driver, "cove/2-shore/2.txt"), "name: Changed\n\nM*\n");
    assert_copied_to(driver, "mazes/cove-2");
    assert_true(file_has(driver_home_path(driver, "mazes/cove/2-shore/2.txt"), "Pool 4"));
    assert_true(file_has(driver_home_path(driver, "mazes/cove-2/2-shore/2.txt"), "Changed"));
}

DRIVEN_TEST(the_line_to_share_counts_the_days_running) {
    const time_t leap_day_ends = 1835481599; /* 2028-02-29, 23:59:59 UTC */
    Day day = day_of(leap_day_ends + 1);
    PoolProgress progress = {0};
    Buffer line = {0};
    static const int DAYS_BACK[] = {4, 2, 1, 0};
    for (int i = 0; i < COUNT_OF(DAYS_BACK); i++) {
        Daily daily = daily_make(day - DAYS_BACK[i]);
        line.size = 0;
        daily_share(&line, &daily, &progress);
        assert_int_equal(line.size, 0);
        put(&progress, driver->home, daily.record,
            (Earned){SHELL_CLEAR | SHELL_PAR, 0, {{4041, false}}});
        daily_share(&line, &daily, &progress);
        daily_free(&daily);
    }
    assert_string_equal(line.bytes,
                        "Skitterpool 2028-03-01: 2 of 3 shells in 1:07.4, 3 days running");
    assert_string_equal(weekday_name(day_of(leap_day_ends)), "Tue");
    buffer_free(&line);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(two_copies_both_add_and_a_worse_run_takes_nothing_away),
        driven_test(a_damaged_file_keeps_its_good_lines),
        driven_test(a_newer_file_is_left_alone_and_the_shells_wait_for_a_later_run),
        driven_test(shells_follow_a_pool_through_one_change_after_another),
        driven_test(twins_and_namesakes_keep_their_own_shells),
        driven_test(no_single_pool_blocks_the_way_and_clearing_alone_is_enough),
        driven_test(faulty_pools_block_nothing),
        driven_test(a_copied_pack_replaces_nothing_and_is_not_copied_twice),
        driven_test(the_line_to_share_counts_the_days_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
