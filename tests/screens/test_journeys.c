/* Whole visits, from the title to the end, by each device alone. */
#include "driver.h"

#include "support/test.h"

#include <string.h>

#define ONE_LIFE .options.lives = 1, .given = GIVEN_LIVES

static void tap_times(Driver *driver, Key key, int times) {
    while (times--)
        driver_tap(driver, key);
}

DRIVEN_TEST(the_keyboard_alone_goes_from_title_to_name_to_quit) {
    driver_open_trap(driver, (Launch){0});
    assert_screen(driver, "Title");
    assert_string_equal(driver->app->ui.notice, ""); /* a first run has nothing to complain of */
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_screen(driver, "Play");
    driver_gather(driver);
    driver_wait_for(driver, "Prompt", 60);

    driver_tap(driver, SDL_SCANCODE_M); /* a letter here, and not mute */
    driver_type(driver, "Zoëé");
    driver_tap(driver, SDL_SCANCODE_BACKSPACE);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_false(driver->app->volume.muted);
    assert_screen(driver, "High scores");
    assert_shows(driver, "1.  Zoë");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_screen(driver, "Replay");
    tap_times(driver, SDL_SCANCODE_ESCAPE, 2);
    assert_screen(driver, "Washed up!");
    driver_tap(driver, SDL_SCANCODE_UP);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_false(driver->running);
    assert_int_equal(driver_close(driver), 0);

    ScoreTable table = driver_table(driver, driver->trap);
    assert_int_equal(table.count, 1);
    assert_string_equal(table.rows[0].name, "Zoë");
    assert_int_equal(table.rows[0].points, TRAP_POINTS);
    assert_false(table.rows[0].table.assisted);
}

DRIVEN_TEST(a_pad_alone_goes_from_title_to_name_to_quit) {
    static const SDL_GameControllerButton SPELL_AB[] = {
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_X,         SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_START};
    driver_open_trap(driver, (Launch){ONE_LIFE});
    driver_press(driver, SDL_CONTROLLER_BUTTON_A);
    assert_shows(driver, "Steer with the stick");
    virtual_pad_stick(driver->pad, -1, 0.1);
    driver_wait(driver, 2.1);
    virtual_pad_stick(driver->pad, 0, 0);
    assert_int_equal(game_player(driver_game(driver))->conches, 1);
    driver_press(driver, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(game_player(driver_game(driver))->conches, 0);
    driver_press(driver, SDL_CONTROLLER_BUTTON_START);
    assert_screen(driver, "Paused");
    driver_press(driver, SDL_CONTROLLER_BUTTON_START);

    driver_wait_for(driver, "Prompt", 60);
    for (int i = 0; i < COUNT_OF(SPELL_AB); i++)
        driver_press(driver, SPELL_AB[i]);
    assert_screen(driver, "High scores");
    driver_press(driver, SDL_CONTROLLER_BUTTON_B);
    driver_press(driver, SDL_CONTROLLER_BUTTON_B);
    assert_screen(driver, "Title");
    driver_press(driver, SDL_CONTROLLER_BUTTON_B); /* which picks out Quit */
    driver_press(driver, SDL_CONTROLLER_BUTTON_A);
    assert_false(driver->running);
    assert_string_equal(driver_table(driver, driver->trap).rows[0].name, "AB");
}

DRIVEN_TEST(the_mouse_works_every_menu_at_any_size) {
    static const int SIZES[][2] = {{448, 576}, {1366, 768}, {200, 700}};
    static const char *const SCREENS[] = {"Game set-up", "High scores", "Settings", "Help"};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        driver_open_trap(driver, (Launch){.window = {.width = SIZES[i][0], .height = SIZES[i][1]}});
        for (int screen = 0; screen < COUNT_OF(SCREENS); screen++) {
            driver_click(driver, SCREENS[screen]);
            assert_screen(driver, SCREENS[screen]);
            if (strcmp(SCREENS[screen], "Help") == 0) { /* a click beside the book shuts it */
                push_mouse_button(1, 1, MOUSE_LEFT, true);
                driver_turns(driver, 1);
            } else {
                driver_click(driver, "Back");
            }
            assert_screen(driver, "Title");
        }
        driver_click(driver, "Settings");
        driver_click(driver, "Lives");
        assert_int_equal(driver->app->settings.lives, 4 + i);
        driver_click(driver, "‹"); /* the lowest, which is rumble's */
        assert_int_equal(driver->app->settings.rumble, i % 2);
        push_mouse_button(1, 1, MOUSE_RIGHT, true);
        driver_turns(driver, 1);
        driver_click(driver, "Quit");
        assert_false(driver->running);
        driver_close(driver);
    }
}

