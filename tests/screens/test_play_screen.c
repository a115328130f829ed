/* A game in the window: input, pausing, the watched file, practice and replays. */
#include "driver.h"

#include "screens/opening.h"
#include "screens/screens.h"
#include "store/course_files.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* No hunters, and a pearl out of the way, so that a game goes on. */
#define CROSS_MAZE                                                                                 \
    "name: Cross\npearls: drawn\n\n....-....*\n....-....-\nOO**M-----\n....-.....\n....-.....\n"

static const char *open_cross(Driver *driver, Launch launch) {
    snprintf(driver->trap, sizeof driver->trap, "%s", driver_home_path(driver, "cross.txt"));
    launch.opening = OPEN_PLAY;
    launch.path = put_file(driver->trap, CROSS_MAZE);
    driver_open(driver, launch);
    driver_wait(driver, 1.6);
    return launch.path;
}

static Direction facing(const Driver *driver) {
    return (Direction)driver_game(driver)->crabs[0].walker.facing;
}

static int score_of(const Driver *driver) {
    return game_player(driver_game(driver))->score;
}

DRIVEN_TEST(the_newest_key_steers_on_the_next_tick_and_then_the_older_one) {
    open_cross(driver, (Launch){0});
    driver_key(driver, SDL_SCANCODE_D, true);
    assert_int_equal(facing(driver), DIR_RIGHT);
    driver_turns(driver, 10);
    driver_key(driver, SDL_SCANCODE_LEFT, true);
    assert_int_equal(facing(driver), DIR_LEFT);
    driver_key(driver, SDL_SCANCODE_LEFT, false);
    assert_int_equal(facing(driver), DIR_RIGHT);
    driver_key(driver, SDL_SCANCODE_D, false);
    driver_tap(driver, SDL_SCANCODE_A); /* down and up within one frame */
    assert_int_equal(facing(driver), DIR_LEFT);
}

DRIVEN_TEST(a_held_key_blows_one_conch_and_does_not_stop_the_steering) {
    open_cross(driver, (Launch){0});
    driver_tap(driver, SDL_SCANCODE_LEFT);
    driver_wait(driver, 1);
    assert_int_equal(game_player(driver_game(driver))->conches, 2);
    push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    driver_key(driver, SDL_SCANCODE_SPACE, true);
    assert_int_equal(facing(driver), DIR_RIGHT);
    for (int turn = 0; turn < 2 * RULE_SETS[RULES_CALM].conch.blow_ticks; turn++) {
        SDL_PushEvent(
            &(SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_SPACE}});
        driver_turns(driver, 1);
    }
    assert_int_equal(game_player(driver_game(driver))->conches, 1);
}

static void assert_paused(Driver *driver) {
    driver_turns(driver, 2);
    assert_screen(driver, "Paused");
    uint64_t hash = game_hash(driver_game(driver));
    uint64_t frames = platform_frames_shown(driver->app->ui.platform);
    driver_wait(driver, 1);
    assert_true(game_hash(driver_game(driver)) == hash);
    assert_int_equal(platform_frames_shown(driver->app->ui.platform), frames);
}

DRIVEN_TEST(a_pause_stops_each_phase) {
    static const Phase PHASES[] = {PHASE_READY, PHASE_PLAY, PHASE_CAUGHT};
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    for (int i = 0; i < COUNT_OF(PHASES); i++) {
        while (game_phase(driver_game(driver)) != PHASES[i])
            driver_turns(driver, 1);
        Key key = i % 2 ? SDL_SCANCODE_P : SDL_SCANCODE_ESCAPE;
        uint32_t tick = driver_game(driver)->tick;
        driver_tap(driver, key);
        assert_paused(driver);
        driver_tap(driver, key);
        driver_turns(driver, 2);
        assert_in_range(driver_game(driver)->tick, tick + 1, tick + 3); /* and no burst */
    }
}

DRIVEN_TEST(losing_the_focus_or_the_pad_pauses_and_lets_go_of_the_keys) {
    open_cross(driver, (Launch){0});
    driver_key(driver, SDL_SCANCODE_UP, true);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_paused(driver);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    driver_tap(driver, SDL_SCANCODE_DOWN);
    driver_turns(driver, 3);
    assert_int_equal(facing(driver), DIR_DOWN);

    driver_press(driver, SDL_CONTROLLER_BUTTON_DPAD_UP);
    virtual_pad_unplug(driver->pad);
    driver->pad = NULL;
    assert_paused(driver);
    driver_press(driver, SDL_CONTROLLER_BUTTON_A);
    assert_screen(driver, "Play");
}

