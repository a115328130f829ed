/* Journeys through the real screens: the title, the map, pools, the tally and the ending. */
#include "fixture_pack.h"

#include "platform/folders.h"
#include "screens/play.h"
#include "store/daily.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 224, HEIGHT = 288 };
#define SMALL .window = {.width = WIDTH, .height = HEIGHT}

/* Time passes with no frames drawn. */
static void hurry_to(Driver *driver, const char *screen) {
    for (int ticks = 0; ticks < 20000 && strcmp(driver_screen(driver), screen) != 0 &&
                        driver->program.moving(driver->app);
         ticks++)
        driver->program.tick(driver->app);
    driver_turns(driver, 1);
    assert_screen(driver, screen);
}

static void settle(Driver *driver) {
    for (int ticks = 0; ticks < 2000 && driver->program.moving(driver->app); ticks++)
        driver->program.tick(driver->app);
    assert_false(driver->program.moving(driver->app));
    driver_turns(driver, 2);
}

static void confirm(Driver *driver, bool by_pad) {
    if (by_pad)
        driver_press(driver, SDL_CONTROLLER_BUTTON_A);
    else
        driver_tap(driver, SDL_SCANCODE_RETURN);
}

static void hold_left(Driver *driver, bool by_pad, bool down) {
    if (by_pad)
        virtual_pad_stick(driver->pad, down ? -1 : 0, 0);
    else
        push_key(SDL_SCANCODE_LEFT, down, KMOD_NONE);
    driver_turns(driver, 1);
}

static void clear_pool(Driver *driver, bool by_pad) {
    assert_screen(driver, "Play");
    hold_left(driver, by_pad, true);
    hurry_to(driver, "Tally");
    hold_left(driver, by_pad, false);
    settle(driver);
}

/* Opens the title of a game whose journey is the fixture. Returns the real data folder, which the
 * window goes on using. */
static char *open_with_own_journey(Driver *driver) {
    driver_open(driver, (Launch){SMALL});
    char *real = driver->app->data_folder;
    driver->app->data_folder = path_join(driver->home, ".");
    return real;
}

static void set_out_and_continue(Driver *driver, bool by_pad) {
    folder_make(driver_home_path(driver, "levels"));
    fixture_pack(driver_home_path(driver, "levels/journey"), 2, 3);
    char *real = open_with_own_journey(driver);
    assert_shows(driver, "Start the journey");
    confirm(driver, by_pad);
    assert_shows(driver, "Pool 1");
    assert_int_equal(driver_game(driver)->options.rules, RULES_WILD);
    clear_pool(driver, by_pad);
    assert_shows(driver, "1 more shell opens");
    assert_shows(driver, "Next pool: Pool 2");
    confirm(driver, by_pad);
    clear_pool(driver, by_pad);
    assert_shows(driver, "is open!");
    driver_close(driver);
    free(real);

    real = open_with_own_journey(driver);
    assert_shows(driver, "Continue the journey");
    confirm(driver, by_pad);
    assert_screen(driver, "Map");
    assert_shows(driver, "6/18");
    assert_shows(driver, "3. Pool 3");
    confirm(driver, by_pad);
    assert_screen(driver, "Play");
    assert_shows(driver, "Pool 3");
    driver_close(driver);
    free(real);
}

DRIVEN_TEST(keys_alone_go_from_a_first_launch_through_two_pools_and_continue) {
    set_out_and_continue(driver, false);
}

DRIVEN_TEST(a_pad_alone_goes_from_a_first_launch_through_two_pools_and_continues) {
    set_out_and_continue(driver, true);
}

