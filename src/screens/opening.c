#include "screens/opening.h"

#include "editor/editor.h"
#include "platform/folders.h"
#include "screens/journey.h"
#include "screens/screens.h"
#include "store/course_files.h"
#include "store/pack_copy.h"

#include <stdlib.h>

/* What the first screen needs, which is read before there is a window. */
typedef struct {
    CourseSource source;
    Replay replay;
    Journey journey;
} Opener;

static bool load_opener(Opener *opener, const App *app, Buffer *error) {
    Game end;
    if (app->launch.opening == OPEN_PLAY && pack_is_folder(app->launch.path))
        return journey_open(&opener->journey, app->launch.path, app->data_folder, error);
    if (app->launch.opening == OPEN_PLAY)
        return course_source_load(&opener->source, app_course_choice(app), app->data_folder,
                                  error) &&
               !app_rules_clash(app, &opener->source, error);
    if (app->launch.opening == OPEN_EDITOR)
        return editor_accepts(app->launch.path, error);
    return app->launch.opening != OPEN_REPLAY ||
           replay_load_file(&opener->replay, &opener->source.course, &end, app->launch.path, error);
}

static void open_first_screen(App *app, Opener *opener) {
    if (app->launch.opening == OPEN_REPLAY) {
        app->launch.path = NULL;
        watch_open(app, &opener->replay, &opener->source.course);
    } else if (app->launch.opening == OPEN_EDITOR) {
        editor_open(app, app->launch.path, maze_test_open);
    } else if (opener->journey.pools) {
        app->launch.path = NULL;
        title_open(app);
        map_open(app, &opener->journey, NULL);
    } else {
        title_open(app);
        if (app->launch.opening == OPEN_PLAY)
            play_open(app, &opener->source);
    }
}

/* Returns where the user's own copy is, or NULL after a notice. */
static char *add_pack(App *app, const Pack *pack) {
    char *mazes = app_user_subfolder(app, "mazes");
    Buffer error = {0};
    char *copy = mazes ? pack_copy(pack, mazes, &error) : NULL;
    if (copy)
        ui_notify(&app->ui, "%s is in your list of mazes.", pack_title(path_file_name(copy)).text);
    ui_report(&app->ui, &error);
    free(mazes);
    return copy;
}

/* If it cannot be copied, it is played where it is. */
static void take_folder(App *app, const char *path) {
    Journey journey, added;
    if (!map_load(app, &journey, path))
        return;
    char *copy = journey.id == PACK_OF_JOURNEY ? NULL : add_pack(app, &journey.pack);
    if (copy && map_load(app, &added, copy)) {
        journey_free(&journey);
        journey = added;
    }
    free(copy);
    app_go_home(app);
    map_open(app, &journey, NULL);
}

/* A screen that takes files holds the user's work, so a drop never closes it. */
static void take_dropped(App *app, const char *path) {
    const Screen *taker = app->ui.top;
    while (taker && !taker->kind->dropped)
        taker = taker->below;
    if (taker)
        ui_notify(&app->ui, "Go back to the editor first, and then drop the file.");
    else if (pack_is_folder(path))
        take_folder(app, path);
    else
        play_choice(app, (CourseChoice){.path = path});
}

App *launch_open(const Launch *launch, Clock clock, Buffer *error) {
    static const AppRoutes ROUTES = {
        .open_home = title_open, .open_together = together_open, .dropped = take_dropped};
    App *app = app_make(launch, &ROUTES);
    Opener opener = {0};
    if (app->data_folder && load_opener(&opener, app, error) &&
        app_open_window(app, clock, error)) {
        open_first_screen(app, &opener);
        return app;
    }
    course_source_free(&opener.source);
    replay_free(&opener.replay);
    journey_free(&opener.journey);
    app_close(app);
    return NULL;
}

int launch_run(const Launch *launch) {
    Buffer error = {0};
    App *app = launch_open(launch, (Clock){0}, &error);
    fputs(buffer_text(&error).start, stderr);
    buffer_free(&error);
    if (!app)
        return EXIT_FAILURE;
    Program program = ui_program(&app->ui);
    platform_run(app->ui.platform, &program);
    return app_close(app);
}
