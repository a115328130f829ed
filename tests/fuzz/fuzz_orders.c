#include "fuzz.h"
#include "game/orders.h"

#include <string.h>

static void require_sound(const Order *order, const Order *before, int seats) {
    require(order->ticks <= INT32_MAX, "the ticks are in range");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Input input = order->inputs[seat];
        require(input.steer <= DIR_NONE, "a seat steers some way or none");
        if (seat >= seats || order->ticks == 0)
            require(input_equals(input, steering(before->inputs[seat].steer)),
                    "what is not ordered is only held");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    for (int seats = 1; seats <= MAX_SEATS; seats++) {
        Order order = NO_ORDER;
        LineReader lines = line_reader_open((Text){(const char *)bytes, size});
        for (Text line; line_reader_next(&lines, &line);) {
            Order before = order;
            Buffer error = {0};
            if (order_parse(&order, line, seats, &error)) {
                require_sound(&order, &before, seats);
            } else {
                require(error.size > 0 && !strchr(error.bytes, '\033'),
                        "a refusal gives a safe reason");
                require(order.ticks == before.ticks, "a refusal changes nothing");
            }
            buffer_free(&error);
        }
    }
    return 0;
}
