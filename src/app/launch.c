/* Opening the app, and closing it. */
#include "app/launch.h"

#include "app/assets.h"
#include "app/course_files.h"
#include "commands/sources.h"
#include "core/memory.h"
#include "platform/folders.h"
#include "screens/screens.h"

#include <stdlib.h>

/* What the first screen needs, which is read before there is a window. */
typedef struct {
    CourseSource source;
    Replay replay;
} Opener;

static bool load_opener(Opener *opener, const App *app, Buffer *error) {
    Game end;
    if (app->launch.opening == OPEN_PLAY)
        return course_source_load(&opener->source, app_course_choice(app), app->data_folder, error);
    return app->launch.opening != OPEN_REPLAY ||
           replay_load_file(&opener->replay, &opener->source.course, &end, app->launch.path, error);
}

static void open_first_screen(App *app, Opener *opener) {
    if (app->launch.opening == OPEN_REPLAY) {
        app->launch.path = NULL;
        watch_open(app, &opener->replay, &opener->source.course);
    } else if (app->launch.opening == OPEN_EDITOR) {
        editor_open(app, app->launch.path);
    } else {
        title_open(app);
        if (app->launch.opening == OPEN_PLAY)
            play_open(app, &opener->source);
    }
}

static WindowOptions window_wanted(const App *app) {
    WindowOptions window = app->launch.window;
    const Settings *settings = &app->settings;
    if (window.width == 0) {
        window.fullscreen |= settings->fullscreen;
        window.remembered = true;
        if (int_min(settings->window_width, settings->window_height) >= WINDOW_SIDE_LEAST) {
            window.width = settings->window_width;
            window.height = settings->window_height;
        }
    }
    return window;
}

static bool open_window(App *app, Clock clock, Buffer *error) {
    Buffer notice = {0};
    app->user_folder = user_folder_find();
    stored_file_load(&SETTINGS_FORMAT, app->user_folder, &app->settings, &notice);
    app->saved_settings = app->settings;
    app->volume = volume_load(app->user_folder, &notice);
    app_report(app, &notice);

    PlatformConfig config = {
        .title = "Skitterpool",
        .data_folder = app->data_folder,
        .sprites = SPRITE_NAMES,
        .sounds = SOUND_NAMES,
        .icon = SPRITE_NAMES.names[SPRITE_ICON],
        .aspect = app->launch.opening == OPEN_EDITOR ? 4.0F / 3 : (float)PAGE_WIDTH / PAGE_HEIGHT,
        .window = window_wanted(app),
        .clock = clock};
    Buffer reason = {0};
    app->platform = platform_open(&config, &reason);
    if (app->platform) {
        app->first_window = platform_window(app->platform);
        sound_set_volume(platform_sound(app->platform), app->volume);
    } else {
        buffer_printf(error, "skitterpool: %s\n", buffer_text(&reason).start);
    }
    buffer_free(&reason);
    return app->platform != NULL;
}

static void release(App *app) {
    if (app->notice[0] && app->notice_ends == 0) /* it was never shown */
        fprintf(stderr, "skitterpool: %s\n", app->notice);
    platform_close(app->platform);
    scores_free(&app->scores);
    buffer_free(&app->path);
    free(app->data_folder);
    free(app->user_folder);
    free(app);
}

App *app_open(const Launch *launch, Clock clock, Buffer *error) {
    App *app = memory_allocate(1, sizeof *app);
    app->seeds.state = random_seed_from_clock();
    app->launch = *launch;
    app->data_folder = data_folder_require();

    Opener opener = {0};
    if (app->data_folder && load_opener(&opener, app, error) && open_window(app, clock, error)) {
        open_first_screen(app, &opener);
        return app;
    }
    course_source_free(&opener.source);
    replay_free(&opener.replay);
    release(app);
    return NULL;
}

/* Only what the player changed is stored: what the command line asked for is not. */
static void change_window(void *value, void *context) {
    Settings *settings = value;
    const App *app = context;
    WindowOptions window = platform_window(app->platform);
    if (window.fullscreen != app->first_window.fullscreen)
        settings->fullscreen = window.fullscreen;
    if (window.width != app->first_window.width || window.height != app->first_window.height) {
        settings->window_width = window.width;
        settings->window_height = window.height;
    }
}

static void remember_window(App *app) {
    WindowOptions window = platform_window(app->platform);
    WindowOptions first = app->first_window;
    if (window.fullscreen == first.fullscreen && window.width == first.width &&
        window.height == first.height)
        return;
    Buffer notice = {0};
    stored_file_update(&SETTINGS_FORMAT, app->user_folder, &app->settings, change_window, app,
                       &notice);
    app_report(app, &notice);
}

int app_close(App *app) {
    app_end(app);
    remember_window(app);
    int status = app->status;
    release(app);
    return status;
}

int launch_run(const Launch *launch) {
    Buffer error = {0};
    App *app = app_open(launch, (Clock){0}, &error);
    fputs(buffer_text(&error).start, stderr);
    buffer_free(&error);
    if (!app)
        return EXIT_FAILURE;
    Program program = app_program(app);
    platform_run(app->platform, &program);
    return app_close(app);
}
