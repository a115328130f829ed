/* The windowed program: a stack of screens, of which the top one has the input and the ticks.
 *
 * A screen is a struct that starts with a Screen:
 *
 *     typedef struct { Screen screen; int count; } Counter;
 *     Counter *counter = app_push(app, &COUNTER_KIND, sizeof(Counter));
 *
 * The app itself handles mute, screenshots and dropped files, on every screen. */
#pragma once

#include "app/launch.h"
#include "app/scores.h"
#include "app/settings.h"
#include "platform/platform.h"
#include "platform/steering.h"

typedef struct App App;
typedef struct Screen Screen;

/* Any hook but `draw` may be NULL. */
typedef struct {
    const char *name;
    bool see_through;  /* the screen below is drawn first */
    bool owns_letters; /* the key for mute reaches it like any other */

    void (*event)(Screen *screen, const Event *event);
    void (*tick)(Screen *screen);
    void (*draw)(Screen *screen, DrawList *list, float blend);

    /* Whether it needs ticks and frames. A still screen is drawn after each event or wake. */
    bool (*moving)(const Screen *screen);

    /* The time asked for with screen_wake_after() has come. Covered screens are woken too. */
    void (*wake)(Screen *screen);

    /* Another screen has been pushed over it; and it is on top again. */
    void (*covered)(Screen *screen);
    void (*uncovered)(Screen *screen);

    /* Takes a dropped file, in place of the app, which would play it. */
    void (*dropped)(Screen *screen, const char *path);

    /* It has been closed, or the program is ending: save, and free what it holds. */
    void (*close)(Screen *screen);
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    App *app;
    Screen *below;
    double wake_at; /* 0 for never */
    bool is_covered, is_closed;
};

enum { NOTICE_CAPACITY = 640 };

struct App {
    Platform *platform;
    Launch launch;       /* what the next game will be; the menus change it */
    Buffer path;         /* holds the launch's, once another maze has been chosen */
    bool practice_alone; /* with no hunters */
    char *data_folder;
    char *user_folder; /* NULL if nothing can be stored */
    Settings settings;
    Settings saved_settings; /* as they were when last loaded or saved */
    Steering steering;       /* what is held, whichever screen saw the press */
    Volume volume;
    Scores scores; /* as last read */
    Screen *top;
    Random seeds;
    bool using_pad; /* the latest press was a pad's, so hints name its buttons */
    bool typing;
    char notice[NOTICE_CAPACITY];
    double notice_ends; /* 0 until it has been drawn */
    bool wants_screenshot;
    WindowOptions first_window;
    int status; /* to exit with */
};

/* Opens the window and the launch's first screen. Returns NULL, and appends the reason to `error`,
 * if it cannot. `clock` is all zero but in tests. */
App *app_open(const Launch *launch, Clock clock, Buffer *error);
Program app_program(App *app);

/* Closes every screen from the top down, and then the window. Returns the exit status. */
int app_close(App *app);

/* Puts a new screen of `size` zeroed bytes on top, and returns it. Whenever the top changes, the
 * platform's speed goes back to 1. */
void *app_push(App *app, const ScreenKind *kind, size_t size);

/* Closes it, and any above it now, once the running hook has returned. The program ends with its
 * last screen. */
void screen_leave(Screen *screen);

/* As screen_leave() on the lowest one. */
void app_close_screens(App *app);

/* Closes them all at once. Not for use from a hook. */
void app_end(App *app);

/* Asks for one call of its `wake`, in place of any asked for before. A negative time cancels it. */
void screen_wake_after(Screen *screen, double seconds);

/* Turns EVENT_TEXT on or off. While it is on, no letter is a hotkey. */
void app_set_typing(App *app, bool typing);

/* Shows a message over whatever is on screen, for long enough to read it. */
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* Shows what a stored file had to say, if anything, and frees it. */
void app_report(App *app, Buffer *notice);

/* Each stores what has been changed in the App, and puts it to use. */
void app_save_settings(App *app);
void app_save_volume(App *app);

/* Reads `scores` afresh: another copy of the program may have added to them. */
void app_load_scores(App *app);

/* Plays a maze's text with no score and no replay, and comes back when the game is left. Returns
 * false, after a notice, if the maze has a fault. */
bool app_test_maze(App *app, Text maze);

/* A folder of the user's own, such as "mazes", made if need be; or NULL after a notice. Release
 * the path with free(). */
char *app_user_subfolder(App *app, const char *name);
