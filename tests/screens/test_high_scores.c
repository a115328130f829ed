/* What counts as a score, and how the tables are kept. */
#include "driver.h"

#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Score score_worth(int points, uint64_t game) {
    return (Score){.table.course = 9, .points = points, .level = 1, .game = game, .name = "Ann"};
}

static bool put(const char *folder, Score score) {
    Scores scores = {0};
    Buffer notice = {0};
    bool saved = scores_put(&scores, folder, &score, &notice);
    scores_free(&scores);
    buffer_free(&notice);
    return saved;
}

static Scores load(const char *folder) {
    Scores scores = {0};
    Buffer notice = {0};
    scores_load(&scores, folder, &notice);
    assert_int_equal(notice.size, 0);
    return scores;
}

DRIVEN_TEST(a_table_is_the_best_ten_and_only_their_replays_stay) {
    enum { GAMES = 40 };
    int points[GAMES + 1];
    Random random = {3};
    assert_int_equal(folder_make(driver_home_path(driver, REPLAY_FOLDER)), 0);
    for (int game = 1; game <= GAMES; game++) {
        Score score = score_worth(points[game] = random_between(&random, 1, 20), game);
        assert_true(put(driver->home, score));
        Scores scores = load(driver->home);
        char *path = kept_replay_path(driver->home, game);
        if (scores_place(&scores, &score) >= 0)
            put_file(path, "");
        free(path);
        scores_free(&scores);
    }

    Scores scores = load(driver->home);
    assert_int_equal(scores.count, TABLE_SIZE);
    for (int game = 1; game <= GAMES; game++) {
        int ahead = 0;
        for (int other = 1; other <= GAMES; other++)
            ahead +=
                points[other] > points[game] || (points[other] == points[game] && other < game);
        Score score = score_worth(points[game], game);
        char *path = kept_replay_path(driver->home, game);
        assert_int_equal(scores_place(&scores, &score), ahead < TABLE_SIZE ? ahead : -1);
        assert_int_equal(file_stamp(path) != 0, ahead < TABLE_SIZE);
        free(path);
    }
    assert_int_equal(scores_table(&scores, (TableKey){.course = 9, .rules = RULES_TIDES}).count, 0);
    assert_int_equal(scores_table(&scores, (TableKey){.course = 8}).count, 0);
    scores_free(&scores);
}

DRIVEN_TEST(two_copies_saving_at_once_lose_nothing) {
    enum { EACH = 15 };
    pid_t child = fork();
    assert_true(child >= 0);
    bool saved = true;
    for (int i = 1; i <= EACH; i++) {
        Score score = score_worth(i, child ? i : EACH + i);
        score.table.course = score.game;
        saved &= put(driver->home, score);
    }
    if (child == 0)
        _exit(!saved);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(saved && status == 0);
    Scores scores = load(driver->home);
    assert_int_equal(scores.count, 2 * EACH);
    scores_free(&scores);
}

DRIVEN_TEST(a_score_stored_by_another_copy_during_name_entry_stays) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options.lives = 1, .given = GIVEN_LIVES});
    driver_gather(driver);
    driver_wait_for(driver, "Prompt", 60);
    Score other = score_worth(500, 2);
    other.table = driver_table(driver, driver->trap).rows[0].table;
    assert_true(put(driver->app->user_folder, other));
    driver_type(driver, "Bo");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, "1.  Ann");
    assert_shows(driver, "2.  Bo");
    assert_int_equal(driver_table(driver, driver->trap).count, 2);
}

static void play_and_quit(Driver *driver, Launch launch) {
    launch.opening = OPEN_PLAY;
    driver_open_trap(driver, launch);
    driver_gather(driver);
    driver_close(driver);
}

DRIVEN_TEST(a_renamed_or_recoloured_maze_keeps_its_table) {
    play_and_quit(driver, (Launch){0});
    const char *copy =
        put_file(driver_home_path(driver, "copy.txt"), "colour: #445566\n" TRAP_MAZE);
    assert_int_equal(driver_table(driver, copy).count, 1);
    put_file(copy, "M****\n");
    assert_int_equal(driver_table(driver, copy).count, 0);
}

static ScoreTable assisted_table(Driver *driver) {
    return driver_table_of(driver, driver->trap, (TableKey){.assisted = true});
}

DRIVEN_TEST(each_assist_marks_the_score) {
    static const struct {
        const char *setting;
        bool assisted;
    } CASES[] = {{"speed: 90", true},
                 {"speed: 150", false},
                 {"lives: 4", true},
                 {"lives: 2", false},
                 {"auto-conch: on", true},
                 {"hunters: wander", true},
                 {"hunters: default,wander", false},
                 {"high-contrast: on", false}};
    int assisted = 0;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "version: 1\n%s\n", CASES[i].setting);
        put_file(driver_user_path(driver, "settings.txt"), settings);
        play_and_quit(driver, (Launch){0});
        assisted += CASES[i].assisted;
        assert_int_equal(assisted_table(driver).count, assisted);
        assert_int_equal(driver_table(driver, driver->trap).count, i + 1 - assisted);
    }
    play_and_quit(driver, (Launch){.options.level = 2, .given = GIVEN_LEVEL});
    assert_int_equal(assisted_table(driver).count, assisted + 1);

    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_tap(driver, KEY_MINDS);
    driver_turns(driver, 2);
    driver_tap(driver, KEY_MINDS);
    driver_gather(driver);
    driver_close(driver);
    assert_int_equal(assisted_table(driver).count, assisted + 2);
}

