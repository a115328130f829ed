/* What fingers do on a touch screen. A program sees only the keys and clicks that they stand for.
 */
#pragma once

#include "platform/input.h"

typedef enum {
    TOUCH_TAPS,   /* a tap clicks; a drag up or down is the wheel; a swipe aside is an arrow key */
    TOUCH_POINTS, /* a finger is the mouse, with its left button down */
    TOUCH_STEERS, /* a swipe or a drag holds one of `ways` down, until the next one */
} TouchUse;

typedef struct {
    const char *label; /* a constant; NULL for no button */
    Key key;
} TouchButton;

enum { TOUCH_MOST_ACTIONS = 3 };

typedef struct {
    TouchUse use;
    struct {
        Key up, left, down, right;
    } ways;
    TouchButton corner;                      /* small, at the bottom left */
    TouchButton actions[TOUCH_MOST_ACTIONS]; /* at the bottom right, the first nearest the thumb */
} TouchControls;
