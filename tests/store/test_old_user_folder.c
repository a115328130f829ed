/* user-1.0.0 is a user's folder as release 1.0.0 left it. It is never edited or made again: every
 * later release must open it whole. */
#include "game/minds.h"
#include "platform/folders.h"
#include "screens/driver.h"
#include "screens/screens.h"
#include "store/course_files.h"
#include "store/shelf.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define FIXTURE SOURCE_DIR "/tests/store/user-1.0.0"
#define NAME "Zoë ø"

static const struct {
    const char *course; /* as the menus name it */
    const char *rules;
    int row, points;
    bool assisted;
    const char *name;
} SCORES[] = {
    {"Sandy Shallows", "calm", 0, 50, true, NAME},
    {"Home Pool", "calm", 0, 25, false, NAME},
    {"Home Pool", "tides", 0, 25, false, NAME},
    {"Tour", "calm", 0, 50, false, NAME},
    {"Tour", "tides", 0, 50, false, NAME},
    {"Endless", "calm", 0, 115, false, NAME},
    {"Endless", "tides", 0, 95, false, NAME},
    {"Limpet Ledges", "tides", 0, 95, true, NAME},
    {"Limpet Ledges", "tides", 1, 95, true, "Player 2"},
    {"Mon étang", "calm", 0, 65, true, NAME},
};

static void copy_folder(Driver *driver, const char *name) {
    char *from = path_join(FIXTURE, name);
    const char *to = driver_user_path(driver, name);
    FolderListing listing = {0};
    assert_int_equal(folder_list(from, &listing), 0);
    assert_int_equal(folder_make(to), 0);
    for (size_t i = 0; i < listing.count; i++) {
        char *original = path_join(from, listing.names[i]);
        char *copy = path_join(to, listing.names[i]);
        Buffer content = {0};
        assert_int_equal(buffer_read_file(&content, original, SIZE_MAX), 0);
        put_file(copy, content.bytes);
        buffer_free(&content);
        free(original);
        free(copy);
    }
    folder_listing_free(&listing);
    free(from);
}

static App *open_copy(Driver *driver, Opening opening) {
    const char *const folders[] = {".", "replays", "mazes", "drafts"};
    for (int i = 0; i < COUNT_OF(folders); i++)
        copy_folder(driver, folders[i]);
    driver_open(driver, (Launch){.opening = opening, .window.remembered = true});
    app_load_scores(driver->app);
    assert_string_equal(driver->app->ui.notice, "");
    return driver->app;
}

DRIVEN_TEST(every_setting_is_as_it_was) {
    const App *app = open_copy(driver, OPEN_TITLE);
    const Settings *settings = &app->settings;
    const Key keys[] = {[DIR_UP] = SDL_SCANCODE_I,
                        [DIR_LEFT] = SDL_SCANCODE_J,
                        [DIR_DOWN] = SDL_SCANCODE_K,
                        [DIR_RIGHT] = SDL_SCANCODE_L,
                        [CONTROL_BLOW] = SDL_SCANCODE_TAB,
                        [CONTROL_DIG] = SDL_SCANCODE_E,
                        [CONTROL_PAUSE] = SDL_SCANCODE_O,
                        [CONTROL_REWIND] = SDL_SCANCODE_U,
                        [CONTROL_SLOW] = SDL_SCANCODE_SEMICOLON};
    assert_memory_equal(settings->keys, keys, sizeof keys);
    assert_string_equal(rules_name(settings->rules), "tides");
    assert_string_equal(mind_name(settings->minds[0]), "interceptor");
    assert_int_equal(settings->minds[1], MIND_DEFAULT);
    assert_string_equal(mind_name(settings->minds[2]), "none");
    assert_int_equal(settings->minds[3], MIND_DEFAULT);
    assert_int_equal(settings->speed, 90);
    assert_int_equal(settings->lives, 4);
    assert_int_equal(settings->players, 2);
    assert_true(settings->auto_conch && settings->high_contrast && settings->reduced_flashing);
    assert_false(settings->rumble || settings->fullscreen);
    assert_string_equal(settings->names[0], NAME);
    assert_string_equal(settings->names[1], "Player 2");
    assert_int_equal(platform_window(app->ui.platform).width, 520);
    assert_int_equal(platform_window(app->ui.platform).height, 640);
    assert_int_equal(app->volume.effects, 60);
    assert_int_equal(app->volume.music, 60);
    assert_false(app->volume.muted);
}

static const ShelfItem *find_course(const App *app, Shelf *shelf, const char *name) {
    for (int i = 0; i < shelf->count; i++) {
        shelf_item_describe(&shelf->items[i], app->data_folder);
        if (strcmp(shelf->items[i].name, name) == 0)
            return &shelf->items[i];
    }
    fail_msg("%s is not on the shelf", name);
    abort();
}

static void assert_replay_earns(const App *app, const Score *score) {
    char *path = kept_replay_path(app->user_folder, score->game);
    Replay replay;
    Course course;
    Game end;
    Buffer error = {0};
    if (!replay_load_file(&replay, &course, &end, path, &error))
        fail_msg("%s", error.bytes);
    assert_int_equal(end.players[score->player].score, score->points);
    assert_int_equal(game_board_of(&end, score->player)->level, score->level);
    assert_int_equal(course_identity(&course), score->table.course);
    replay_free(&replay);
    course_free(&course);
    free(path);
}

DRIVEN_TEST(every_score_is_in_the_table_of_its_maze_and_its_replay_earns_it) {
    App *app = open_copy(driver, OPEN_TITLE);
    Shelf shelf = shelf_make(app->data_folder, app->user_folder, (CourseChoice){0});
    assert_int_equal(app->scores.count, COUNT_OF(SCORES));
    for (int i = 0; i < COUNT_OF(SCORES); i++) {
        const ShelfItem *item = find_course(app, &shelf, SCORES[i].course);
        int rules = names_find(rules_name, text_of(SCORES[i].rules));
        ScoreTable table = scores_table(
            &app->scores, (TableKey){item->identity, rules, .assisted = SCORES[i].assisted});
        assert_true(SCORES[i].row < table.count);
        const Score *score = &table.rows[SCORES[i].row];
        assert_int_equal(score->points, SCORES[i].points);
        assert_string_equal(score->name, SCORES[i].name);
        assert_replay_earns(app, score);

        high_scores_open(app, item->choice, rules, NULL);
        driver_click(driver, SCORES[i].name);
        assert_screen(driver, "Replay");
        driver_tap(driver, SDL_SCANCODE_ESCAPE);
        driver_tap(driver, SDL_SCANCODE_ESCAPE);
    }
    shelf_free(&shelf);
}

DRIVEN_TEST(the_latest_game_can_be_watched) {
    watch_kept(open_copy(driver, OPEN_TITLE), LATEST_GAME);
    assert_screen(driver, "Replay");
}

DRIVEN_TEST(the_draft_is_offered_and_carried_on) {
    open_copy(driver, OPEN_EDITOR);
    driver_click(driver, "Carry on with the draft");
    assert_screen(driver, "Editor");
    assert_shows(driver, "Half done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(every_setting_is_as_it_was),
        driven_test(every_score_is_in_the_table_of_its_maze_and_its_replay_earns_it),
        driven_test(the_latest_game_can_be_watched),
        driven_test(the_draft_is_offered_and_carried_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