DRIVEN_TEST(the_computer_and_the_invincible_do_not_count) {
    play_and_quit(driver, (Launch){.options.invincible = true});
    driver_open_trap(driver, (Launch){OPEN_PLAY, .pilot = "bot"});
    driver_wait(driver, 4);
    assert_true(game_player(driver_game(driver))->score > 0);
    driver_close(driver);
    assert_int_equal(driver_table(driver, driver->trap).count, 0);
    assert_true(file_has(driver_user_path(driver, "replays/latest.txt"), "bot"));
}

/* Plays to the table, and returns with the app still open. */
static void play_to_the_table(Driver *driver) {
    driver_gather(driver);
    driver_wait_for(driver, "Prompt", 60);
    driver_type(driver, "Bo");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, ".  Bo");
}

static void open_short_game(Driver *driver) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options.lives = 1, .given = GIVEN_LIVES});
}

DRIVEN_TEST(a_damaged_file_is_set_aside_and_the_game_goes_on) {
    put_file(driver_user_path(driver, "scores.txt"), "version: 1\nscore: 1, calm, lots\n");
    open_short_game(driver);
    assert_non_null(strstr(driver->app->ui.notice, "damaged"));
    play_to_the_table(driver);
    assert_true(file_has(driver_user_path(driver, "scores.txt.damaged-1"), "lots"));
    assert_int_equal(driver_table(driver, driver->trap).count, 1);
}

DRIVEN_TEST(a_bad_line_costs_no_other_score) {
    put_file(driver_user_path(driver, "scores.txt"),
             "version: 1\nscore: 9, calm, 50, 1, unaided, 1, 1, Ann\n"
             "score: junk\nscore: 9, calm, 70, 1, unaided, 3, 1, Bo\n");
    open_short_game(driver);
    Scores scores = load(driver->app->user_folder);
    assert_int_equal(scores_table(&scores, (TableKey){.course = 9}).count, 2);
    scores_free(&scores);
}

DRIVEN_TEST(a_newer_or_read_only_file_is_left_alone_and_the_game_goes_on) {
    for (int newer = 1; newer >= 0; newer--) {
        const char *path = driver_user_path(driver, "scores.txt");
        put_file(path, newer ? "version: 99\nshape: new\n" : "version: 1\n");
        assert_int_equal(chmod(path, newer ? 0644 : 0444), 0);
        uint64_t stamp = file_stamp(path);
        open_short_game(driver);
        play_to_the_table(driver);
        assert_non_null(
            strstr(driver->app->ui.notice, newer ? "newer version" : "cannot be saved"));
        driver_close(driver);
        assert_true(file_stamp(path) == stamp);
    }
}

DRIVEN_TEST(a_full_disk_keeps_the_old_table) {
    play_and_quit(driver, (Launch){0});
    open_short_game(driver);
    driver_gather(driver);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}), 0);
    while (game_phase(driver_game(driver)) != PHASE_OVER)
        driver_turns(driver, 1);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_non_null(strstr(driver->app->ui.notice, "scores.txt cannot be saved"));
    assert_int_equal(driver_table(driver, driver->trap).count, 1);

    driver_wait_for(driver, "Prompt", 5); /* there is room again by now */
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_int_equal(driver_table(driver, driver->trap).count, 2);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_screen(driver, "Replay");
}

DRIVEN_TEST(with_no_user_folder_the_game_still_plays) {
    SDL_setenv("XDG_DATA_HOME", put_file(driver_home_path(driver, "a file"), ""), true);
    open_short_game(driver);
    assert_null(driver->app->user_folder);
    play_to_the_table(driver);
    assert_non_null(strstr(driver->app->ui.notice, "no user folder"));
    driver_tap(driver, SDL_SCANCODE_F12);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_screen(driver, "High scores");
}

DRIVEN_TEST(a_full_file_refuses_a_score_and_stays_readable) {
    Buffer text = {0};
    buffer_printf(&text, "version: 1\n");
    for (int i = 1; i <= SCORES_MOST; i++)
        buffer_printf(&text, "score: %d, calm, 5, 1, unaided, %d, 1, Ann\n", 100 + i, i);
    put_file(driver_home_path(driver, "scores.txt"), text.bytes);
    buffer_free(&text);
    Scores scores = {0};
    Score score = score_worth(10, SCORES_MOST + 1);
    scores_put(&scores, driver->home, &score, &text);
    assert_non_null(strstr(buffer_text(&text).start, "is full"));
    buffer_free(&text);
    scores_free(&scores);
    scores = load(driver->home);
    assert_int_equal(scores.count, SCORES_MOST);
    scores_free(&scores);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_table_is_the_best_ten_and_only_their_replays_stay),
        driven_test(two_copies_saving_at_once_lose_nothing),
        driven_test(a_score_stored_by_another_copy_during_name_entry_stays),
        driven_test(a_renamed_or_recoloured_maze_keeps_its_table),
        driven_test(each_assist_marks_the_score),
        driven_test(the_computer_and_the_invincible_do_not_count),
        driven_test(a_damaged_file_is_set_aside_and_the_game_goes_on),
        driven_test(a_newer_or_read_only_file_is_left_alone_and_the_game_goes_on),
        driven_test(a_full_disk_keeps_the_old_table),
        driven_test(with_no_user_folder_the_game_still_plays),
        driven_test(a_full_file_refuses_a_score_and_stays_readable),
        driven_test(a_bad_line_costs_no_other_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
