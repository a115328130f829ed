/* Turns fingers into keys and clicks, as the program's TouchControls say, and draws the buttons. */
#pragma once

#include "platform/platform.h"

#include <SDL.h>

enum { TOUCH_MOST_FINGERS = 4, TOUCH_BUTTONS = 1 + TOUCH_MOST_ACTIONS };

/* Places are in the window's points, in which a fingertip is much the same size everywhere. */
typedef struct {
    bool is_down;
    SDL_FingerID id;
    TouchUse use; /* when it came down */
    Key key;      /* of the button that it holds, if it came down on one */
    Point at;
    Point anchor; /* from which its next move is measured */
    bool has_moved;
    bool is_spent; /* it does nothing more until it is lifted */
} Finger;

typedef struct {
    bool in_use;
    TouchControls offered;
    Point size;    /* of the window, as last drawn */
    float density; /* pixels to a point */
    Finger fingers[TOUCH_MOST_FINGERS];
    Key way;       /* held by the last swipe */
    Point heading; /* the same, as a step */
} Touch;

void touch_handle(Touch *touch, const SDL_TouchFingerEvent *event, const Program *program);

/* Lets go of the steering once the program has stopped offering it. */
void touch_tend(Touch *touch, const Program *program);

/* Call it for every frame, last. */
void touch_draw(Touch *touch, DrawList *list, float density);