DRIVEN_TEST(a_restarted_game_equals_the_first) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options.seed = 7, .given = GIVEN_SEED});
    uint64_t hashes[2];
    for (int game = 0; game < 2; game++) {
        while (driver_game(driver)->tick < 300)
            driver_turns(driver, 1);
        hashes[game] = game_hash(driver_game(driver));
        driver_key(driver, SDL_SCANCODE_LEFT, true);
        driver_wait(driver, 2);
        driver_tap(driver, SDL_SCANCODE_P);
        driver_key(driver, SDL_SCANCODE_LEFT, false);
        driver_click(driver, "Restart");
    }
    assert_true(hashes[0] == hashes[1]);
}

DRIVEN_TEST(a_saved_maze_restarts_the_level_within_half_a_second) {
    const char *path = open_cross(driver, (Launch){.options.level = 3, .given = GIVEN_LEVEL});
    driver_tap(driver, SDL_SCANCODE_LEFT);
    driver_wait(driver, 1);
    int score = score_of(driver);
    assert_true(score > 0);

    put_file(path, CROSS_MAZE);
    driver_wait(driver, 0.5);
    assert_int_equal(score_of(driver), score);

    put_file(path, "M*?\n");
    driver_wait(driver, 0.5);
    assert_shows(driver, "cross.txt:1:3: error");
    assert_shows(driver, "Cross");
    assert_int_equal(score_of(driver), score);
    file_remove(path);
    driver_wait(driver, 0.5);
    assert_shows(driver, "No such file");

    put_file(path, "name: Second\nM***\n");
    driver_wait(driver, 0.5);
    assert_null(driver_find(driver, "error"));
    assert_shows(driver, "Second");
    assert_shows(driver, "Level 3");
    assert_int_equal(score_of(driver), 0);
}

DRIVEN_TEST(a_save_after_the_game_is_over_waits_for_the_name) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options.lives = 1, .given = GIVEN_LIVES});
    driver_gather(driver);
    driver_wait_for(driver, "Prompt", 60);
    put_file(driver->trap, CROSS_MAZE);
    driver_wait(driver, 1);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, "1.  Player 1");
    assert_shows(driver, "The maze as it was");
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_wait_for(driver, "Preview", 0.5);
    assert_shows(driver, "Cross");
}

DRIVEN_TEST(the_speed_setting_changes_the_ticks_in_a_second) {
    static const int SPEEDS[] = {50, 150};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "version: 1\nspeed: %d\n", SPEEDS[i]);
        put_file(driver_user_path(driver, "settings.txt"), settings);
        open_cross(driver, (Launch){0});
        int expected = 96 * SPEEDS[i] / 100;
        assert_in_range(driver_game(driver)->tick, expected - 3, expected + 3);
        driver_close(driver);
    }
}

DRIVEN_TEST(practice_rewinds_from_the_last_life_and_keeps_no_score) {
    driver_open_trap(
        driver, (Launch){OPEN_PLAY, .practice = true, .options.lives = 1, .given = GIVEN_LIVES});
    driver_gather(driver);
    driver_wait(driver, 15);
    assert_int_equal(game_phase(driver_game(driver)), PHASE_OVER);
    assert_shows(driver, "Hold to rewind");
    driver_key(driver, SDL_SCANCODE_R, true);
    driver_wait(driver, 1);
    assert_int_equal(game_player(driver_game(driver))->lives, 1);
    driver_wait(driver, 6);
    assert_int_equal(driver_game(driver)->tick, 0);
    driver_key(driver, SDL_SCANCODE_R, false);

    driver_tap(driver, SDL_SCANCODE_F);
    driver_wait(driver, 2);
    assert_in_range(driver_game(driver)->tick, 58, 64);
    driver_gather(driver);
    uint32_t ticks = driver_game(driver)->tick;
    driver_tap(driver, SDL_SCANCODE_P);
    driver_click(driver, "Restart at level");
    driver_click(driver, "Restart with hunters");
    driver_tap(driver, SDL_SCANCODE_UP);
    driver_tap(driver, SDL_SCANCODE_UP);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_int_equal(driver_game(driver)->options.level, 2);
    assert_false(hunter_plays(&driver_game(driver)->hunters[0]));
    assert_int_equal(end_of_replay(driver_user_path(driver, "replays/latest.txt")).tick, ticks);
    assert_int_equal(driver_table(driver, driver->trap).count, 0);
}

DRIVEN_TEST(a_scored_game_cannot_be_rewound_or_slowed) {
    open_cross(driver, (Launch){0});
    uint32_t tick = driver_game(driver)->tick;
    driver_tap(driver, SDL_SCANCODE_F);
    driver_key(driver, SDL_SCANCODE_R, true);
    driver_wait(driver, 1);
    assert_in_range(driver_game(driver)->tick, tick + 60, tick + 64);
}

