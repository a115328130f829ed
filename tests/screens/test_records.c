/* No honest record is dropped, replaced or put out of reach. */
#include "driver.h"

#include "app/records.h"
#include "screens/screens.h"
#include "store/course_files.h"
#include "support/test.h"

#include <sys/stat.h>

static void play_and_quit(Driver *driver) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_gather(driver);
    driver_close(driver);
}

static int points_in(const char *path) {
    return end_of_replay(path).players[0].score;
}

static void assert_best_is_watched(Driver *driver) {
    driver_click(driver, "1.  Player 1");
    assert_screen(driver, "Replay");
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
}

/* The figure under the panel's label. */
static long best_shown(Driver *driver) {
    const DrawItem *label = driver_find(driver, "Best");
    assert_non_null(label);
    return strtol(driver->frame.text + label[1].text.start, NULL, 10);
}

DRIVEN_TEST(assisted_scores_push_out_no_unaided_one_and_are_never_the_best) {
    play_and_quit(driver);
    Score score = driver_table(driver, driver->trap).rows[0];
    score.table.assisted = true;
    driver_open_trap(driver, (Launch){0});
    for (score.game = 1; score.game <= TABLE_SIZE + 1; score.game++) {
        Buffer notice = {0};
        score.points += 100;
        assert_true(scores_put(&driver->app->scores, driver->app->user_folder, &score, &notice));
    }
    driver_click(driver, "High scores");
    assert_best_is_watched(driver);
    assert_null(driver_find(driver, "2.  "));
    for (int i = 0; i < RULES_COUNT; i++)
        driver_click(driver, "Rules");
    assert_shows(driver, "Calm, assisted");
    assert_shows(driver, "1135");
    play_choice(driver->app, app_course_choice(driver->app));
    assert_int_equal(best_shown(driver), TRAP_POINTS);
}

DRIVEN_TEST(the_best_follows_only_a_score_that_could_take_its_place) {
    const Launch launches[] = {{OPEN_PLAY, .practice = true},
                               {OPEN_PLAY, .pilot = "bot"},
                               {OPEN_PLAY, .options.invincible = true},
                               {OPEN_PLAY, .options.lives = 9, .given = GIVEN_LIVES},
                               {.opening = OPEN_PLAY}};
    for (int i = 0; i < COUNT_OF(launches); i++) {
        driver_open_trap(driver, launches[i]);
        driver_key(driver, SDL_SCANCODE_LEFT, true);
        for (int turn = 0; turn < 600 && !game_player(driver_game(driver))->score; turn++)
            driver_turns(driver, 1);
        int score = game_player(driver_game(driver))->score;
        assert_true(score > 0);
        assert_int_equal(best_shown(driver), i == COUNT_OF(launches) - 1 ? score : 0);
        driver_close(driver);
    }
}

static void restart(Driver *driver) {
    driver_tap(driver, SDL_SCANCODE_P);
    driver_click(driver, "Restart");
}

DRIVEN_TEST(a_game_that_nobody_steered_replaces_none_that_somebody_did) {
    char record[1024];
    snprintf(record, sizeof record, "%s", driver_home_path(driver, "game.replay"));
    driver_open_trap(driver, (Launch){OPEN_PLAY, .record_path = record});
    driver_wait(driver, 2);
    restart(driver);
    driver_gather(driver);
    restart(driver);
    driver_wait(driver, 2);
    assert_int_equal(driver_close(driver), 0);
    assert_int_equal(points_in(record), TRAP_POINTS);
    assert_int_equal(points_in(driver_user_path(driver, "replays/latest.txt")), TRAP_POINTS);
}

DRIVEN_TEST(a_changed_maze_lists_its_earlier_versions) {
    play_and_quit(driver);
    put_file(driver->trap, "name: Trap\nO**M*----1**\n");
    driver_open(driver, (Launch){.path = driver->trap});
    driver_click(driver, "High scores");
    assert_shows(driver, "No scores here yet");
    driver_click(driver, "Version");
    assert_shows(driver, "Earlier, 1 of 1");
    assert_best_is_watched(driver);
}

