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

/* To a thousandth of a pixel, with no trailing zeros. It is most of a state, and printf is slow at
 * fractions. */
static void pixels_print(Fixed length) {
    long long thousandths = llround(length * 1000.0 / FIXED_ONE);
    printf(thousandths < 0 ? "-%lld" : "%lld", llabs(thousandths) / 1000);
    if (thousandths % 1000)
        putchar('.');
    for (long long rest = llabs(thousandths) % 1000; rest; rest = rest % 100 * 10)
        putchar((int)('0' + rest / 100));
}

void position_print(Vec2 position) {
    putchar('[');
    pixels_print(position.x);
    putchar(',');
    pixels_print(position.y);
    putchar(']');
}

void cell_print(Cell cell) {
    printf("[%d,%d]", cell.column, cell.row);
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