DRIVEN_TEST(a_test_game_comes_back_and_stores_nothing) {
    driver_open(driver, (Launch){0});
    maze_test_open(driver->app, text_of("M?"));
    assert_screen(driver, "Title");
    maze_test_open(driver->app, text_of(TRAP_MAZE));
    driver_gather(driver);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    assert_screen(driver, "Title");
    maze_test_open(driver->app, text_of(TRAP_MAZE));
    driver_gather(driver);
    driver_wait_for(driver, "Title", 60);
    assert_int_equal(file_stamp(driver_user_path(driver, "scores.txt")), 0);
    assert_int_equal(file_stamp(driver_user_path(driver, "replays")), 0);
}

DRIVEN_TEST(the_tour_and_endless_keep_scores_and_replays) {
    for (int endless = 0; endless < 2; endless++) {
        driver_open(driver, (Launch){OPEN_PLAY, .tour = !endless, .endless = endless});
        for (int turn = 0; turn < 2000 && score_of(driver) == 0; turn++)
            driver_tap(driver, (Key)(SDL_SCANCODE_RIGHT + turn / 40 % 4));
        driver_tap(driver, SDL_SCANCODE_P);
        driver_click(driver, "Back to the title");
        driver_click(driver, "High scores");
        assert_shows(driver, endless ? "Endless" : "Tour");
        assert_null(driver_find(driver, "2.  "));
        driver_click(driver, "1.  Player 1");
        assert_screen(driver, "Replay");
        driver_close(driver);
    }
}

DRIVEN_TEST(a_replay_pauses_steps_speeds_and_seeks) {
    const char *record = driver_home_path(driver, "game.replay");
    open_cross(driver, (Launch){.record_path = record});
    driver_wait(driver, 18.45);
    assert_int_equal(driver_close(driver), 0);
    assert_int_equal(end_of_replay(record).tick / TICKS_PER_SECOND, 20);

    driver_open(driver, (Launch){OPEN_REPLAY, .path = record});
    driver_tap(driver, SDL_SCANCODE_SPACE);
    driver_tap(driver, SDL_SCANCODE_RIGHT);
    driver_wait(driver, 2);
    assert_shows(driver, "0:05 / 0:20");
    driver_tap(driver, SDL_SCANCODE_COMMA);
    assert_shows(driver, "0:04 /");
    driver_press(driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_shows(driver, "0:05 /");
    driver_press(driver, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_shows(driver, "0:00 /");

    for (int i = 0; i < 3; i++)
        driver_tap(driver, SDL_SCANCODE_DOWN);
    driver_tap(driver, SDL_SCANCODE_SPACE);
    driver_wait(driver, 6);
    assert_shows(driver, "0:01 /");
    driver_tap(driver, SDL_SCANCODE_SPACE);
    for (int i = 0; i < 7; i++)
        driver_tap(driver, SDL_SCANCODE_UP);
    assert_shows(driver, "16×");
    driver_tap(driver, SDL_SCANCODE_SPACE);
    driver_wait(driver, 0.49);
    assert_shows(driver, "0:09 /");

    int bar_y = driver_find(driver, "16×")->text.y;
    push_mouse_button(174, bar_y, MOUSE_LEFT, true);
    driver_turns(driver, 9);
    assert_shows(driver, "0:10 /");
    push_mouse_move(447, 0);
    driver_turns(driver, 1);
    assert_shows(driver, "0:20 /");
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    assert_false(driver->running);
}

DRIVEN_TEST(a_recording_that_cannot_be_saved_fails_the_run) {
    open_cross(driver, (Launch){.record_path = driver_home_path(driver, "no/such/folder")});
    assert_int_equal(driver_close(driver), EXIT_FAILURE);
}

DRIVEN_TEST(a_bad_file_is_refused_before_there_is_a_window) {
    const char *path = put_file(driver_home_path(driver, "bad.txt"), "M?\n");
    for (Opening opening = OPEN_PLAY; opening <= OPEN_REPLAY; opening++) {
        Buffer error = {0};
        assert_null(launch_open(&(Launch){opening, .path = path}, (Clock){0}, &error));
        assert_non_null(strstr(error.bytes, "bad.txt:1:"));
        assert_false(SDL_WasInit(SDL_INIT_VIDEO));
        buffer_free(&error);
    }
}

DRIVEN_TEST(a_direction_held_through_a_pause_steers_and_a_tap_in_it_does_not) {
    open_cross(driver, (Launch){0});
    for (int held = 0; held < 2; held++) {
        driver_tap(driver, SDL_SCANCODE_P);
        driver_key(driver, SDL_SCANCODE_LEFT, true);
        driver_key(driver, SDL_SCANCODE_LEFT, held);
        driver_tap(driver, SDL_SCANCODE_P);
        driver_turns(driver, 3);
        assert_int_equal(facing(driver), held ? DIR_LEFT : DIR_NONE);
    }
}

DRIVEN_TEST(a_window_coming_up_under_the_pointer_chooses_nothing) {
    open_cross(driver, (Launch){0});
    driver_tap(driver, SDL_SCANCODE_P);
    const DrawItem *quit = driver_find(driver, "Quit");
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = quit->text.x, .y = quit->text.y}});
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_screen(driver, "Play");
}

