/* Input as plain events. Keys are scancodes: places on the keyboard, whatever is printed there. */
#pragma once

#include "core/draw_list.h"

#include <SDL_scancode.h>

typedef SDL_Scancode Key;

enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 2 /* or Command */, MODIFIER_ALT = 4 };

typedef enum { MOUSE_LEFT = 1, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* The left stick arrives as the first four. Held on a diagonal, it presses two of them. */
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
    EVENT_KEY_DOWN,    /* key, modifiers, repeat */
    EVENT_KEY_UP,      /* key, modifiers */
    EVENT_TEXT,        /* text: what was typed */
    EVENT_MOUSE_DOWN,  /* at, mouse_button, modifiers */
    EVENT_MOUSE_UP,    /* at, mouse_button, modifiers */
    EVENT_MOUSE_MOVE,  /* at, modifiers */
    EVENT_MOUSE_WHEEL, /* at, wheel, modifiers */
    EVENT_PAD_DOWN,    /* pad_button */
    EVENT_PAD_UP,      /* pad_button */
    EVENT_PAD_ADDED,
    EVENT_PAD_REMOVED, /* after an EVENT_PAD_UP for each button that it held */
    EVENT_FOCUS_LOST,
    EVENT_FILE_DROPPED, /* text: its path */
    EVENT_WAKE,         /* see platform_wake_after() */
    EVENT_QUIT,         /* the window was closed, or SIGTERM came: save now, as the run is over */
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
} Event;

typedef struct {
    char text[32];
} KeyName;

/* What is printed on the key in the user's layout, for hints. */
KeyName key_label(Key key);

/* A name that is the same in every layout, for files; and back, or SDL_SCANCODE_UNKNOWN. */
const char *key_stored_name(Key key);
Key key_from_stored_name(const char *name);
