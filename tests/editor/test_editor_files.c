/* What the editor does to files, and how it keeps unsaved work. */
#include "support/test.h"

#include "editing.h"

#include "editor/editor.h"
#include "screens/opening.h"
#include "screens/screens.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char BEFORE[] = EDITED_BEFORE, AFTER[] = EDITED_AFTER, THEIRS[] = "M*O..\n";

TEST(an_untouched_file_saves_byte_for_byte) {
    const char *const files[] = {"", "# only this", "name: Soon\n\n...\n",
                                 "\xef\xbb\xbf# a\r\nCOLOR : #AABBCC  \r\n\r\n\t\r\n m*x \r *\n\n",
                                 "A title\nM**0*\t*************\n# late\n**\xe2\x80\xa6*"};
    Driver driver;
    driver_begin(&driver);
    for (int i = 0; i < COUNT_OF(files); i++) {
        editing_open(&driver, put_file(maze_path(&driver), files[i]));
        editing_control(&driver, SDL_SCANCODE_S);
        assert_shows(&driver, "Saved");
        assert_file(maze_path(&driver), files[i]);
        editing_drag(&driver, MOUSE_LEFT, 0, 0, 2, 1);
        editing_control(&driver, SDL_SCANCODE_Z);
        editing_control(&driver, SDL_SCANCODE_S);
        assert_file(maze_path(&driver), files[i]);
        driver_close(&driver);
    }
    assert_int_equal(draft_count(&driver), 0);
    driver_end(&driver);
}

TEST(a_named_file_is_made_when_first_saved_even_if_unfinished) {
    Driver driver;
    driver_begin(&driver);
    editing_open(&driver, maze_path(&driver));
    editing_drag(&driver, MOUSE_LEFT, 1, 1, 4, 1);
    assert_int_equal(file_stamp(maze_path(&driver)), 0);
    editing_control(&driver, SDL_SCANCODE_S);
    assert_true(file_has(maze_path(&driver), "\n.****."));
    driver_end(&driver);
}

TEST(a_file_that_is_not_a_maze_is_left_alone) {
    const char letter[] = "Dear all,\nthe tide is out.\n";
    Driver driver;
    driver_begin(&driver);
    Buffer error = {0};
    Launch launch = {.opening = OPEN_EDITOR, .path = put_file(maze_path(&driver), letter)};
    assert_null(launch_open(&launch, (Clock){0}, &error));
    assert_non_null(strstr(error.bytes, "maze.txt: error: the editor cannot read this"));
    buffer_free(&error);

    editing_open(&driver, NULL);
    push_drop(maze_path(&driver));
    driver_turns(&driver, 1);
    assert_non_null(strstr(driver.app->ui.notice, "maze.txt"));
    assert_null(editor_in(&driver)->store.path);
    assert_file(maze_path(&driver), letter);
    driver_end(&driver);
}

TEST(a_dropped_maze_opens_unless_there_is_unsaved_work) {
    Driver driver;
    begin_edited(&driver);
    push_drop(put_file(driver_home_path(&driver, "other.txt"), THEIRS));
    driver_turns(&driver, 1);
    assert_string_equal(edited_text(&driver), AFTER);
    editing_control(&driver, SDL_SCANCODE_S);
    push_drop(driver_home_path(&driver, "other.txt"));
    driver_turns(&driver, 1);
    assert_string_equal(edited_text(&driver), THEIRS);
    assert_null(driver.app->ui.top->below);
    driver_end(&driver);
}