DRIVEN_TEST(a_game_cut_short_by_a_new_maze_keeps_its_score) {
    const char *path = open_cross(driver, (Launch){0});
    driver_tap(driver, SDL_SCANCODE_LEFT);
    driver_wait(driver, 1);
    put_file(path, "name: Second\nM***\n");
    driver_wait(driver, 0.5);
    assert_shows(driver, "Second");
    assert_int_equal(driver_table(driver, put_file(path, CROSS_MAZE)).count, 1);
}

DRIVEN_TEST(a_recording_is_of_the_first_game_and_replaces_no_file) {
    char record[1024];
    snprintf(record, sizeof record, "%s", driver_home_path(driver, "game.replay"));
    open_cross(driver, (Launch){.record_path = record});
    driver_tap(driver, SDL_SCANCODE_UP);
    driver_wait(driver, 8.45);
    driver_tap(driver, SDL_SCANCODE_P);
    driver_click(driver, "Restart");
    driver_wait(driver, 3);
    assert_int_equal(driver_close(driver), 0);
    assert_int_equal(end_of_replay(record).tick / TICKS_PER_SECOND, 10);

    for (int forced = 0; forced < 2; forced++) {
        open_cross(driver, (Launch){.record_path = record, .record_replaces = forced});
        assert_int_equal(driver_close(driver), forced ? 0 : EXIT_FAILURE);
        assert_int_equal(end_of_replay(record).tick / TICKS_PER_SECOND, forced ? 1 : 10);
    }
}

DRIVEN_TEST(naming_a_score_ignores_a_held_key_and_keeps_the_settings_of_another_copy) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options.lives = 1, .given = GIVEN_LIVES});
    driver_gather(driver);
    driver_wait_for(driver, "Prompt", 60);
    put_file(driver_user_path(driver, "settings.txt"), "version: 1\nhigh-contrast: on\n");
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_D}});
    driver_type(driver, "d");
    driver_tap(driver, SDL_SCANCODE_Z);
    driver_type(driver, "Zed");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_true(file_has(driver_user_path(driver, "settings.txt"), "name: Zed\n"));
    assert_true(file_has(driver_user_path(driver, "settings.txt"), "high-contrast: on"));
}

DRIVEN_TEST(the_game_just_played_can_be_watched_whatever_is_on_disk) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options.lives = 1, .given = GIVEN_LIVES});
    driver_wait_for(driver, "Washed up!", 60);
    put_file(driver_user_path(driver, "replays/latest.txt"), "another game");
    driver_click(driver, "Watch the replay");
    assert_screen(driver, "Replay");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(the_newest_key_steers_on_the_next_tick_and_then_the_older_one),
        driven_test(a_held_key_blows_one_conch_and_does_not_stop_the_steering),
        driven_test(a_pause_stops_each_phase),
        driven_test(losing_the_focus_or_the_pad_pauses_and_lets_go_of_the_keys),
        driven_test(a_restarted_game_equals_the_first),
        driven_test(a_saved_maze_restarts_the_level_within_half_a_second),
        driven_test(a_save_after_the_game_is_over_waits_for_the_name),
        driven_test(the_speed_setting_changes_the_ticks_in_a_second),
        driven_test(practice_rewinds_from_the_last_life_and_keeps_no_score),
        driven_test(a_scored_game_cannot_be_rewound_or_slowed),
        driven_test(a_test_game_comes_back_and_stores_nothing),
        driven_test(the_tour_and_endless_keep_scores_and_replays),
        driven_test(a_replay_pauses_steps_speeds_and_seeks),
        driven_test(a_recording_that_cannot_be_saved_fails_the_run),
        driven_test(a_bad_file_is_refused_before_there_is_a_window),
        driven_test(a_direction_held_through_a_pause_steers_and_a_tap_in_it_does_not),
        driven_test(a_window_coming_up_under_the_pointer_chooses_nothing),
        driven_test(a_game_cut_short_by_a_new_maze_keeps_its_score),
        driven_test(a_recording_is_of_the_first_game_and_replaces_no_file),
        driven_test(naming_a_score_ignores_a_held_key_and_keeps_the_settings_of_another_copy),
        driven_test(the_game_just_played_can_be_watched_whatever_is_on_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
