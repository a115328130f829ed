#include "core/natural_order.h"

#include <stdbool.h>
#include <string.h>

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* A full stop comes first, so that "reef.txt" is before "reef 2.txt". */
static int rank_of(char c) {
    int code = (unsigned char)c;
    return c == '\0' ? 0 : c == '.' ? 1 : 2 + (c >= 'A' && c <= 'Z' ? code - 'A' + 'a' : code);
}

/* Steps over leading zeros, and counts the digits that follow. */
static size_t find_digits(const char **name) {
    *name += strspn(*name, "0");
    return strspn(*name, "0123456789");
}

static int take_numbers(const char **a, const char **b) {
    size_t a_size = find_digits(a);
    size_t b_size = find_digits(b);
    int order = a_size == b_size ? memcmp(*a, *b, a_size) : a_size < b_size ? -1 : 1;
    *a += a_size;
    *b += b_size;
    return order;
}

int natural_compare(const char *a, const char *b) {
    int order = 0;
    for (const char *left = a, *right = b; !order && (*left || *right);)
        order = is_digit(*left) && is_digit(*right) ? take_numbers(&left, &right)
                                                    : rank_of(*left++) - rank_of(*right++);
    return order ? order : strcmp(a, b);
}
