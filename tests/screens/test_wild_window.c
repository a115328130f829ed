/* Whose rules a game has, digging, the freeze of a bump, and hints. */
#include "driver.h"

#include "screens/opening.h"
#include "screens/screens.h"
#include "support/test.h"

#include <string.h>

#define KELP_MAZE "name: Weed\npearls: drawn\nspecies: eel, ray, puffer, squid, gull\n\n*MK*--5\n"

static const char *open_maze(Driver *driver, Launch launch, const char *maze) {
    snprintf(driver->trap, sizeof driver->trap, "%s/maze.txt", driver->home);
    launch.path = put_file(driver->trap, maze);
    driver_open(driver, launch);
    return launch.path;
}

static const char *advice_of(Driver *driver) {
    driver_find(driver, "");
    const char *advice = driver_play(driver)->scene.advice;
    return advice ? advice : "";
}

DRIVEN_TEST(rules_are_the_command_lines_then_the_mazes_then_the_players) {
    static const struct {
        const char *stored, *maze;
        int given, expected;
    } CASES[] = {
        {"default", "M**\n", RULES_ANY, RULES_CALM},
        {"default", NULL, RULES_ANY, RULES_WILD},
        {"calm", NULL, RULES_ANY, RULES_CALM},
        {"tides", "M**\n", RULES_ANY, RULES_TIDES},
        {"tides", "rules: calm\nM**\n", RULES_ANY, RULES_CALM},
        {"calm", "MK*\n", RULES_ANY, RULES_WILD},
        {"wild", "rules: calm\nM**\n", RULES_TIDES, RULES_TIDES},
        {"default", NULL, RULES_CALM, RULES_CALM},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char settings[64];
        snprintf(settings, sizeof settings, "version: 1\nrules: %s\n", CASES[i].stored);
        put_file(driver_user_path(driver, "settings.txt"), settings);
        Launch launch = {OPEN_PLAY, .endless = !CASES[i].maze, .options.rules = CASES[i].given,
                         .given = CASES[i].given == RULES_ANY ? 0 : GIVEN_RULES};
        if (CASES[i].maze)
            open_maze(driver, launch, CASES[i].maze);
        else
            driver_open(driver, launch);
        assert_int_equal(driver_game(driver)->options.rules, CASES[i].expected);
        driver_close(driver);
    }
}

DRIVEN_TEST(forcing_other_rules_on_a_wild_maze_names_the_cell) {
    Launch launch = {OPEN_PLAY, .options.rules = RULES_TIDES, .given = GIVEN_RULES,
                     .path = put_file(driver_home_path(driver, "weed.txt"), "MK*\n")};
    Buffer error = {0};
    assert_null(launch_open(&launch, (Clock){0}, &error));
    assert_non_null(strstr(error.bytes, "kelp"));
    buffer_free(&error);

    const char *path = launch.path;
    open_maze(driver, launch, "M**\n");
    push_drop(path);
    driver_turns(driver, 1);
    assert_non_null(strstr(driver->app->ui.notice, "kelp"));
    assert_int_equal(driver_game(driver)->options.rules, RULES_TIDES);
}

DRIVEN_TEST(the_set_up_lists_the_mazes_own_hunters) {
    open_maze(driver, (Launch){0}, KELP_MAZE);
    setup_open(driver->app);
    assert_null(driver_find(driver, "Sliver"));
    driver_click(driver, "Skirl");
    driver_click(driver, "Rules");
    assert_shows(driver, "always wild");
    play_choice(driver->app, app_course_choice(driver->app));
    assert_int_equal(driver_game(driver)->options.minds[4], 0);
    assert_true(driver_play(driver)->assisted);
}

