/* However the editor ends, and whatever cannot be written, drawing is not lost. */
#include "support/test.h"

#include "editing.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void spoil_user_folder(Driver *driver) {
    put_file(driver_user_path(driver, "drafts"), "in the way");
}

static void press_close_button(Driver *driver) {
    push_window_event(SDL_WINDOWEVENT_CLOSE);
    driver_turns(driver, 2);
}

/* Closes the app, and appends what that printed. */
static int close_overheard(Driver *driver, Buffer *said) {
    const char *path = driver_home_path(driver, "stderr.log");
    int real = dup(STDERR_FILENO), log = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(log, STDERR_FILENO);
    raise(SIGTERM);
    driver_turns(driver, 2);
    int status = driver_close(driver);
    dup2(real, STDERR_FILENO);
    close(real);
    close(log);
    assert_int_equal(buffer_read_file(said, path, SIZE_MAX), 0);
    return status;
}

TEST(the_close_button_asks_nothing_while_a_draft_can_be_kept) {
    Driver driver;
    begin_edited(&driver);
    press_close_button(&driver);
    assert_false(driver.running);
    assert_int_equal(draft_count(&driver), 1);
    driver_end(&driver);
}

TEST(the_close_button_asks_from_any_screen_if_the_users_folder_fails) {
    const Key over[] = {SDL_SCANCODE_F1, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(over); i++) {
        Driver driver;
        begin_edited(&driver);
        spoil_user_folder(&driver);
        driver_tap(&driver, over[i]);
        press_close_button(&driver);
        assert_shows(&driver, "Unsaved changes");
        driver_tap(&driver, SDL_SCANCODE_ESCAPE);
        assert_screen(&driver, "Editor");
        press_close_button(&driver);
        press_close_button(&driver);
        driver_click(&driver, "Save and leave");
        assert_false(driver.running);
        assert_file(maze_path(&driver), EDITED_AFTER);
        assert_int_equal(files_in(driver.home), 1);
        driver_end(&driver);
    }
}

TEST(on_a_signal_work_is_kept_elsewhere_and_offered_from_there) {
    for (int has_file = 0; has_file < 2; has_file++) {
        Driver driver;
        driver_begin(&driver);
        assert_int_equal(folder_make(driver_home_path(&driver, "tmp")), 0);
        editing_open(&driver, has_file ? maze_path(&driver) : NULL);
        spoil_user_folder(&driver);
        editing_drag(&driver, MOUSE_LEFT, 1, 1, 5, 1);
        Buffer said = {0};
        assert_int_equal(close_overheard(&driver, &said), 0);
        char *path = strstr(said.bytes, " is in ") + strlen(" is in ");
        *strchr(path, '\n') = '\0';
        assert_true(file_has(path, ".*****."));
        editing_open(&driver, has_file ? maze_path(&driver) : NULL);
        driver_click(&driver, "Carry on");
        assert_non_null(strstr(edited_text(&driver), ".*****."));
        buffer_free(&said);
        driver_end(&driver);
    }
}

TEST(with_nowhere_to_write_it_stays_or_fails_loudly) {
    Driver driver;
    driver_begin(&driver);
    editing_open(&driver, driver_home_path(&driver, "no/such/folder.txt"));
    spoil_user_folder(&driver);
    editing_drag(&driver, MOUSE_LEFT, 1, 1, 5, 1);
    press_close_button(&driver);
    driver_click(&driver, "Keep them");
    assert_screen(&driver, "Editor");
    assert_shows(&driver, "cannot be kept");
    Buffer said = {0};
    assert_int_equal(close_overheard(&driver, &said), 1);
    assert_non_null(strstr(said.bytes, "\n.*****."));
    buffer_free(&said);
    driver_end(&driver);
}

/* Draws `cells` cells in one slow stroke, of a tenth of a second each, and is ended in the midst.
 */
static void draw_until(Driver *driver, int cells, bool saves, int ending) {
    signal(ending, SIG_DFL);
    editing_open(driver, maze_path(driver));
    for (int column = 0; column < cells; column++) {
        Point at = editing_pixel(driver, column, 0);
        push_mouse_move((int)at.x, (int)at.y);
        push_mouse_button((int)at.x, (int)at.y, MOUSE_LEFT, true);
        driver_wait(driver, 0.1);
        if (saves && column == cells / 3)
            editing_control(driver, SDL_SCANCODE_S);
    }
    raise(ending);
    driver_turns(driver, 2);
    _exit(driver_close(driver));
}

TEST(any_ending_at_any_moment_loses_less_than_a_second) {
    const int endings[] = {SIGKILL, SIGKILL, SIGUSR1, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
    Random random = {3};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Driver driver;
        driver_begin(&driver);
        put_file(maze_path(&driver), "..............................\n");
        int cells = random_between(&random, 12, 30);
        pid_t child = fork();
        if (child == 0)
            draw_until(&driver, cells, i % 2, endings[i]);
        int status;
        assert_int_equal(waitpid(child, &status, 0), child);
        editing_open(&driver, maze_path(&driver));
        driver_click(&driver, "Carry on");
        assert_in_range(strspn(edited_text(&driver), "*"), WIFEXITED(status) ? cells : cells - 8,
                        cells);
        driver_end(&driver);
    }
}

TEST(a_live_draft_is_never_offered_and_a_left_one_only_once_at_a_time) {
    Driver driver;
    begin_edited(&driver);
    driver_wait(&driver, 1);
    Drafts other = drafts_open(driver.app->user_folder, 2);
    FoundDraft found, again;
    assert_false(drafts_find(&other, maze_path(&driver), &found));
    driver_close(&driver);
    assert_true(drafts_find(&other, maze_path(&driver), &found));
    assert_false(drafts_find(&other, maze_path(&driver), &again));
    found_draft_free(&found);

    assert_int_equal(drafts_write(&other, maze_path(&driver), 0, text_of("M*O\n")), 0);
    editing_open(&driver, maze_path(&driver));
    driver_click(&driver, "Discard the draft");
    assert_screen(&driver, "Editor");
    assert_file(other.own.path, "M*O\n");
    drafts_free(&other);
    driver_end(&driver);
}

TEST(work_that_the_file_replaces_is_offered_next_time) {
    Driver driver;
    begin_edited(&driver);
    editing_pick(&driver, "Load the file again");
    assert_string_equal(edited_text(&driver), EDITED_BEFORE);
    editing_click(&driver, 3, 0);
    editing_control(&driver, SDL_SCANCODE_S);
    driver_close(&driver);
    editing_open(&driver, maze_path(&driver));
    driver_click(&driver, "Carry on");
    assert_string_equal(edited_text(&driver), EDITED_AFTER);
    driver_end(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_ending_at_any_moment_loses_less_than_a_second),
        cmocka_unit_test(the_close_button_asks_nothing_while_a_draft_can_be_kept),
        cmocka_unit_test(the_close_button_asks_from_any_screen_if_the_users_folder_fails),
        cmocka_unit_test(on_a_signal_work_is_kept_elsewhere_and_offered_from_there),
        cmocka_unit_test(with_nowhere_to_write_it_stays_or_fails_loudly),
        cmocka_unit_test(a_live_draft_is_never_offered_and_a_left_one_only_once_at_a_time),
        cmocka_unit_test(work_that_the_file_replaces_is_offered_next_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