DRIVEN_TEST(those_who_join_from_the_title_can_set_out_on_the_journey) {
    driver_open(driver, (Launch){SMALL});
    driver_click(driver, "Play together");
    static const Key KEYS[] = {SDL_SCANCODE_SPACE,  SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
                               SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,   SDL_SCANCODE_HOME,
                               SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        driver_tap(driver, KEYS[i]);
    assert_shows(driver, "The Bucket");
    assert_int_equal(driver_game(driver)->crab_count, 2);
}

static void open_pack(Driver *driver, int shores, int pools_each, Launch launch) {
    launch.opening = OPEN_PLAY;
    launch.path = fixture_pack(driver_home_path(driver, "cove"), shores, pools_each);
    driver_open(driver, launch);
    assert_screen(driver, "Map");
}

static const Play *play_of(const Driver *driver) {
    assert_screen(driver, "Play");
    return (const Play *)driver->app->ui.top;
}

DRIVEN_TEST(a_retry_is_under_way_within_a_second_and_races_the_best_run) {
    open_pack(driver, 1, 2, (Launch){SMALL});
    confirm(driver, false);
    assert_null(play_of(driver)->scene.ghost);
    clear_pool(driver, false);
    driver_tap(driver, SDL_SCANCODE_R);
    driver_wait(driver, 0.9);
    assert_int_equal(game_phase(driver_game(driver)), PHASE_PLAY);
    const Game *ghost = play_of(driver)->scene.ghost;
    assert_non_null(ghost);
    assert_int_equal(ghost->play_ticks, driver_game(driver)->play_ticks);
    assert_true(ghost->crabs[0].actor.position.x < driver_game(driver)->crabs[0].actor.position.x);

    driver_tap(driver, SDL_SCANCODE_P);
    driver_click(driver, "Race your best");
    driver_tap(driver, SDL_SCANCODE_P);
    assert_null(play_of(driver)->scene.ghost);
    assert_true(file_has(driver_user_path(driver, "progress.txt"), "outline: off"));
    clear_pool(driver, false);
    assert_shows(driver, "Your best is 0:00.");
}

DRIVEN_TEST(being_caught_says_by_whom_and_gives_nothing) {
    folder_make(driver_home_path(driver, "cove"));
    put_file(driver_home_path(driver, "cove/trap.txt"), TRAP_MAZE);
    driver_open(driver, (Launch){OPEN_PLAY, driver_home_path(driver, "cove"), SMALL});
    confirm(driver, false);
    hurry_to(driver, "Tally");
    assert_shows(driver, "Sliver ×3");
    assert_int_equal(file_stamp(driver_user_path(driver, "progress.txt")), 0);
    confirm(driver, false);
    assert_int_equal(game_player(&play_of(driver)->timeline.game)->lives, 3);
}

DRIVEN_TEST(quitting_the_moment_a_pool_is_cleared_keeps_its_assisted_shells) {
    open_pack(driver, 1, 2, (Launch){SMALL, .options.lives = 9, .given = GIVEN_LIVES});
    confirm(driver, false);
    hold_left(driver, false, true);
    while (game_phase(driver_game(driver)) != PHASE_CLEARED)
        driver->program.tick(driver->app);
    driver_close(driver);
    open_pack(driver, 1, 2, (Launch){SMALL});
    assert_shows(driver, "3/6");
    driver_tap(driver, SDL_SCANCODE_LEFT);
    assert_shows(driver, ", assisted");
}

DRIVEN_TEST(a_quicker_assisted_run_replaces_neither_the_best_time_nor_its_replay) {
    uint32_t unaided = 0;
    for (int lives = 3; lives <= 4; lives++) {
        open_pack(driver, 1, 1, (Launch){SMALL, .options.lives = lives, .given = GIVEN_LIVES});
        confirm(driver, false);
        driver_wait(driver, lives == 3 ? 3 : 0);
        clear_pool(driver, false);
        uint32_t ticks = game_board(driver_game(driver))->play_ticks;
        assert_true(lives == 3 || ticks < unaided);
        unaided = lives == 3 ? ticks : unaided;
        assert_null(driver_find(driver, "Best!"));
        assert_int_equal(driver->app->progress.records[0].earned.best[0].ticks, unaided);
        char name[64];
        snprintf(name, sizeof name, "replays/best-%" PRIu64 "-1.txt",
                 driver->app->progress.records[0].content);
        assert_int_equal(end_of_replay(driver_user_path(driver, name)).play_ticks, unaided);
        driver_close(driver);
    }
}

DRIVEN_TEST(the_computer_earns_nothing) {
    open_pack(driver, 1, 1, (Launch){SMALL, .pilot = "bot"});
    confirm(driver, false);
    hurry_to(driver, "Tally");
    settle(driver);
    assert_shows(driver, "Cleared!");
    assert_shows(driver, "not kept");
    assert_int_equal(file_stamp(driver_user_path(driver, "progress.txt")), 0);
}

DRIVEN_TEST(two_crabs_share_the_shells_and_have_a_time_of_their_own) {
    open_pack(driver, 1, 2, (Launch){SMALL, .options.seats = 2, .given = GIVEN_SEATS});
    confirm(driver, false);
    assert_int_equal(driver_game(driver)->options.mode, MODE_TOGETHER);
    clear_pool(driver, false);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    assert_shows(driver, "Best for 2 crabs: 0:0");
    driver_tap(driver, SDL_SCANCODE_TAB);
    driver_click(driver, "Play alone");
    assert_shows(driver, "No time yet");
    assert_shows(driver, "3/6");
}

DRIVEN_TEST(the_last_pool_leads_to_an_ending_that_comes_to_rest) {
    open_pack(driver, 1, 1, (Launch){SMALL});
    confirm(driver, false);
    clear_pool(driver, false);
    confirm(driver, false);
    assert_screen(driver, "Ending");
    settle(driver);
    assert_shows(driver, "Every shell!");
    confirm(driver, false);
    driver_tap(driver, SDL_SCANCODE_TAB);
    driver_click(driver, "Treasure shelf");
    assert_shows(driver, "The journey");
}

DRIVEN_TEST(a_map_of_hundreds_works_by_mouse_at_any_size_and_rests) {
    static const int SIZES[][2] = {{448, 576}, {900, 240}, {200, 700}};
    const char *pack = fixture_pack(driver_home_path(driver, "cove"), 2, 110);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        driver_open(driver, (Launch){OPEN_PLAY, pack,
                                     .window = {.width = SIZES[i][0], .height = SIZES[i][1]}});
        driver_tap(driver, SDL_SCANCODE_END);
        settle(driver);
        assert_shows(driver, "220. Pool 220");
        driver_click(driver, "220. Pool 220"); /* it is locked */
        assert_screen(driver, "Map");
        uint64_t frames = platform_frames_shown(driver->app->ui.platform);
        driver_wait(driver, 30);
        assert_int_equal(platform_frames_shown(driver->app->ui.platform), frames);

        driver_tap(driver, SDL_SCANCODE_HOME);
        push_wheel(-1);
        driver_turns(driver, 1);
        settle(driver);
        driver_click(driver, "2. Pool 2");
        assert_screen(driver, "Play");
        driver_close(driver);
    }
}