DRIVEN_TEST(dig_has_a_free_key_whatever_an_older_file_binds) {
    put_file(driver_user_path(driver, "settings.txt"),
             "version: 1\nkey-up: E\nkey-left: S\nkey-down: D\nkey-right: F\nkey-conch: W\n"
             "key-pause: P\nkey-rewind: R\nkey-slow: A\n");
    open_maze(driver, (Launch){.opening = OPEN_PLAY}, "rules: wild\nM***\n");
    assert_int_equal(driver->app->settings.keys[DIR_UP], SDL_SCANCODE_E);
    assert_int_equal(driver->app->settings.keys[CONTROL_BLOW], SDL_SCANCODE_W);
    driver_wait(driver, 1.6);
    driver_tap(driver, SDL_SCANCODE_SPACE);
    assert_int_equal(crab_state(&driver_game(driver)->crabs[0]), CRAB_DUG);
    driver_wait(driver, 1);
    driver_press(driver, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(crab_state(&driver_game(driver)->crabs[0]), CRAB_UP);
}

static void wait_for_advice(Driver *driver, const char *words) {
    for (int turn = 0; !strstr(advice_of(driver), words); turn++) {
        assert_true(turn < 900);
        driver_turns(driver, 1);
    }
}

static void blow_and_bump(Driver *driver) {
    const Game *game = driver_game(driver);
    Course *course = driver_play(driver)->timeline.course;
    while (!hunter_would_hear(game, game_maze(game, course), game->crabs, game->hunters))
        driver_turns(driver, 1);
    driver_tap(driver, SDL_SCANCODE_SPACE);
    driver_tap(driver, SDL_SCANCODE_RIGHT);
    for (int turn = 0; game_player(game)->bumps == 0; turn++) {
        assert_true(turn < 600);
        driver_turns(driver, 1);
    }
}

DRIVEN_TEST(a_bump_freezes_the_screen_for_a_moment_and_no_press_is_lost) {
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_gather(driver);
    blow_and_bump(driver);
    uint32_t tick = driver_game(driver)->tick;
    push_tap(SDL_SCANCODE_SPACE);
    driver_tap(driver, SDL_SCANCODE_LEFT);
    assert_int_equal(driver_game(driver)->tick, tick);
    driver_turns(driver, 5);
    Input inputs[MAX_SEATS];
    replay_inputs(&driver_play(driver)->timeline.replay, tick, inputs);
    assert_true(input_equals(inputs[0], (Input){DIR_LEFT, true, false}));
}

DRIVEN_TEST(the_conch_is_explained_once_it_is_of_use_and_until_it_has_been_used) {
    for (int game = 0; game < 2; game++) {
        driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
        assert_null(driver_find(driver, "conch"));
        driver_gather(driver);
        wait_for_advice(driver, "Space blows");
        if (game == 1)
            driver_tap(driver, SDL_SCANCODE_SPACE);
        driver_close(driver);
    }
    driver_open_trap(driver, (Launch){.opening = OPEN_PLAY});
    driver_gather(driver);
    for (; game_phase(driver_game(driver)) == PHASE_PLAY; driver_turns(driver, 1))
        assert_string_equal(advice_of(driver), "");
}

DRIVEN_TEST(a_mazes_hints_name_the_keys_in_use_and_come_once_each_for_long_enough) {
    put_file(driver_user_path(driver, "settings.txt"), "version: 2\nkey-dig: Q\n");
    open_maze(driver, (Launch){.opening = OPEN_PLAY},
              "hint: {steer} steer, {blow} blows %s {what}\n"
              "hint kelp: Press {dig}.\nMK***\n");
    driver_wait(driver, 3.5);
    assert_string_equal(advice_of(driver), "The arrows steer, Space blows %s {what}");
    wait_for_advice(driver, "Press Q.");
    driver_press(driver, SDL_CONTROLLER_BUTTON_X);
    assert_string_equal(advice_of(driver), "Press B.");
    driver_wait(driver, 3.5);
    for (int second = 0; second < 8; second++, driver_wait(driver, 1))
        assert_string_equal(advice_of(driver), "");
}

DRIVEN_TEST(a_hint_ends_with_its_chance_and_an_urgent_one_cuts_in) {
    open_maze(
        driver, (Launch){.opening = OPEN_PLAY},
        "pearls: drawn\nhint: A long line, which would take a great many seconds to be read "
        "to its end\nhint armed: Now!\nhint dazed: Bump!\nO-M-1---------------------------*\n");
    driver_key(driver, SDL_SCANCODE_LEFT, true);
    driver_wait(driver, 2.7);
    assert_string_equal(advice_of(driver), "Now!");
    driver_tap(driver, SDL_SCANCODE_SPACE);
    driver_wait(driver, 0.1);
    assert_string_equal(advice_of(driver), "Bump!");
    ((Play *)driver_play(driver))->timeline.game.hunters[0].state_ticks = 0;
    driver_wait(driver, 0.1);
    assert_string_equal(advice_of(driver), "");
}

DRIVEN_TEST(a_race_has_no_hint_for_the_goal_that_it_replaces) {
    open_maze(driver,
              (Launch){OPEN_PLAY, .options = {.seats = 2, .mode = MODE_RACE},
                       .given = GIVEN_SEATS | GIVEN_MODE},
              "goal: outrun\nhint: Run!\nM****E\n");
    driver_wait(driver, 1);
    assert_string_equal(advice_of(driver), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(rules_are_the_command_lines_then_the_mazes_then_the_players),
        driven_test(forcing_other_rules_on_a_wild_maze_names_the_cell),
        driven_test(the_set_up_lists_the_mazes_own_hunters),
        driven_test(dig_has_a_free_key_whatever_an_older_file_binds),
        driven_test(a_bump_freezes_the_screen_for_a_moment_and_no_press_is_lost),
        driven_test(the_conch_is_explained_once_it_is_of_use_and_until_it_has_been_used),
        driven_test(a_mazes_hints_name_the_keys_in_use_and_come_once_each_for_long_enough),
        driven_test(a_hint_ends_with_its_chance_and_an_urgent_one_cuts_in),
        driven_test(a_race_has_no_hint_for_the_goal_that_it_replaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
