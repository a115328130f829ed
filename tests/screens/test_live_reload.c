/* A maze that is typed in another window while its game is open. */
#include "support/test.h"

#include "driver.h"

#include "platform/files.h"

#define POOL "pearls: drawn\n\n*****M*****\n"

static const char *begin_playing(Driver *driver) {
    const char *path = put_file(driver_home_path(driver, "pool.txt"), POOL);
    driver_open(driver, (Launch){OPEN_PLAY, .path = path});
    driver_key(driver, SDL_SCANCODE_LEFT, true);
    while (driver_game(driver)->players[0].score == 0)
        driver_turns(driver, 1);
    driver_key(driver, SDL_SCANCODE_LEFT, false);
    return path;
}

static void save(Driver *driver, const char *path, const char *text) {
    put_file(path, text);
    driver_wait(driver, 0.3);
}

static void go_away(Driver *driver) {
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    driver_turns(driver, 1);
}

DRIVEN_TEST(a_change_that_plays_the_same_changes_only_the_look) {
    const char *path = begin_playing(driver);
    uint32_t tick = driver_game(driver)->tick;
    save(driver, path,
         "# a note\r\nname: New Look\r\ntheme: cave\r\npar: 20\r\npearls: "
         "drawn\r\n..*****m*****.\r\n");
    assert_screen(driver, "Play");
    assert_shows(driver, "New Look");
    assert_true(driver_game(driver)->tick > tick);
    assert_true(driver_game(driver)->players[0].score > 0);
}

DRIVEN_TEST(other_rules_start_the_level_again) {
    const char *path = begin_playing(driver);
    bool was_calm = driver_game(driver)->options.rules == RULES_CALM;
    save(driver, path, was_calm ? "rules: tides\n" POOL : "rules: calm\n" POOL);
    assert_int_equal(driver_game(driver)->options.rules, was_calm ? RULES_TIDES : RULES_CALM);
    assert_int_equal(driver_game(driver)->players[0].score, 0);
}

DRIVEN_TEST(while_the_player_is_away_the_new_maze_is_shown_clear_and_rated) {
    const char *path = begin_playing(driver);
    go_away(driver);
    save(driver, path, "name: Ditch\npearls: drawn\nM**.*\n");
    assert_screen(driver, "Preview");
    assert_null(driver_find(driver, "Resume"));
    assert_shows(driver, "Line 3, column 5: the crab cannot reach");
    file_remove(path);
    driver_wait(driver, 0.3);
    assert_shows(driver, "No such file");

    save(driver, path, "name: Ditch\npearls: drawn\nM******1\n");
    assert_shows(driver, "Ditch");
    assert_shows(driver, "Difficulty");
    assert_shows(driver, "Cleared: casual");
    assert_int_equal(driver_game(driver)->tick, 0);
    push_key(SDL_SCANCODE_LALT, true, KMOD_LALT);
    push_key(SDL_SCANCODE_TAB, true, KMOD_LALT);
    push_key(SDL_SCANCODE_LALT, false, KMOD_NONE);
    driver_turns(driver, 1);
    assert_screen(driver, "Preview");
    driver_tap(driver, SDL_SCANCODE_RIGHT);
    driver_wait(driver, 0.2);
    assert_screen(driver, "Play");
    assert_true(driver_game(driver)->tick > 0);
}

DRIVEN_TEST(a_game_waits_behind_the_preview_of_a_new_look) {
    const char *path = begin_playing(driver);
    go_away(driver);
    uint32_t tick = driver_game(driver)->tick;
    save(driver, path, "name: One\n" POOL);
    save(driver, path, "name: Two\n" POOL);
    assert_shows(driver, "Go on with the game");
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    assert_screen(driver, "Paused");
    assert_int_equal(driver_game(driver)->tick, tick);

    driver_click(driver, "Settings");
    save(driver, path, "name: Three\n" POOL);
    save(driver, path, "name: Four\n" POOL);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    assert_screen(driver, "Settings");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_change_that_plays_the_same_changes_only_the_look),
        driven_test(other_rules_start_the_level_again),
        driven_test(while_the_player_is_away_the_new_maze_is_shown_clear_and_rated),
        driven_test(a_game_waits_behind_the_preview_of_a_new_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
