#include "host.h"

#include "scene/assets.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SCREENSHOTS_A_SECOND = 100 };

static void save_screenshot(App *app, const DrawList *list) {
    char *folder = app_user_subfolder(app, "screenshots");
    if (!folder)
        return;
    char moment[32];
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&now));
    Image image = art_render(platform_art(app->ui.platform), list);
    Buffer path = {0};
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= SCREENSHOTS_A_SECOND; number++) {
        path.size = 0;
        buffer_printf(&path, "%s/%s-%d.png", folder, moment, number);
        if (!file_stamp(path.bytes))
            error = image_save_png(&image, path.bytes, SAVE_NEW);
    }
    if (error)
        ui_notify(&app->ui, "%s cannot be saved: %s.", path.bytes, strerror(error));
    else
        ui_notify(&app->ui, "Screenshot saved as %s", path.bytes);
    buffer_free(&path);
    image_free(&image);
    free(folder);
}

static void drawn(Ui *ui, const DrawList *list) {
    App *app = (App *)ui;
    if (app->wants_screenshot)
        save_screenshot(app, list);
    app->wants_screenshot = false;
}

/* The key in M's place, and the key that says M unless it has been given a job. */
static bool is_mute_key(const App *app, const Event *event) {
    return event->key == KEY_MUTE || (event_shortcut(event) == 'm' &&
                                      settings_control(&app->settings, event) == STEERING_NONE);
}

static bool handle_hotkey(App *app, const Event *event) {
    bool mutes = is_mute_key(app, event) && !app->ui.typing && !app->ui.top->kind->owns_letters;
    if (event->kind != EVENT_KEY_DOWN || !(mutes || event->key == KEY_SCREENSHOT))
        return false;
    if (event->repeat)
        return true;
    if (mutes) {
        app->volume.muted = !app->volume.muted;
        ui_notify(&app->ui, app->volume.muted ? "Sound off" : "Sound on");
        app_save_volume(app);
    } else {
        app->wants_screenshot = true;
    }
    return true;
}

static bool intercept(Ui *ui, const Event *event) {
    App *app = (App *)ui;
    helms_handle(&app->helms, &app->settings, event);
    if (event->kind != EVENT_FILE_DROPPED || ui->top->kind->dropped)
        return handle_hotkey(app, event);
    app->routes->dropped(app, event->text);
    return true;
}

static Press way(const Ui *ui, const Event *event) {
    static const Press WAYS[DIR_COUNT] = {[DIR_UP] = PRESS_UP,
                                          [DIR_LEFT] = PRESS_LEFT,
                                          [DIR_DOWN] = PRESS_DOWN,
                                          [DIR_RIGHT] = PRESS_RIGHT};
    int control = settings_control(&((const App *)ui)->settings, event);
    return control != STEERING_NONE && control < DIR_COUNT ? WAYS[control] : PRESS_NONE;
}

const UiHost APP_HOST = {.move_sound = SOUND_MENU_MOVE,
                         .pick_sound = SOUND_MENU_PICK,
                         .shell_sprite = SPRITE_DECOR,
                         .way = way,
                         .intercept = intercept,
                         .drawn = drawn};
