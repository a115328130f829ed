#include "selection.h"

#include "core/memory.h"

#include <stdlib.h>

enum { STRIPS = 32 };
_Static_assert(DAMAGE_MOST_BOXES <= 32, "a DamageSet has a bit for each");

/* The boxes that begin by, and that end from, each strip of one axis. With the other axis it rules
 * out nearly every box that an item does not touch. */
typedef struct {
    DamageSet begun[STRIPS], unended[STRIPS];
    int shift; /* from a pixel to its strip */
} Axis;

static int strip_of(const Axis *axis, int pixel) {
    return int_clamp(pixel >> axis->shift, 0, STRIPS - 1);
}

static void index_axis(Axis *axis, const Damage *damage, int length, bool is_down) {
    *axis = (Axis){0};
    while (length >> axis->shift > STRIPS)
        axis->shift++;
    for (int i = 0; i < damage->count; i++) {
        PixelBox box = damage->boxes[i];
        axis->begun[strip_of(axis, is_down ? box.y : box.x)] |= 1U << i;
        axis->unended[strip_of(axis, is_down ? box.y + box.height : box.x + box.width)] |= 1U << i;
    }
    for (int strip = 1; strip < STRIPS; strip++) {
        axis->begun[strip] |= axis->begun[strip - 1];
        axis->unended[STRIPS - 1 - strip] |= axis->unended[STRIPS - strip];
    }
}

static inline DamageSet near_span(const Axis *axis, int start, int length) {
    return axis->begun[strip_of(axis, start + length)] & axis->unended[strip_of(axis, start)];
}

static inline DamageSet touched_by(const Damage *damage, const Axis axes[2], PixelBox box) {
    DamageSet set = near_span(&axes[0], box.x, box.width) & near_span(&axes[1], box.y, box.height);
    for (DamageSet rest = set; rest; rest &= rest - 1)
        if (!pixel_box_overlaps(damage->boxes[__builtin_ctz(rest)], box))
            set &= ~(rest & -rest);
    return set;
}

/* A counting sort, which keeps equals as they were added. */
void selection_make(Selection *selection, const DrawList *list, const Damage *damage) {
    selection->indices = memory_reserve(selection->indices, &selection->capacity,
                                        3 * list->count + 1, sizeof(uint32_t));
    uint32_t *unsorted = selection->indices + list->count;
    selection->touched = unsorted + list->count;
    Axis axes[2];
    index_axis(&axes[0], damage, list->width, false);
    index_axis(&axes[1], damage, list->height, true);
    uint32_t starts[UINT8_MAX + 2] = {0};
    size_t count = 0;
    int last_order = 0;
    for (size_t i = 0; i < list->count; i++) {
        selection->touched[i] = touched_by(damage, axes, list->items[i].clip);
        if (selection->touched[i]) {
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
