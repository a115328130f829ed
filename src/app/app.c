/* Opening the app, and closing it. */
#include "app/app.h"

#include "app/records.h"
#include "core/memory.h"
#include "host.h"
#include "platform/folders.h"
#include "scene/assets.h"
#include "store/course_files.h"
#include "ui/page.h"

#include <stdlib.h>

App *app_make(const Launch *launch, const AppRoutes *routes) {
    App *app = memory_allocate(1, sizeof *app);
    app->ui.host = &APP_HOST;
    app->routes = routes;
    app->seeds.state = random_seed_from_clock();
    app->launch = *launch;
    app->data_folder = data_folder_require();
    return app;
}

static WindowOptions window_wanted(const App *app) {
    WindowOptions window = app->launch.window;
    const Settings *settings = &app->settings;
    if (window.width == 0) {
        window.fullscreen |= settings->fullscreen;
        window.remembered = true;
        window.placed = settings->window_place.is_known;
        window.x = settings->window_place.x;
        window.y = settings->window_place.y;
        if (int_min(settings->window_width, settings->window_height) >= WINDOW_SIDE_LEAST) {
            window.width = settings->window_width;
            window.height = settings->window_height;
        }
    }
    return window;
}

bool app_open_window(App *app, Clock clock, Buffer *error) {
    Buffer notice = {0};
    app->user_folder = user_folder_find();
    stored_file_load(&SETTINGS_FORMAT, app->user_folder, &app->settings, &notice);
    app->saved_settings = app->settings;
    app->volume = app->saved_volume = volume_load(app->user_folder, &notice);
    ui_report(&app->ui, &notice);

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
    app->ui.platform = platform_open(&config, &reason);
    if (app->ui.platform) {
        app->first_window = platform_window(app->ui.platform);
        sound_set_volume(platform_sound(app->ui.platform), app->volume);
        app_recover_games(app);
    } else {
        buffer_printf(error, "skitterpool: %s\n", buffer_text(&reason).start);
    }
    buffer_free(&reason);
    return app->ui.platform != NULL;
}

/* A place is of use only with a size, so it is not kept for a size that is only for this run. */
static bool has_moved(const App *app, WindowOptions window) {
    bool has_own_size = !app->launch.window.width &&
                        (app->launch.opening != OPEN_EDITOR || app->settings.window_width);
    return has_own_size && window.placed &&
           (window.x != app->first_window.x || window.y != app->first_window.y);
}

/* Only what the player changed is stored: what the command line asked for is not. */
static void change_window(void *value, void *context) {
    Settings *settings = value;
    const App *app = context;
    WindowOptions window = platform_window(app->ui.platform);
    if (window.fullscreen != app->first_window.fullscreen)
        settings->fullscreen = window.fullscreen;
    if (window.width != app->first_window.width || window.height != app->first_window.height ||
        has_moved(app, window)) {
        settings->window_width = window.width;
        settings->window_height = window.height;
        settings->window_place = (WindowPlace){window.placed, window.x, window.y};
    }
}

static void remember_window(App *app) {
    WindowOptions window = platform_window(app->ui.platform);
    WindowOptions first = app->first_window;
    if (window.fullscreen == first.fullscreen && window.width == first.width &&
        window.height == first.height && !has_moved(app, window))
        return;
    Buffer notice = {0};
    stored_file_update(&SETTINGS_FORMAT, app->user_folder, &app->settings, change_window, app,
                       &notice);
    ui_report(&app->ui, &notice);
}

static void release(App *app) {
    if (app->ui.notice[0] && app->ui.notice_ends == 0) /* it was never shown */
        fprintf(stderr, "skitterpool: %s\n", app->ui.notice);
    platform_close(app->ui.platform);
    scores_free(&app->scores);
    progress_free(&app->progress);
    buffer_free(&app->path);
    free(app->data_folder);
    free(app->user_folder);
    free(app);
}

int app_close(App *app) {
    if (app->ui.platform) {
        ui_end(&app->ui);
        remember_window(app);
    }
    int status = app->status;
    release(app);
    return status;
}

void app_go_home(App *app) {
    ui_close_screens(&app->ui);
    app->routes->open_home(app);
}