DRIVEN_TEST(a_dropped_folder_is_added_opened_and_listed) {
    driver_open(driver, (Launch){SMALL});
    folder_make(driver_home_path(driver, "empty"));
    push_drop(driver_home_path(driver, "empty"));
    driver_turns(driver, 1);
    assert_shows(driver, "empty: error: there is no maze");
    push_drop(fixture_pack(driver_home_path(driver, "my-cove"), 2, 2));
    driver_turns(driver, 1);
    assert_screen(driver, "Map");
    assert_true(file_has(driver_user_path(driver, "mazes/my-cove/2-shore/2.txt"), "Pool 4"));
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_click(driver, "Mazes");
    driver_tap(driver, SDL_SCANCODE_END);
    driver_tap(driver, SDL_SCANCODE_UP);
    driver_tap(driver, SDL_SCANCODE_UP);
    assert_shows(driver, "4 pools on 2 shores");
    confirm(driver, false);
    assert_shows(driver, "1. Pool 1");
}

DRIVEN_TEST(the_daily_pool_has_its_own_seed_and_a_line_for_the_clipboard) {
    driver_open(driver, (Launch){SMALL});
    Day today = day_of(time(NULL));
    uint64_t seeds[2];
    for (int i = 0; i < 2; i++) { /* in case the test runs at midnight */
        Daily daily = daily_make(today + i);
        Buffer notice = {0};
        seeds[i] = daily.seed;
        daily.record.earned = (Earned){SHELL_CLEAR, 0, {{6000, false}}};
        progress_put(&driver->app->progress, driver->app->user_folder, &daily.record, 1, &notice);
        daily_free(&daily);
    }
    driver_click(driver, "Daily pool");
    driver_click(driver, "Copy the result");
    char *copied = SDL_GetClipboardText();
    assert_non_null(strstr(copied, ": 1 of 3 shells in 1:40.0"));
    SDL_free(copied);
    driver_tap(driver, SDL_SCANCODE_HOME);
    confirm(driver, false);
    const GameOptions *options = &play_of(driver)->timeline.game.options;
    assert_true(options->seed == seeds[0] || options->seed == seeds[1]);
    assert_int_equal(options->levels, 1);
}

