/* The stack of screens, and what the app does whichever is on top. */
#include "app/app.h"

#include "app/theme.h"
#include "core/memory.h"
#include "platform/folders.h"
#include "screens/screens.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SCREENSHOTS_A_SECOND = 100 };
static const double NOTICE_SECONDS = 1.5, NOTICE_SECONDS_A_LETTER = 0.05;

static void call(void (*hook)(Screen *), Screen *screen) {
    if (hook)
        hook(screen);
}

void *app_push(App *app, const ScreenKind *kind, size_t size) {
    Screen *below = app->top;
    if (below && !below->is_covered) {
        below->is_covered = true;
        call(below->kind->covered, below);
    }
    Screen *screen = memory_allocate(1, size);
    *screen = (Screen){.kind = kind, .app = app, .below = below};
    app->top = screen;
    platform_set_speed(app->platform, 1);
    return screen;
}

void screen_leave(Screen *screen) {
    for (Screen *above = screen->app->top; above && !screen->is_closed; above = above->below)
        above->is_closed = true;
}

void screen_wake_after(Screen *screen, double seconds) {
    double soon = fmax(seconds, 1e-6); /* so that it is never 0, or due again at once */
    screen->wake_at = seconds < 0 ? 0 : platform_now(screen->app->platform) + soon;
}

static bool remove_a_closed_screen(App *app) {
    Screen **link = &app->top;
    while (*link && !(*link)->is_closed)
        link = &(*link)->below;
    Screen *screen = *link;
    if (!screen)
        return false;
    *link = screen->below;
    call(screen->kind->close, screen);
    free(screen);
    return true;
}

static bool uncover_the_top(App *app) {
    if (!app->top || !app->top->is_covered)
        return false;
    app->top->is_covered = false;
    platform_set_speed(app->platform, 1);
    call(app->top->kind->uncovered, app->top);
    return true;
}

/* Runs between hooks, so that no screen is freed while it is at work. */
static void settle(App *app) {
    while (remove_a_closed_screen(app) || uncover_the_top(app))
        continue;
    if (!app->top)
        platform_quit(app->platform);
}

void app_close_screens(App *app) {
    for (Screen *screen = app->top; screen; screen = screen->below)
        screen->is_closed = true;
}

void app_set_typing(App *app, bool typing) {
    app->typing = typing;
    platform_set_typing(app->platform, typing);
}

void app_notify(App *app, const char *format, ...) {
    char message[2 * NOTICE_CAPACITY];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    /* One that has not been seen yet stays, above this one. */
    Buffer all = {0};
    if (app->notice[0] && app->notice_ends == 0 && !strstr(message, app->notice))
        buffer_printf(&all, "%s\n", app->notice);
    buffer_append_printable(&all, text_of(message));
    text_copy(app->notice, sizeof app->notice, buffer_text(&all));
    app->notice_ends = 0;
    buffer_free(&all);
}

void app_report(App *app, Buffer *notice) {
    Text rest = buffer_text(notice);
    for (Text line; text_take(&rest, '\n', &line);)
        app_notify(app, "%.*s", (int)line.size, line.start);
    buffer_free(notice);
}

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
    app_report(app, &notice);
}

void app_save_volume(App *app) {
    Buffer notice = {0};
    sound_set_volume(platform_sound(app->platform), app->volume);
    volume_save(app->user_folder, app->volume, &notice);
    app_report(app, &notice);
}

void app_load_scores(App *app) {
    Buffer notice = {0};
    scores_load(&app->scores, app->user_folder, &notice);
    app_report(app, &notice);
}

char *app_user_subfolder(App *app, const char *name) {
    char *path = app->user_folder ? path_join(app->user_folder, name) : NULL;
    int error = path ? folder_make(path) : 0;
    if (path && !error)
        return path;
    if (path)
        app_notify(app, "%s cannot be made: %s.", path, strerror(error));
    else
        app_notify(app, "There is no user folder to keep %s in.", name);
    free(path);
    return NULL;
}

static void save_screenshot(App *app, const DrawList *list) {
    char *folder = app_user_subfolder(app, "screenshots");
    if (!folder)
        return;
    char moment[32];
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&now));
    Image image = art_render(platform_art(app->platform), list);
    Buffer path = {0};
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= SCREENSHOTS_A_SECOND; number++) {
        path.size = 0;
        buffer_printf(&path, "%s/%s-%d.png", folder, moment, number);
        if (!file_stamp(path.bytes))
            error = image_save_png(&image, path.bytes, SAVE_NEW);
    }
    if (error)
        app_notify(app, "%s cannot be saved: %s.", path.bytes, strerror(error));
    else
        app_notify(app, "Screenshot saved as %s", path.bytes);
    buffer_free(&path);
    image_free(&image);
    free(folder);
}