TEST(a_file_that_another_program_changed_is_written_only_on_request) {
    Driver driver;
    begin_edited(&driver);
    put_file(maze_path(&driver), THEIRS);
    editing_control(&driver, SDL_SCANCODE_S);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    assert_file(maze_path(&driver), THEIRS);

    editing_control(&driver, SDL_SCANCODE_S);
    driver_click(&driver, "Load theirs");
    assert_string_equal(edited_text(&driver), THEIRS);
    editing_control(&driver, SDL_SCANCODE_Z);
    assert_string_equal(edited_text(&driver), AFTER);

    put_file(maze_path(&driver), BEFORE);
    editing_control(&driver, SDL_SCANCODE_S);
    driver_click(&driver, "Overwrite");
    assert_file(maze_path(&driver), AFTER);
    editing_control(&driver, SDL_SCANCODE_Z);
    assert_string_equal(edited_text(&driver), BEFORE);
    editing_control(&driver, SDL_SCANCODE_Y);

    put_file(maze_path(&driver), THEIRS);
    editing_control(&driver, SDL_SCANCODE_S);
    driver_click(&driver, "as a copy");
    editing_enter(&driver, "Mine");
    assert_file(maze_path(&driver), THEIRS);
    assert_file(driver_user_path(&driver, "mazes/mine.txt"), "name: Mine\nM****\n");
    driver_end(&driver);
}

TEST(a_file_that_cannot_be_written_loses_nothing) {
    Driver driver;
    begin_edited(&driver);
    assert_int_equal(chmod(maze_path(&driver), 0444), 0);
    editing_pick(&driver, "Leave");
    driver_click(&driver, "Save and leave");
    assert_shows(&driver, "cannot be written");
    driver_click(&driver, "Save a copy");
    editing_enter(&driver, "Spare");
    assert_false(driver.running);
    assert_file(maze_path(&driver), BEFORE);
    assert_true(file_has(driver_user_path(&driver, "mazes/spare.txt"), AFTER));
    assert_int_equal(draft_count(&driver), 0);
    driver_end(&driver);
}

TEST(unsaved_work_survives_a_signal_in_mid_stroke) {
    Driver driver;
    begin_edited(&driver);
    Point at = editing_pixel(&driver, 4, 0);
    push_mouse_button((int)at.x, (int)at.y, MOUSE_RIGHT, true);
    driver_turns(&driver, 1);
    assert_int_equal(raise(SIGTERM), 0);
    driver_turns(&driver, 2);
    assert_false(driver.running);
    driver_close(&driver);
    assert_file(maze_path(&driver), BEFORE);

    editing_open(&driver, driver_home_path(&driver, "./maze.txt"));
    driver_click(&driver, "Carry on");
    assert_string_equal(edited_text(&driver), "M***.\n");
    assert_int_equal(draft_count(&driver), 1);
    editing_control(&driver, SDL_SCANCODE_S);
    assert_file(maze_path(&driver), "M***.\n");
    assert_int_equal(draft_count(&driver), 0);
    driver_end(&driver);
}

TEST(a_draft_is_on_disk_a_second_after_an_edit_and_goes_with_it) {
    Driver driver;
    begin_edited(&driver);
    driver_wait(&driver, 1);
    assert_file(editor_in(&driver)->drafts.own.path, AFTER);
    editing_control(&driver, SDL_SCANCODE_Z);
    driver_wait(&driver, 1);
    assert_int_equal(draft_count(&driver), 0);
    driver_end(&driver);
}

TEST(a_draft_is_offered_for_its_own_maze_until_it_is_taken_or_discarded) {
    Driver driver;
    begin_edited(&driver);
    editing_pick(&driver, "Leave");
    driver_click(&driver, "Keep them");
    assert_false(driver.running);
    driver_close(&driver);

    editing_open(&driver, NULL);
    assert_screen(&driver, "Editor");
    driver_close(&driver);

    editing_open(&driver, maze_path(&driver));
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    editing_click(&driver, 3, 0);
    editing_pick(&driver, "Leave");
    driver_click(&driver, "Discard them");
    driver_close(&driver);
    assert_int_equal(draft_count(&driver), 1);

    editing_open(&driver, maze_path(&driver));
    driver_click(&driver, "Discard the draft");
    assert_string_equal(edited_text(&driver), BEFORE);
    assert_int_equal(draft_count(&driver), 0);
    driver_end(&driver);
}