DRIVEN_TEST(two_players_each_get_a_score_and_a_name) {
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options = {.lives = 1, .players = 2},
                                      .given = GIVEN_LIVES | GIVEN_PLAYERS});
    driver_key(driver, SDL_SCANCODE_LEFT, true);
    driver_wait_for(driver, "Prompt", 60);
    assert_shows(driver, "Player 1: 35 points");
    driver_type(driver, "Ann");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, "Player 2: 35 points");
    driver_type(driver, "Bo");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    ScoreTable table = driver_table(driver, driver->trap);
    assert_int_equal(table.count, 2);
    assert_string_equal(table.rows[0].name, "Ann");
    assert_string_equal(table.rows[1].name, "Bo");
}

DRIVEN_TEST(a_name_is_text_and_is_offered_next_time) {
    static const char NAME[] = "../%s:,#\"\\ é";
    driver_open_trap(driver, (Launch){OPEN_PLAY, ONE_LIFE});
    driver_gather(driver);
    driver_wait_for(driver, "Prompt", 60);
    driver_type(driver, NAME);
    driver_type(driver, "past the limit");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, NAME);
    driver_close(driver);

    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_gather(driver);
    push_plain(SDL_QUIT); /* in the middle of a game */
    driver_turns(driver, 1);
    assert_false(driver->running);
    ScoreTable table = driver_table(driver, driver->trap);
    assert_int_equal(table.count, 2);
    assert_string_equal(table.rows[0].name, NAME);
    assert_string_equal(table.rows[1].name, NAME);
}

DRIVEN_TEST(the_title_is_still_until_the_bot_plays_and_enter_still_starts_a_game) {
    driver_open_trap(driver, (Launch){0});
    assert_shows(driver, "Old Maw");
    driver_turns(driver, 2);
    uint64_t frames = platform_frames_shown(driver->app->ui.platform);
    driver_wait(driver, 19);
    assert_int_equal(platform_frames_shown(driver->app->ui.platform), frames);
    driver_wait(driver, 4);
    assert_true(platform_frames_shown(driver->app->ui.platform) > frames + 20);
    assert_shows(driver, "The computer is playing");

    driver_tap(driver, SDL_SCANCODE_DOWN);
    assert_shows(driver, "Game set-up");
    driver_wait(driver, 21);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_screen(driver, "Play");
    assert_true(driver_game(driver)->tick < 3);
    assert_int_equal(file_stamp(driver_user_path(driver, "scores.txt")), 0);
}

DRIVEN_TEST(one_bad_maze_shows_its_reason_and_the_others_play) {
    folder_make(driver_user_path(driver, "mazes"));
    put_file(driver_user_path(driver, "mazes/a.txt"), "M*?*\n");
    put_file(driver_user_path(driver, "mazes/b.TXT"), TRAP_MAZE);
    driver_open(driver, (Launch){0});
    driver_click(driver, "Mazes");
    driver_tap(driver, SDL_SCANCODE_END);
    tap_times(driver, SDL_SCANCODE_UP, 4);
    assert_shows(driver, "a.txt:1:3: error");
    driver_tap(driver, SDL_SCANCODE_RETURN);
    assert_shows(driver, "Edit");
    assert_null(driver_find(driver, "Play"));
    driver_tap(driver, SDL_SCANCODE_ESCAPE);

    driver_tap(driver, SDL_SCANCODE_DOWN);
    assert_shows(driver, "12 × 1, 4 pearls");
    tap_times(driver, SDL_SCANCODE_RETURN, 2);
    assert_screen(driver, "Play");
    assert_shows(driver, "Trap");
}