static bool handle_hotkey(App *app, const Event *event) {
    bool mutes = event->key == KEY_MUTE && !app->typing && !app->top->kind->owns_letters;
    if (event->kind != EVENT_KEY_DOWN || !(mutes || event->key == KEY_SCREENSHOT))
        return false;
    if (event->repeat)
        return true;
    if (mutes) {
        app->volume.muted = !app->volume.muted;
        app_notify(app, app->volume.muted ? "Sound off" : "Sound on");
        app_save_volume(app);
    } else {
        app->wants_screenshot = true;
    }
    return true;
}

/* A screen that takes files holds the user's work, so a drop never closes it. */
static void handle_drop(App *app, const char *path) {
    Screen *taker = app->top;
    while (taker && !taker->kind->dropped)
        taker = taker->below;
    if (!taker)
        play_choice(app, (CourseChoice){.path = path});
    else if (taker == app->top)
        taker->kind->dropped(taker, path);
    else
        app_notify(app, "Go back to the editor first, and then drop the file.");
}

static void wake_screens(App *app) {
    double now = platform_now(app->platform);
    if (app->notice_ends > 0 && now >= app->notice_ends) {
        app->notice[0] = '\0';
        app->notice_ends = 0;
    }
    for (Screen *screen = app->top; screen; screen = screen->below) {
        if (screen->wake_at > 0 && now >= screen->wake_at && !screen->is_closed) {
            screen->wake_at = 0;
            call(screen->kind->wake, screen);
        }
    }
}

/* The platform has one alarm, which the notice and every screen share. */
static void set_alarm(App *app) {
    double first = app->notice_ends > 0 ? app->notice_ends : INFINITY;
    for (const Screen *screen = app->top; screen; screen = screen->below)
        if (screen->wake_at > 0)
            first = fmin(first, screen->wake_at);
    platform_wake_after(app->platform,
                        isinf(first) ? -1 : fmax(first - platform_now(app->platform), 0));
}

static void handle(void *context, const Event *event) {
    App *app = context;
    if (!app->top)
        return;
    if (event->kind == EVENT_PAD_DOWN)
        app->using_pad = true;
    else if (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_MOUSE_DOWN ||
             event->kind == EVENT_PAD_REMOVED)
        app->using_pad = false;

    int control = settings_control(&app->settings, event);
    bool is_held = control < DIR_COUNT || (control == CONTROL_REWIND && app->launch.practice);
    steering_handle(&app->steering, event, is_held ? control : STEERING_NONE);

    if (event->kind == EVENT_QUIT)
        app_close_screens(app);
    else if (event->kind == EVENT_WAKE)
        wake_screens(app);
    else if (event->kind == EVENT_FILE_DROPPED)
        handle_drop(app, event->text);
    else if (!handle_hotkey(app, event) && app->top->kind->event)
        app->top->kind->event(app->top, event);
    settle(app);
    set_alarm(app);
}

static void tick(void *context) {
    App *app = context;
    call(app->top->kind->tick, app->top);
    settle(app);
}

static void draw_screens(const App *app, DrawList *list, float blend) {
    Screen *screen = app->top;
    while (screen->kind->see_through && screen->below)
        screen = screen->below;
    while (screen != app->top) {
        screen->kind->draw(screen, list, 1);
        Screen *next = app->top;
        while (next->below != screen)
            next = next->below;
        screen = next;
    }
    screen->kind->draw(screen, list, blend);
}

static void draw(void *context, DrawList *list, float blend) {
    App *app = context;
    draw_screens(app, list, blend);
    if (app->wants_screenshot)
        save_screenshot(app, list);
    app->wants_screenshot = false;
    if (app->notice[0]) {
        page_draw_message(app, list, app->notice, box_inset(page_begin(list), 6), COLOUR_ACCENT);
        if (app->notice_ends == 0)
            app->notice_ends = platform_now(app->platform) + NOTICE_SECONDS +
                               NOTICE_SECONDS_A_LETTER * (double)strlen(app->notice);
    }
    set_alarm(app);
}

static bool is_moving(void *context) {
    const Screen *top = ((const App *)context)->top;
    return top && top->kind->moving && top->kind->moving(top);
}

Program app_program(App *app) {
    return (Program){app, handle, tick, draw, is_moving};
}

void app_end(App *app) {
    app_close_screens(app);
    settle(app);
}