TEST(a_draft_does_not_overwrite_a_file_that_changed_after_it) {
    Driver driver;
    begin_edited(&driver);
    driver_close(&driver);
    editing_open(&driver, put_file(maze_path(&driver), THEIRS));
    driver_click(&driver, "Carry on");
    editing_control(&driver, SDL_SCANCODE_S);
    assert_shows(&driver, "The file has changed");
    assert_file(maze_path(&driver), THEIRS);
    driver_end(&driver);
}

TEST(an_installed_maze_is_saved_as_a_copy_and_a_checkouts_in_place) {
    Driver driver;
    driver_begin(&driver);
    assert_int_equal(folder_make(driver_home_path(&driver, "levels")), 0);
    put_file(driver_home_path(&driver, "levels/cove.txt"), BEFORE);
    driver_open(&driver, (Launch){0});
    char *real_data_folder = driver.app->data_folder;
    driver.app->data_folder = driver.home;

    for (int is_checkout = 0; is_checkout < 2; is_checkout++) {
        if (is_checkout)
            put_file(driver_home_path(&driver, "CMakeLists.txt"), "");
        editor_open(driver.app, driver_home_path(&driver, "levels/../levels/cove.txt"),
                    maze_test_open);
        driver_tap(&driver, SDL_SCANCODE_HOME);
        editing_drag(&driver, MOUSE_LEFT, 0, 0, 4, 0);
        editing_control(&driver, SDL_SCANCODE_S);
        if (!is_checkout)
            editing_enter(&driver, "Cove");
        editing_control(&driver, SDL_SCANCODE_S);
        assert_file(driver_home_path(&driver, "levels/cove.txt"), is_checkout ? AFTER : BEFORE);
        assert_true(file_has(driver_user_path(&driver, "mazes/cove.txt"), AFTER));
        assert_int_equal(files_in(driver_user_path(&driver, "mazes")), 1);
        editing_pick(&driver, "Leave");
        assert_screen(&driver, "Title");
    }
    driver.app->data_folder = real_data_folder;
    driver_end(&driver);
}

TEST(any_name_becomes_a_new_file_in_the_folder) {
    const char *const names[][2] = {{"../../Up", "up.txt"},  {"/etc/Up", "etc-up.txt"},
                                    {"..", "maze.txt"},      {"", "maze-2.txt"},
                                    {"-.up", "up-2.txt"},    {"a\\b:c\n%s", "a-b-c-s.txt"},
                                    {"Côte 2", "côte-2.txt"}};
    char *folder = scratch_folder("names");
    MazeStore store = store_open(NULL, folder);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(store_save_new(&store, folder, names[i][0], text_of(BEFORE)), 0);
        assert_string_equal(store_file_name(&store), names[i][1]);
    }
    assert_int_equal(files_in(folder), COUNT_OF(names));
    store_free(&store);
    free(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untouched_file_saves_byte_for_byte),
        cmocka_unit_test(a_named_file_is_made_when_first_saved_even_if_unfinished),
        cmocka_unit_test(a_file_that_is_not_a_maze_is_left_alone),
        cmocka_unit_test(a_dropped_maze_opens_unless_there_is_unsaved_work),
        cmocka_unit_test(a_file_that_another_program_changed_is_written_only_on_request),
        cmocka_unit_test(a_file_that_cannot_be_written_loses_nothing),
        cmocka_unit_test(unsaved_work_survives_a_signal_in_mid_stroke),
        cmocka_unit_test(a_draft_is_on_disk_a_second_after_an_edit_and_goes_with_it),
        cmocka_unit_test(a_draft_is_offered_for_its_own_maze_until_it_is_taken_or_discarded),
        cmocka_unit_test(a_draft_does_not_overwrite_a_file_that_changed_after_it),
        cmocka_unit_test(an_installed_maze_is_saved_as_a_copy_and_a_checkouts_in_place),
        cmocka_unit_test(any_name_becomes_a_new_file_in_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
