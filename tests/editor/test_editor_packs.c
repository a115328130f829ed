/* Making a pack, putting it in order and rating it. */
#include "support/test.h"

#include "../../src/editor/pack_desk.h"
#include "editing.h"

#include <string.h>
#include <unistd.h>

static void put_in_pack(Driver *driver, const char *file, const char *text) {
    char path[256];
    snprintf(path, sizeof path, "pack/%s", file);
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        assert_int_equal(folder_make(driver_home_path(driver, path)), 0);
        *slash = '/';
    }
    put_file(driver_home_path(driver, path), text);
}

static void assert_files(const char *folder, const char *expected) {
    Pack pack;
    Buffer files = {0};
    assert_true(pack_open(&pack, folder, &files));
    for (int i = 0; i < pack.maze_count; i++)
        buffer_printf(&files, "%s%s", i ? " " : "", pack.mazes[i].file);
    assert_string_equal(files.bytes, expected);
    buffer_free(&files);
    pack_free(&pack);
}

#define assert_pack(driver, expected) assert_files(driver_home_path(driver, "pack"), expected)

static void pick(Driver *driver, const char *row, const char *answer) {
    driver_click(driver, row);
    driver_click(driver, answer);
}

static void shift(Driver *driver, Key key) {
    push_key(key, true, KMOD_SHIFT);
    driver_key(driver, key, false);
}

DRIVEN_TEST(a_pack_is_made_from_nothing) {
    editing_open(driver, driver_home_path(driver, "pack/"));
    assert_int_equal(file_stamp(driver_home_path(driver, "pack")), 0);
    driver_click(driver, "New shore");
    editing_enter(driver, "Low Sands");
    assert_shows(driver, "unfinished");
    driver_click(driver, "New pool");
    editing_enter(driver, "Notes on Kelp");
    assert_screen(driver, "Editor");
    editing_drag(driver, MOUSE_LEFT, 1, 1, 5, 1);
    editing_pick(driver, "Leave");
    driver_click(driver, "Save and leave");
    assert_shows(driver, "has no `M`");
    driver_click(driver, "New shore");
    editing_enter(driver, "../Deeps");
    push_drop(put_file(driver_home_path(driver, "7-far-cove.txt"), "M**\n"));
    driver_turns(driver, 1);
    push_drop(put_file(driver_home_path(driver, "letter.txt"), "Dear all,\nthe tide is out.\n"));
    driver_turns(driver, 1);
    assert_shows(driver, "cannot read this as a maze");
    assert_pack(driver, "1-low-sands/1-first-pool.txt 1-low-sands/2-notes-on-kelp.txt "
                        "2-deeps/1-first-pool.txt 2-deeps/2-far-cove.txt");
    assert_file(driver_home_path(driver, "7-far-cove.txt"), "M**\n");
}

DRIVEN_TEST(the_editor_starts_a_pack_with_its_maze) {
    editing_open(driver, put_file(maze_path(driver), "name: Cove\nM*.\n"));
    editing_click(driver, 2, 0);
    editing_pick(driver, "Start a pack");
    editing_enter(driver, "My Coast");
    assert_screen(driver, "Pack editor");
    assert_file(driver_user_path(driver, "mazes/my-coast/1-cove.txt"), "name: Cove\nM**\n");
    assert_int_equal(draft_count(driver), 0);
}

