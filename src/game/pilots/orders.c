#include "game/orders.h"

#include "game/pilot.h"

static bool is_gap(char letter) {
    return letter == ' ' || letter == '\t';
}

/* Takes a last word that begins as a number does off the line. */
static bool take_ticks(Text *line, uint32_t *ticks) {
    size_t start = line->size;
    while (start > 0 && !is_gap(line->start[start - 1]))
        start--;
    char first = line->start[start];
    uint64_t number = 1;
    if (start > 0 && ((first >= '0' && first <= '9') || first == '-')) {
        if (!text_to_number((Text){line->start + start, line->size - start}, 1, INT32_MAX, &number))
            return false;
        *line = text_trim((Text){line->start, start});
    }
    *ticks = (uint32_t)number;
    return true;
}

static bool press_all(Input *input, Text actions) {
    if (actions.size == 0 || actions.start[actions.size - 1] == '+')
        return false;
    for (Text action; text_take(&actions, '+', &action);)
        if (!input_press(input, action))
            return false;
    return true;
}

/* Appends what is wrong, if anything is. */
static void read_order(Order *order, Text line, int seats, Buffer *fault) {
    if (!take_ticks(&line, &order->ticks)) {
        buffer_printf(fault, "the ticks must be a whole number from 1 to %d", INT32_MAX);
        return;
    }
    int seat = 0;
    for (Text actions; seat < seats && text_take(&line, ',', &actions); seat++) {
        if (!press_all(&order->inputs[seat], actions)) {
            buffer_printf(fault, "expected ACTION [TICKS], where the action is " INPUT_ACTIONS);
            return;
        }
    }
    if (seat < seats || line.size)
        buffer_printf(fault, "expected an action for %d %s", seats,
                      seats == 1 ? "seat" : "seats, with commas between");
}

bool order_parse(Order *order, Text line, int seats, Buffer *error) {
    if (line.size > ORDER_MAX_BYTES) {
        buffer_printf(error, "a line may have at most %d bytes", ORDER_MAX_BYTES);
        return false;
    }
    Order next = {0};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        next.inputs[seat] = steering(order->inputs[seat].steer);
    line = text_trim(line);
    Buffer fault = {0};
    if (line.size)
        read_order(&next, line, seats, &fault);
    if (fault.size == 0) {
        *order = next;
        return true;
    }
    buffer_append(error, text_of("'"));
    buffer_append_printable(error, line);
    buffer_printf(error, "': %s", fault.bytes);
    buffer_free(&fault);
    return false;
}
