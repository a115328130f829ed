#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void *or_exit(void *memory) {
    if (!memory) {
        fputs("error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_allocate(size_t count, size_t item_size) {
    return or_exit(calloc(count ? count : 1, item_size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed <= *capacity)
        return items;
    *capacity = needed > *capacity * 2 ? needed : *capacity * 2;
    return or_exit(realloc(items, *capacity * item_size));
}
