#include "driver.h"

#include "core/memory.h"
#include "platform/folders.h"
#include "screens/opening.h"
#include "store/course_files.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

void driver_begin(Driver *driver) {
    *driver = (Driver){.home = scratch_folder("app")};
    SDL_setenv("XDG_DATA_HOME", driver->home, true);
}

void driver_open(Driver *driver, Launch launch) {
    if (launch.window.width == 0 && !launch.window.remembered) {
        launch.window.width = 448;
        launch.window.height = 576;
    }
    Buffer error = {0};
    driver->app = launch_open(&launch, fake_clock(&driver->time, TICKS_PER_SECOND), &error);
    assert_string_equal(buffer_text(&error).start, "");
    assert_non_null(driver->app);
    driver->program = ui_program(&driver->app->ui);
    driver->running = true;
    driver_turns(driver, 1);
}

int driver_close(Driver *driver) {
    if (driver->pad)
        virtual_pad_unplug(driver->pad);
    driver->pad = NULL;
    SDL_Event drop; /* SDL does not free the path of one that came too late to be handled */
    while (SDL_PeepEvents(&drop, 1, SDL_GETEVENT, SDL_DROPFILE, SDL_DROPFILE) > 0)
        SDL_free(drop.drop.file);
    int status = app_close(driver->app);
    driver->app = NULL;
    return status;
}

void driver_end(Driver *driver) {
    if (driver->app)
        driver_close(driver);
    draw_list_free(&driver->frame);
    free(driver->home);
}

int driver_set_up(void **fixture) {
    *fixture = memory_allocate(1, sizeof(Driver));
    driver_begin(*fixture);
    return 0;
}

int driver_tear_down(void **fixture) {
    driver_end(*fixture);
    free(*fixture);
    return 0;
}

void driver_turns(Driver *driver, int turns) {
    driver->running = run_turns(driver->app->ui.platform, &driver->program, turns);
}

void driver_wait(Driver *driver, double seconds) {
    double end = driver->time.now + seconds;
    while (driver->running && driver->time.now < end)
        driver_turns(driver, 1);
}

void driver_wait_for(Driver *driver, const char *screen, double seconds) {
    double end = driver->time.now + seconds;
    while (driver->running && driver->time.now < end && strcmp(driver_screen(driver), screen) != 0)
        driver_turns(driver, 1);
    assert_screen(driver, screen);
}

void driver_tap(Driver *driver, Key key) {
    push_tap(key);
    driver_turns(driver, 1);
}

void driver_key(Driver *driver, Key key, bool down) {
    push_key(key, down, KMOD_NONE);
    driver_turns(driver, 1);
}

void driver_type(Driver *driver, const char *text) {
    push_text(text);
    driver_turns(driver, 1);
}

void driver_press(Driver *driver, SDL_GameControllerButton button) {
    if (!driver->pad) {
        driver->pad = virtual_pad_plug();
        driver_turns(driver, 1);
    }
    virtual_pad_button(driver->pad, button, true);
    driver_turns(driver, 1);
    virtual_pad_button(driver->pad, button, false);
    driver_turns(driver, 1);
}

const char *driver_screen(const Driver *driver) {
    return driver->app->ui.top ? driver->app->ui.top->kind->name : "";
}

const DrawItem *driver_find(Driver *driver, const char *words) {
    DrawList *frame = &driver->frame;
    int width, height;
    SDL_GetWindowSize(test_window(), &width, &height);
    draw_list_begin(frame, width, height, 0);
    driver->program.draw(driver->program.context, frame, 1);
    for (size_t i = frame->count; i-- > 0;)
        if (frame->items[i].kind == DRAW_TEXT &&
            strstr(frame->text + frame->items[i].text.start, words))
            return &frame->items[i];
    return NULL;
}

void driver_click(Driver *driver, const char *words) {
    const DrawItem *item = driver_find(driver, words);
    assert_non_null(item);
    push_click(item->text.x, item->text.y);
    driver_turns(driver, 1);
}

const Play *driver_play(const Driver *driver) {
    for (const Screen *screen = driver->app->ui.top; screen; screen = screen->below)
        if (strcmp(screen->kind->name, "Play") == 0)
            return (const Play *)screen;
    fail_msg("no game is open");
    abort();
}

const Game *driver_game(const Driver *driver) {
    return &driver_play(driver)->timeline.game;
}

ScoreTable driver_table(Driver *driver, const char *maze_path) {
    return driver_table_of(driver, maze_path, (TableKey){.rules = RULES_CALM});
}

ScoreTable driver_table_of(Driver *driver, const char *maze_path, TableKey kind) {
    Course course = {0};
    Scores scores = {0};
    Buffer notice = {0};
    assert_true(course_add_file(&course, maze_path, &notice));
    scores_load(&scores, driver_user_path(driver, "."), &notice);
    assert_int_equal(notice.size, 0);
    kind.course = course_identity(&course);
    ScoreTable table = scores_table(&scores, kind);
    scores_free(&scores);
    course_free(&course);
    return table;
}

static const char *lend_path(Driver *driver, const char *folder, const char *name) {
    char *path = driver->paths[driver->paths_given++ % COUNT_OF(driver->paths)];
    snprintf(path, sizeof *driver->paths, "%s/%s", folder, name);
    return path;
}

const char *driver_user_path(Driver *driver, const char *name) {
    char *folder = user_folder_find();
    const char *path = lend_path(driver, folder, name);
    free(folder);
    return path;
}

const char *driver_home_path(Driver *driver, const char *name) {
    return lend_path(driver, driver->home, name);
}

void driver_open_trap(Driver *driver, Launch launch) {
    snprintf(driver->trap, sizeof driver->trap, "%s/trap.txt", driver->home);
    launch.path = put_file(driver->trap, TRAP_MAZE);
    driver_open(driver, launch);
}

void driver_gather(Driver *driver) {
    driver_key(driver, SDL_SCANCODE_LEFT, true);
    for (int turn = 0; turn < 600 && game_player(driver_game(driver))->score < TRAP_POINTS; turn++)
        driver_turns(driver, 1);
    driver_key(driver, SDL_SCANCODE_LEFT, false);
    assert_int_equal(game_player(driver_game(driver))->score, TRAP_POINTS);
}

const char *put_file(const char *path, const char *content) {
    assert_int_equal(file_save(path, text_of(content), SAVE_REPLACE), 0);
    return path;
}

bool file_has(const char *path, const char *words) {
    Buffer content = {0};
    bool has = buffer_read_file(&content, path, SIZE_MAX) == 0 && strstr(content.bytes, words);
    buffer_free(&content);
    return has;
}

Game end_of_replay(const char *path) {
    Replay replay;
    Course course;
    Game end;
    Buffer error = {0};
    if (!replay_load_file(&replay, &course, &end, path, &error))
        fail_msg("%s", error.bytes);
    replay_free(&replay);
    course_free(&course);
    return end;
}