DRIVEN_TEST(the_list_opens_the_editor_and_has_what_was_saved_meanwhile) {
    driver_open(driver, (Launch){0});
    driver_click(driver, "Mazes");
    driver_tap(driver, SDL_SCANCODE_END);
    driver_click(driver, "New maze");
    assert_screen(driver, "Editor");
    folder_make(driver_user_path(driver, "mazes"));
    put_file(driver_user_path(driver, "mazes/trap.txt"), TRAP_MAZE);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_click(driver, "Leave the editor");
    assert_screen(driver, "Mazes");
    driver_click(driver, "Trap");
    driver_click(driver, "Edit");
    assert_screen(driver, "Editor");
}

DRIVEN_TEST(a_dropped_maze_plays_and_a_bad_one_changes_nothing) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_gather(driver);
    push_drop(put_file(driver_home_path(driver, "bad.txt"), "M*?\n"));
    driver_turns(driver, 1);
    assert_shows(driver, "bad.txt:1:3");
    assert_int_equal(game_player(driver_game(driver))->score, TRAP_POINTS);

    driver_tap(driver, SDL_SCANCODE_P);
    push_drop(put_file(driver_home_path(driver, "café %s.txt"), "name: Dropped\nM***\n"));
    driver_turns(driver, 1);
    assert_screen(driver, "Play");
    assert_shows(driver, "Dropped");
    assert_int_equal(driver_table(driver, driver->trap).count, 1);
    driver_tap(driver, SDL_SCANCODE_P);
    driver_click(driver, "Back to the title");
    assert_null(driver->app->ui.top->below);
}

DRIVEN_TEST(the_set_up_makes_the_game) {
    driver_open_trap(driver, (Launch){0});
    driver_click(driver, "Game set-up");
    static const char *const CLICKS[] = {"Mode",    "Mode",           "Rules", "Rules",
                                         "Players", "Start at level", "Gale"};
    for (int i = 0; i < COUNT_OF(CLICKS); i++)
        driver_click(driver, CLICKS[i]);
    driver_tap(driver, SDL_SCANCODE_HOME);
    driver_tap(driver, SDL_SCANCODE_RETURN);
    const GameOptions *options = &driver_game(driver)->options;
    assert_true(driver->app->launch.endless);
    assert_int_equal(options->rules, RULES_TIDES);
    assert_int_equal(options->players, 2);
    assert_int_equal(options->level, 2);
    assert_int_equal(options->minds[0], MIND_DEFAULT);
    assert_int_equal(options->minds[1], 0);
}

DRIVEN_TEST(a_screenshot_says_where_it_is_and_replaces_no_other) {
    driver_open_trap(driver, (Launch){0});
    tap_times(driver, SDL_SCANCODE_F12, 3);
    FolderListing listing;
    assert_int_equal(folder_list(driver_user_path(driver, "screenshots"), &listing), 0);
    assert_int_equal(listing.count, 3);
    assert_non_null(strstr(driver->app->ui.notice, listing.names[2]));
    folder_listing_free(&listing);
    assert_shows(driver, "Screenshot saved");
    driver_wait(driver, 15);
    assert_null(driver_find(driver, "Screenshot saved"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(the_keyboard_alone_goes_from_title_to_name_to_quit),
        driven_test(a_pad_alone_goes_from_title_to_name_to_quit),
        driven_test(the_mouse_works_every_menu_at_any_size),
        driven_test(two_players_each_get_a_score_and_a_name),
        driven_test(a_name_is_text_and_is_offered_next_time),
        driven_test(the_title_is_still_until_the_bot_plays_and_enter_still_starts_a_game),
        driven_test(one_bad_maze_shows_its_reason_and_the_others_play),
        driven_test(the_list_opens_the_editor_and_has_what_was_saved_meanwhile),
        driven_test(a_dropped_maze_plays_and_a_bad_one_changes_nothing),
        driven_test(the_set_up_makes_the_game),
        driven_test(a_screenshot_says_where_it_is_and_replaces_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
