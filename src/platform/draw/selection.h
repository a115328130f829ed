/* The items that touch some damage, in the order to draw them. Starts as all zero, and is reused.
 */
#pragma once

#include "damage.h"

/* A bit for each box of a Damage. */
typedef uint32_t DamageSet;

typedef struct {
    uint32_t *indices;  /* into the list's items */
    DamageSet *touched; /* by each of those items, in the list's order */
    size_t count, capacity;
} Selection;

void selection_make(Selection *selection, const DrawList *list, const Damage *damage);
void selection_free(Selection *selection);
