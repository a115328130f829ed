/* A window's stack of screens, of which the top one has the input and the ticks. It knows no
 * particular screen, and no game: a UiHost gives it the little that it needs.
 *
 * A screen is a struct that starts with a Screen:
 *
 *     typedef struct { Screen screen; int count; } Counter;
 *     Counter *counter = ui_push(ui, &COUNTER_KIND, sizeof(Counter)); */
#pragma once

#include "platform/platform.h"

typedef struct Ui Ui;
typedef struct Screen Screen;

/* Any hook but `draw` may be NULL. */
typedef struct {
    const char *name;
    bool see_through;  /* the screen below is drawn first */
    bool owns_letters; /* no letter is a hotkey while it is on top */
    bool keeps_awake;  /* it holds off the screensaver while it is on top and moving */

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

    /* Takes a file that is dropped on the window. */
    void (*dropped)(Screen *screen, const char *path);

    /* Changes what fingers do. They tap, and have a Back button if there is a screen below. */
    void (*touch)(const Screen *screen, TouchControls *controls);

    /* It has been closed, or the program is ending: save, and free what it holds. */
    void (*close)(Screen *screen);
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    Ui *ui;
    Screen *below;
    double wake_at; /* 0 for never */
    bool is_covered, is_closed;
};

enum { NOTICE_CAPACITY = 640 };

/* What a press means in any menu. */
typedef enum {
    PRESS_UP,
    PRESS_LEFT,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_NONE,
    PRESS_CONFIRM,
    PRESS_BACK
} Press;

/* What the program gives the stack and the widgets. Only `way` must be there. */
typedef struct {
    int move_sound, pick_sound;
    int shell_sprite; /* its frames are strewn on the sand */

    /* Which of the four ways a key or a pad's button means, or PRESS_NONE. */
    Press (*way)(const Ui *ui, const Event *event);

    /* Sees each event first, and returns true to keep it from the screen on top. */
    bool (*intercept)(Ui *ui, const Event *event);

    /* Sees each frame once the screens are drawn, and before the notice is. */
    void (*drawn)(Ui *ui, const DrawList *list);
} UiHost;

/* A new one has a host and a platform, and is otherwise zero. */
struct Ui {
    const UiHost *host;
    Platform *platform;
    Screen *top;
    bool using_pad; /* the latest press was a pad's, so hints name its buttons */
    bool typing;
    bool
        has_had_a_press; /* since the top changed; until then, what repeats was meant for another */
    char notice[NOTICE_CAPACITY];
    double notice_ends; /* 0 until it has been drawn */
};

/* For platform_run(). */
Program ui_program(Ui *ui);

/* Puts a new screen of `size` zeroed bytes on top, and returns it. Whenever the top changes, the
 * platform's speed goes back to 1. */
void *ui_push(Ui *ui, const ScreenKind *kind, size_t size);

/* Closes it, and any above it now, once the running hook has returned. The program ends with its
 * last screen. */
void screen_leave(Screen *screen);

/* As screen_leave() on the lowest one. */
void ui_close_screens(Ui *ui);

/* Closes them all at once. Not for use from a hook. */
void ui_end(Ui *ui);

/* Asks for one call of its `wake`, in place of any asked for before. A negative time cancels it. */
void screen_wake_after(Screen *screen, double seconds);

/* Turns EVENT_TEXT on or off. While it is on, no letter is a hotkey. */
void ui_set_typing(Ui *ui, bool typing);

/* Shows a message over whatever is on screen, for long enough to read it. */
void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* Shows what a stored file had to say, if anything, and frees it. */
void ui_report(Ui *ui, Buffer *notice);

/* A key or a pad's button going down, and not the repeats of a held key. */
static inline bool event_is_press(const Event *event) {
    return (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_PAD_DOWN) && !event->repeat;
}
