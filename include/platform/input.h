/* Input as plain events. Keys are scancodes: places on the keyboard, whatever is printed there.
 * Escape, Enter, Backspace, Tab and Delete go by meaning, wherever the user has moved them. */
#pragma once

#include "core/draw_list.h"

#include <SDL_scancode.h>

typedef SDL_Scancode Key;

enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 2 /* or Command */, MODIFIER_ALT = 4 };

typedef enum { MOUSE_LEFT = 1, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* The keyboard and mouse, or a pad from 1 to MOST_PADS. A pad that is plugged in again has the
 * number that it had. Twins that tell no serial number, and were both unplugged, may swap. */
typedef int Device;
enum { DEVICE_KEYBOARD, MOST_PADS = 8 };

/* The left stick arrives as the first four. Held on a diagonal, it presses two of them. A pad's
 * newest direction repeats while it is held, as a key does. */
typedef enum {
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_A, /* the lowest face button */
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_BUTTON_COUNT,
} PadButton;

typedef enum {
    EVENT_KEY_DOWN,    /* key, character, modifiers, repeat */
    EVENT_KEY_UP,      /* key, modifiers */
    EVENT_TEXT,        /* text: what was typed. It ends any composition */
    EVENT_COMPOSITION, /* text, caret: what an input method has so far, in place of the last */
    EVENT_MOUSE_DOWN,  /* at, mouse_button, modifiers */
    EVENT_MOUSE_UP,    /* at, mouse_button, modifiers */
    EVENT_MOUSE_MOVE,  /* at, modifiers */
    EVENT_MOUSE_WHEEL, /* at, wheel, modifiers */
    EVENT_PAD_DOWN,    /* device, pad_button, repeat */
    EVENT_PAD_UP,      /* device, pad_button */
    EVENT_PAD_ADDED,   /* device */
    EVENT_PAD_REMOVED, /* device: after an EVENT_PAD_UP for each button that it held */
    EVENT_FOCUS_LOST,
    EVENT_FILE_DROPPED, /* text: its path */
    EVENT_WAKE,         /* see platform_wake_after() */
    EVENT_QUIT,         /* forced: save now, as the run is over; but see platform_stay() */
} EventKind;

typedef struct {
    EventKind kind;
    Key key;
    int modifiers;
    bool repeat;
    Point at; /* in the output's pixels */
    MouseButton mouse_button;
    Point wheel; /* notches to the right, and away from the user */
    PadButton pad_button;
    const char *text; /* UTF-8, gone once the event has been handled */
    int caret;        /* in characters from the start of `text` */
    Device device;
    int32_t
        character; /* what the key means in the user's layout, or 0: see platform_read_symbols() */
    bool forced; /* by a signal or the loss of the display, and not by the window's close button */
} Event;

/* A key press as ASCII with small letters, for shortcuts; or 0. In a layout with no Latin letters,
 * it is what an American keyboard has in that place. */
char event_shortcut(const Event *event);

typedef struct {
    char text[32];
} KeyName;

/* What is printed on the key in the user's layout, for hints. */
KeyName key_label(Key key);

/* A name that is the same in every layout, for files; and back, or SDL_SCANCODE_UNKNOWN. */
const char *key_stored_name(Key key);
Key key_from_stored_name(const char *name);