static bool help_shows(Driver *driver, const char *words) {
    for (int page = 0; page < 20; page++) {
        if (driver_find(driver, words))
            return true;
        driver_tap(driver, SDL_SCANCODE_RIGHT);
    }
    return false;
}

DRIVEN_TEST(help_has_every_wild_cell_and_every_species) {
    driver_open(driver, (Launch){SMALL});
    driver_click(driver, "Help");
    for (int id = 0; id < CELL_KIND_COUNT; id++)
        assert_true(!CELL_KINDS[id].is_wild ||
                    help_shows(driver, word_capitalised(CELL_KINDS[id].name).text));
    for (int id = 0; id < SPECIES_COUNT; id++)
        assert_true(help_shows(driver, SPECIES_ROWS[id].help));
}

DRIVEN_TEST(an_abandoned_title_comes_to_rest) {
    driver_open_trap(driver, (Launch){SMALL});
    int shows = 0;
    for (int minute = 0; minute < 10; minute++) {
        driver->time.now += 60;
        driver_turns(driver, 1);
        shows += driver->program.moving(driver->app);
        for (int ticks = 0; ticks < 4000 && driver->program.moving(driver->app); ticks++)
            driver->program.tick(driver->app);
        driver_turns(driver, 1);
    }
    assert_int_equal(shows, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(keys_alone_go_from_a_first_launch_through_two_pools_and_continue),
        driven_test(a_pad_alone_goes_from_a_first_launch_through_two_pools_and_continues),
        driven_test(a_retry_is_under_way_within_a_second_and_races_the_best_run),
        driven_test(being_caught_says_by_whom_and_gives_nothing),
        driven_test(quitting_the_moment_a_pool_is_cleared_keeps_its_assisted_shells),
        driven_test(the_computer_earns_nothing),
        driven_test(two_crabs_share_the_shells_and_have_a_time_of_their_own),
        driven_test(the_last_pool_leads_to_an_ending_that_comes_to_rest),
        driven_test(a_map_of_hundreds_works_by_mouse_at_any_size_and_rests),
        driven_test(a_dropped_folder_is_added_opened_and_listed),
        driven_test(the_daily_pool_has_its_own_seed_and_a_line_for_the_clipboard),
        driven_test(help_has_every_wild_cell_and_every_species),
        driven_test(an_abandoned_title_comes_to_rest),
        driven_test(those_who_join_from_the_title_can_set_out_on_the_journey),
        driven_test(a_quicker_assisted_run_replaces_neither_the_best_time_nor_its_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
