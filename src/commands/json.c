#include "json.h"

#include "output.h"

#include <math.h>
#include <stdlib.h>

void string_print(const char *string) {
    Buffer json = {0};
    if (string)
        buffer_append_json(&json, text_of(string));
    else
        buffer_append(&json, text_of("null"));
    results_print(&json);
}

/* Each of these writes backwards from `at`, and returns where it got to. Pairs of numbers are most
 * of a state, and printf would be most of its cost. */
static char *put_whole(char *at, long long number, bool is_negative) {
    do
        *--at = (char)('0' + llabs(number % 10));
    while (number /= 10);
    if (is_negative)
        *--at = '-';
    return at;
}

/* With no trailing zeros. */
static char *put_thousandths(char *at, long long thousandths) {
    const char *end = at;
    long long rest = llabs(thousandths);
    for (int place = 0; place < 3; place++, rest /= 10)
        if (rest % 10 || at != end)
            *--at = (char)('0' + rest % 10);
    if (at != end)
        *--at = '.';
    return put_whole(at, rest, thousandths < 0);
}

static void pair_print(long long first_thousandths, long long second_thousandths) {
    char bytes[64], *end = bytes + sizeof bytes, *at = end;
    *--at = ']';
    at = put_thousandths(at, second_thousandths);
    *--at = ',';
    at = put_thousandths(at, first_thousandths);
    *--at = '[';
    fwrite(at, 1, (size_t)(end - at), stdout);
}

void position_print(Vec2 position) {
    pair_print(llround(position.x * 1000.0 / FIXED_ONE), llround(position.y * 1000.0 / FIXED_ONE));
}

void cell_print(Cell cell) {
    pair_print(cell.column * 1000LL, cell.row * 1000LL);
}

void cells_print(const Cell *cells, int count) {
    putchar('[');
    for (int printed = 0; printed < count;) {
        comma_print(&printed);
        cell_print(*cells++);
    }
    putchar(']');
}

void comma_print(int *count) {
    if ((*count)++)
        putchar(',');
}
