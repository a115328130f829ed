#include "json.h"

#include "output.h"

#include <math.h>

void string_print(const char *string) {
    Buffer json = {0};
    if (string)
        buffer_append_json(&json, text_of(string));
    else
        buffer_append(&json, text_of("null"));
    results_print(&json);
}

static double pixels_of(Fixed length) {
    return (double)lround(length * 1000.0 / FIXED_ONE) / 1000;
}

void position_print(Vec2 position) {
    printf("[%.8g,%.8g]", pixels_of(position.x), pixels_of(position.y));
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
