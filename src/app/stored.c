/* The user's files, with a notice for whatever goes wrong. */
#include "app/app.h"

#include "platform/folders.h"

#include <stdlib.h>
#include <string.h>

static void carry_changes(void *stored, void *context) {
    const App *app = context;
    settings_carry_changes(stored, &app->saved_settings, &app->settings);
}

/* Only what was changed here is written, so another copy's changes stay. */
void app_save_settings(App *app) {
    Buffer notice = {0};
    Settings stored = app->settings;
    if (stored_file_update(&SETTINGS_FORMAT, app->user_folder, &stored, carry_changes, app,
                           &notice))
        app->saved_settings = app->settings;
    ui_report(&app->ui, &notice);
}

void app_save_volume(App *app) {
    Buffer notice = {0};
    sound_set_volume(platform_sound(app->ui.platform), app->volume);
    if (volume_save(app->user_folder, app->saved_volume, app->volume, &notice))
        app->saved_volume = app->volume;
    ui_report(&app->ui, &notice);
}

void app_load_scores(App *app) {
    Buffer notice = {0};
    scores_load(&app->scores, app->user_folder, &notice);
    ui_report(&app->ui, &notice);
}

void app_load_progress(App *app) {
    Buffer notice = {0};
    progress_load(&app->progress, app->user_folder, &notice);
    ui_report(&app->ui, &notice);
}

char *app_user_subfolder(App *app, const char *name) {
    char *path = app->user_folder ? path_join(app->user_folder, name) : NULL;
    int error = path ? folder_make(path) : 0;
    if (path && !error)
        return path;
    if (path)
        ui_notify(&app->ui, "%s cannot be made: %s.", path, strerror(error));
    else
        ui_notify(&app->ui, "There is no user folder to keep %s in.", name);
    free(path);
    return NULL;
}