DRIVEN_TEST(the_scores_of_a_maze_that_has_gone_are_under_other_mazes) {
    play_and_quit(driver);
    file_remove(driver->trap);
    driver_open(driver, (Launch){0});
    driver_click(driver, "High scores");
    driver_tap(driver, SDL_SCANCODE_LEFT);
    assert_shows(driver, "Other mazes");
    assert_shows(driver, "Trap");
    assert_best_is_watched(driver);
}

DRIVEN_TEST(a_paused_game_is_logged_whole_and_no_other_copy_takes_it) {
    const char *record = driver_home_path(driver, "game.replay");
    driver_open_trap(driver, (Launch){OPEN_PLAY, .record_path = record});
    driver_gather(driver);
    driver_tap(driver, SDL_SCANCODE_P);
    assert_int_equal(points_in(record), TRAP_POINTS);
    app_recover_games(driver->app);
    assert_int_equal(driver_table(driver, driver->trap).count, 0);
    driver_close(driver);
    assert_false(file_has(record, "more:"));
}

DRIVEN_TEST(a_score_that_could_not_be_saved_is_stored_by_a_later_run) {
    put_file(driver_user_path(driver, "scores.txt"), "version: 1\n");
    assert_int_equal(chmod(driver_user_path(driver, "scores.txt"), 0444), 0);
    play_and_quit(driver);
    assert_int_equal(chmod(driver_user_path(driver, "scores.txt"), 0644), 0);
    driver_open_trap(driver, (Launch){0});
    assert_shows(driver, "has been kept");
    high_scores_open(driver->app, app_course_choice(driver->app), RULES_CALM, NULL);
    assert_best_is_watched(driver);
}

DRIVEN_TEST(a_log_that_cannot_be_played_gives_up_its_score_and_is_set_aside) {
    assert_int_equal(folder_make(driver_user_path(driver, UNFINISHED_FOLDER)), 0);
    put_file(driver_user_path(driver, UNFINISHED_FOLDER "/7.txt"),
             "from some other version\nend: 0\nscore: 9, calm, 50, 1, unaided, 7, 1, Ann\nmore:\n");
    driver_open(driver, (Launch){0});
    assert_true(file_has(driver_user_path(driver, "scores.txt"), "Ann"));
    assert_true(file_has(driver_user_path(driver, UNFINISHED_FOLDER "/7.txt.damaged-1"), "other"));
    assert_int_equal(file_stamp(driver_user_path(driver, UNFINISHED_FOLDER "/7.txt")), 0);
}

DRIVEN_TEST(two_who_take_turns_are_told_who_won) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options = {.players = 2, .lives = 1},
                                      .given = GIVEN_PLAYERS | GIVEN_LIVES});
    while (driver_game(driver)->turn == 0)
        driver_turns(driver, 1);
    driver_gather(driver);
    driver_wait_for(driver, "Prompt", 60);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    assert_shows(driver, "Player 2 wins!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(assisted_scores_push_out_no_unaided_one_and_are_never_the_best),
        driven_test(the_best_follows_only_a_score_that_could_take_its_place),
        driven_test(a_game_that_nobody_steered_replaces_none_that_somebody_did),
        driven_test(a_changed_maze_lists_its_earlier_versions),
        driven_test(the_scores_of_a_maze_that_has_gone_are_under_other_mazes),
        driven_test(a_paused_game_is_logged_whole_and_no_other_copy_takes_it),
        driven_test(a_score_that_could_not_be_saved_is_stored_by_a_later_run),
        driven_test(a_log_that_cannot_be_played_gives_up_its_score_and_is_set_aside),
        driven_test(two_who_take_turns_are_told_who_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
