/* What another program tells its seats to do, a line at a time: `ACTION [TICKS]`, such as `left 8`.
 * A plus joins the actions of one seat, and a comma parts the seats: `up+blow,none 2`. As in a
 * script, a direction is held until another is given, and `blow` and `dig` are one tick's press. */
#pragma once

#include "game/options.h"

enum { ORDER_MAX_BYTES = 200 };

typedef struct {
    Input inputs[MAX_SEATS]; /* for its first tick */
    uint32_t ticks;          /* 0 for an empty line */
} Order;

/* Replaces the order before it, which at first is NO_ORDER. On failure that stays as it was, and
 * the reason is appended to `error`. */
bool order_parse(Order *order, Text line, int seats, Buffer *error);
#define NO_ORDER ((Order){{NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT}, 0})
