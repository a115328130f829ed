/* The items that touch some damage, in the order to draw them. Starts as all zero, and is reused.
 */
#pragma once

#include "damage.h"

typedef struct {
    uint32_t *indices; /* into the list's items */
    size_t count, capacity;
} Selection;

void selection_make(Selection *selection, const DrawList *list, const Damage *damage);
void selection_free(Selection *selection);
