/* Allocation that cannot fail: every input has a limit, so with no memory left the program ends. */
#pragma once

#include <stddef.h>

/* Zeroed room for `count` items. Release it with free(). */
void *memory_allocate(size_t count, size_t item_size);

/* Returns `items`, moved if need be, with room for at least `needed`. Growth doubles. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