DRIVEN_TEST(pools_and_shores_are_moved_by_mouse_keys_and_pad) {
    put_in_pack(driver, "01_a/ant.txt", "M*\n");
    put_in_pack(driver, "01_a/bee.txt", "M**\n");
    put_in_pack(driver, "b/9.txt", "M***\n");
    put_in_pack(driver, "b/README.txt", "Thanks for playing.\n");
    editing_open(driver, driver_home_path(driver, "pack"));
    shift(driver, SDL_SCANCODE_UP);
    assert_pack(driver, "01_a/ant.txt 01_a/bee.txt b/9.txt");
    shift(driver, SDL_SCANCODE_DOWN);
    assert_pack(driver, "01_a/1-bee.txt 01_a/2-ant.txt b/9.txt");
    driver_press(driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_pack(driver, "01_a/1-bee.txt b/1-ant.txt b/2.txt");
    driver_tap(driver, SDL_SCANCODE_UP);
    shift(driver, SDL_SCANCODE_UP);
    assert_pack(driver, "1-b/1-ant.txt 1-b/2.txt 2-a/1-bee.txt");
    pick(driver, "Bee", "Move up");
    assert_pack(driver, "1-b/1-ant.txt 1-b/2.txt 1-b/3-bee.txt");
    assert_int_equal(file_stamp(driver_home_path(driver, "pack/2-a")), 0);
    assert_true(file_has(driver_home_path(driver, "pack/1-b/README.txt"), "Thanks"));
}

DRIVEN_TEST(a_pool_that_is_taken_out_is_kept_and_can_come_back) {
    put_in_pack(driver, "1-ant.txt", "M*\n");
    put_in_pack(driver, "2-bee.txt", "M**\n");
    editing_open(driver, driver_home_path(driver, "pack"));
    assert_int_equal(folder_make(driver_user_path(driver, "mazes")), 0);
    put_file(driver_user_path(driver, "mazes/ant.txt"), "M*O\n");
    pick(driver, "1  Ant", "Take it out");
    assert_pack(driver, "1-bee.txt");
    assert_file(driver_user_path(driver, "mazes/ant.txt"), "M*O\n");
    pick(driver, "Add one", "Ant 2");
    assert_file(driver_home_path(driver, "pack/2-ant-2.txt"), "M*\n");

    driver_click(driver, "1  Bee");
    assert_int_equal(truncate(driver_home_path(driver, "pack/1-bee.txt"), 2 * MAZE_MAX_BYTES), 0);
    driver_click(driver, "Take it out");
    assert_shows(driver, "cannot be changed");
    assert_pack(driver, "1-bee.txt 2-ant-2.txt");
    assert_int_equal(files_in(driver_user_path(driver, "mazes")), 2);
}

DRIVEN_TEST(a_draft_follows_its_pool) {
    put_in_pack(driver, "1-a/1-ant.txt", "M*.\n");
    put_in_pack(driver, "1-a/2-bee.txt", "M**\n");
    put_in_pack(driver, "2-b/1-cod.txt", "M***\n");
    editing_open(driver, driver_home_path(driver, "pack"));
    pick(driver, "1  Ant", "Edit");
    editing_click(driver, 2, 0);
    editing_pick(driver, "Leave");
    driver_click(driver, "Keep them");
    shift(driver, SDL_SCANCODE_DOWN);
    driver_tap(driver, SDL_SCANCODE_HOME);
    shift(driver, SDL_SCANCODE_DOWN);
    assert_pack(driver, "1-b/1-cod.txt 2-a/1-bee.txt 2-a/2-ant.txt");
    pick(driver, "2  Ant", "Edit");
    driver_click(driver, "Carry on");
    assert_string_equal(edited_text(driver), "M**\n");
}

DRIVEN_TEST(each_difficulty_fills_in_and_follows_its_file) {
    put_in_pack(driver, "1-calm.txt", "M**\n");
    put_in_pack(driver, "2-faulty.txt", "M*.*\n");
    editing_open(driver, driver_home_path(driver, "pack"));
    for (int i = 0; i < 5000 && driver->program.moving(driver->app); i++)
        driver_turns(driver, 1);
    assert_false(driver->program.moving(driver->app));
    assert_shows(driver, "Difficulty 0.00");
    shift(driver, SDL_SCANCODE_DOWN);
    assert_false(driver->program.moving(driver->app));

    put_in_pack(driver, "1-faulty.txt",
                "pearls: drawn\nhunters: pathfinder\nM--------------------1*****\n");
    driver_wait(driver, 0.7);
    assert_null(driver_find(driver, "unfinished"));
    for (int i = 0; i < 5000 && driver->program.moving(driver->app); i++)
        driver_turns(driver, 1);
    assert_true(((const PackDesk *)driver->app->ui.top)->pools[0].rating.difficulty > 1);
}

DRIVEN_TEST(an_installed_pack_and_its_pools_are_edited_as_copies) {
    folder_make(driver_home_path(driver, "levels"));
    folder_make(driver_home_path(driver, "levels/coast"));
    put_file(driver_home_path(driver, "levels/coast/1-ant.txt"), "M*.\n");
    put_file(driver_home_path(driver, "levels/coast/2-bee.txt"), "M**\n");
    driver_open(driver, (Launch){0});
    char *real = driver->app->data_folder;
    driver->app->data_folder = driver->home;
    editor_open(driver->app, driver_home_path(driver, "levels/coast"), NULL);
    shift(driver, SDL_SCANCODE_DOWN);
    assert_files(driver_user_path(driver, "mazes/coast"), "1-bee.txt 2-ant.txt");
    assert_files(driver_home_path(driver, "levels/coast"), "1-ant.txt 2-bee.txt");

    editor_open(driver->app, driver_home_path(driver, "levels/coast/1-ant.txt"), NULL);
    driver_turns(driver, 2);
    editing_control(driver, SDL_SCANCODE_S);
    assert_shows(driver, "came with the game");
    driver->app->data_folder = real;
}

DRIVEN_TEST(a_pool_that_has_been_moved_is_not_saved_back_unasked) {
    editing_open(driver, put_file(maze_path(driver), "M*.\n"));
    editing_click(driver, 2, 0);
    file_remove(maze_path(driver));
    editing_control(driver, SDL_SCANCODE_S);
    assert_shows(driver, "Save mine as a copy");
    assert_int_equal(file_stamp(maze_path(driver)), 0);
}

static void read_order(const Pack *pack, int *order) {
    for (int i = 0; i < pack->maze_count; i++) {
        Buffer text = {0};
        assert_int_equal(buffer_read_file(&text, pack->mazes[i].path, MAZE_MAX_BYTES), 0);
        order[i] = (unsigned char)text.bytes[strlen("name: ")];
        buffer_free(&text);
    }
}

/* The files are called alike, or by a bare number, so that a move meets a name that is taken. */
DRIVEN_TEST(any_moves_keep_every_maze_and_give_the_order_asked_for) {
    enum { POOLS = 9 };
    for (int i = 0; i < POOLS; i++) {
        char file[32], text[32];
        snprintf(file, sizeof file, "%d%s/%d%s.txt", i / 3 + 1, i < 6 ? "" : "-shore", i % 3 + 1,
                 i % 4 == 3 ? "-pool" : "");
        snprintf(text, sizeof text, "name: %c\nM*\n", 'A' + i);
        put_in_pack(driver, file, text);
    }
    Random random = {5};
    Drafts drafts = drafts_open(NULL, 0);
    int expected[POOLS], order[POOLS];
    for (int turn = 0; turn < 120; turn++) {
        Pack pack;
        Buffer error = {0};
        assert_true(pack_open(&pack, driver_home_path(driver, "pack"), &error));
        assert_int_equal(pack.maze_count, POOLS);
        read_order(&pack, order);
        if (turn % 4)
            assert_memory_equal(order, expected, sizeof order);
        memcpy(expected, order, sizeof order);
        PackEdit edit = {pack.path, &pack, &drafts};
        int step = random_below(&random, 2) ? 1 : -1, pool = random_between(&random, 1, POOLS - 2);
        if (turn % 4 == 3) {
            assert_int_equal(pack_move_shore(&edit, pack.mazes[pool].shore, step), 0);
        } else {
            assert_int_equal(pack_move_pool(&edit, pool, step), 0);
            int other =
                pack.mazes[pool].shore == pack.mazes[pool + step].shore ? pool + step : pool;
            expected[pool] = order[other];
            expected[other] = order[pool];
        }
        for (int i = 0; i < POOLS; i++)
            assert_null(strstr(pack.mazes[i].file, "--"));
        pack_free(&pack);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_pack_is_made_from_nothing),
        driven_test(the_editor_starts_a_pack_with_its_maze),
        driven_test(pools_and_shores_are_moved_by_mouse_keys_and_pad),
        driven_test(a_pool_that_is_taken_out_is_kept_and_can_come_back),
        driven_test(a_draft_follows_its_pool),
        driven_test(each_difficulty_fills_in_and_follows_its_file),
        driven_test(any_moves_keep_every_maze_and_give_the_order_asked_for),
        driven_test(an_installed_pack_and_its_pools_are_edited_as_copies),
        driven_test(a_pool_that_has_been_moved_is_not_saved_back_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
