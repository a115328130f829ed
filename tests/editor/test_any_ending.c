/* The app plays, changes a setting, draws and saves in a process of its own, on the fake clock, and
 * is ended from outside at some moment of that. The next run must find all but the last second. */
#include "support/test.h"

#include "editing.h"
#include "editor/editor.h"
#include "screens/screens.h"
#include "store/course_files.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define TEN_PEARLS "**********"
#define LINE_MAZE "pearls: drawn\nM" TEN_PEARLS TEN_PEARLS TEN_PEARLS "\n"
#define ROCK_MAZE "....................\n"

enum { PLAY_TICKS = 300, CELLS = 16, TURNS_A_CELL = 6, CELLS_A_SECOND = 10, MOMENTS = 420 };

/* How far the other process has got. */
typedef struct {
    int moment, tick, scores[PLAY_TICKS + 1], cells, saved_cells;
    bool has_changed_setting;
} Told;

typedef struct {
    Driver driver;
    volatile Told *told;
    char line[1024], record[1024];
} Run;

static void take_turn(Run *run) {
    if (!run->driver.running)
        _exit(driver_close(&run->driver));
    driver_turns(&run->driver, 1);
    if (!run->driver.running)
        _exit(driver_close(&run->driver));
    run->told->moment++;
}

static void play(Run *run) {
    Driver *driver = &run->driver;
    driver_open(driver, (Launch){OPEN_PLAY, .path = run->line, .record_path = run->record});
    push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    while (run->told->tick < PLAY_TICKS) {
        take_turn(run);
        int tick = int_min((int)driver_game(driver)->tick, PLAY_TICKS);
        run->told->scores[tick] = game_player(driver_game(driver))->score;
        run->told->tick = tick;
    }
    app_go_home(driver->app);
    take_turn(run);
}

static void live(Run *run) {
    Driver *driver = &run->driver;
    play(run);
    driver->app->settings.high_contrast = true;
    app_save_settings(driver->app);
    run->told->has_changed_setting = true;
    editor_open(driver->app, maze_path(driver), maze_test_open);
    assert_shows(driver, "maze.txt");
    for (int cell = 0; cell < CELLS; cell++) {
        Point at = editing_pixel(driver, cell, 0);
        push_click((int)at.x, (int)at.y);
        bool saves = cell % 5 == 4;
        if (saves)
            push_key(SDL_SCANCODE_S, true, KMOD_CTRL);
        for (int turn = 0; turn < TURNS_A_CELL; turn++)
            take_turn(run);
        run->told->cells = cell + 1;
        run->told->saved_cells = saves ? cell + 1 : run->told->saved_cells;
    }
    for (;;)
        take_turn(run);
}

static void assert_game_is_kept(Run *run, int ticks_lost) {
    Driver *driver = &run->driver;
    int tick = int_max(run->told->tick - ticks_lost, 0);
    ScoreTable table = driver_table(driver, run->line);
    assert_true((int)end_of_replay(run->record).tick >= tick);
    assert_true(table.count <= 1 && table.rows[0].points >= run->told->scores[tick]);
    if (table.count) {
        char *path = kept_replay_path(driver->app->user_folder, table.rows[0].game);
        assert_int_equal(end_of_replay(path).players[0].score, table.rows[0].points);
        assert_int_equal(
            end_of_replay(driver_user_path(driver, "replays/latest.txt")).players[0].score,
            table.rows[0].points);
        free(path);
    }
    assert_int_equal(files_in(driver_user_path(driver, "unfinished")), 0);
}

static void end_and_look(Run *run, int ending, int moment) {
    Driver *driver = &run->driver;
    pid_t child = fork();
    if (child == 0) {
        signal(ending, SIG_DFL);
        live(run);
    }
    int status;
    while (run->told->moment < moment) {
        assert_int_equal(waitpid(child, &status, WNOHANG), 0);
        usleep(200);
    }
    assert_int_equal(kill(child, ending), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    bool is_sudden = ending == SIGKILL;
    assert_true(is_sudden ? WIFSIGNALED(status) : status == 0);

    editing_open(driver, maze_path(driver));
    assert_true((int)strspn(edited_text(driver), "*") >= run->told->saved_cells);
    if (driver_find(driver, "Carry on"))
        driver_click(driver, "Carry on");
    assert_true((int)strspn(edited_text(driver), "*") >=
                run->told->cells - is_sudden * CELLS_A_SECOND);
    assert_true(driver->app->settings.high_contrast || !run->told->has_changed_setting);
    assert_game_is_kept(run, is_sudden * TICKS_PER_SECOND);
}

TEST(each_signal_at_a_random_moment_loses_at_most_a_second) {
    const int endings[] = {SIGKILL, SIGKILL, SIGKILL, SIGKILL, SIGKILL, SIGKILL, SIGHUP, SIGINT,
                           SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
    Random random = {12};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Run run = {.told = mmap(NULL, sizeof(Told), PROT_READ | PROT_WRITE,
                                MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
        assert_true(run.told != MAP_FAILED);
        driver_begin(&run.driver);
        snprintf(run.line, sizeof run.line, "%s/line.txt", run.driver.home);
        snprintf(run.record, sizeof run.record, "%s/record.txt", run.driver.home);
        put_file(run.line, LINE_MAZE);
        put_file(maze_path(&run.driver), ROCK_MAZE);
        /* The first comes just as the game is being stored. */
        end_and_look(&run, endings[i], i ? random_between(&random, 100, MOMENTS) : PLAY_TICKS - 1);
        driver_end(&run.driver);
        munmap((void *)run.told, sizeof(Told));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_signal_at_a_random_moment_loses_at_most_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
