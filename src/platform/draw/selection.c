#include "selection.h"

#include "core/memory.h"

#include <stdlib.h>

static bool touches(const Damage *damage, PixelBox box) {
    for (int i = 0; i < damage->count; i++)
        if (pixel_box_overlaps(damage->boxes[i], box))
            return true;
    return false;
}

/* A counting sort, which keeps equals as they were added. */
void selection_make(Selection *selection, const DrawList *list, const Damage *damage) {
    selection->indices = memory_reserve(selection->indices, &selection->capacity,
                                        2 * list->count + 1, sizeof(uint32_t));
    uint32_t *unsorted = selection->indices + list->count;
    uint32_t starts[UINT8_MAX + 2] = {0};
    size_t count = 0;
    int last_order = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (touches(damage, list->items[i].clip)) {
            unsorted[count++] = (uint32_t)i;
            starts[list->items[i].order + 1]++;
            last_order = int_max(last_order, list->items[i].order);
        }
    }
    for (int order = 1; order <= last_order; order++)
        starts[order] += starts[order - 1];
    for (size_t i = 0; i < count; i++)
        selection->indices[starts[list->items[unsorted[i]].order]++] = unsorted[i];
    selection->count = count;
}

void selection_free(Selection *selection) {
    free(selection->indices);
    *selection = (Selection){0};
}
