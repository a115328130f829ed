/* The lists are walked together, and each item that is not matched in the other is damage. Matched
 * items keep their order, so every pixel outside the damage is drawn the same from both. A missed
 * match costs only time. */
#include "damage.h"

#include "pictures.h"

#include <string.h>

enum {
    LOOK_AHEAD = 24,     /* the longest run of added or removed items that is recognised */
    MOST_CHANGES = 1000, /* beyond this, comparing costs more than it saves */
};

typedef struct {
    const DrawList *list;
    const DrawItem *next, *end;
} Cursor;

Damage damage_everything(const DrawList *list) {
    return (Damage){{{0, 0, list->width, list->height}}, 1};
}

static PixelBox enclosing(PixelBox a, PixelBox b) {
    int left = int_min(a.x, b.x);
    int top = int_min(a.y, b.y);
    return (PixelBox){left, top, int_max(a.x + a.width, b.x + b.width) - left,
                      int_max(a.y + a.height, b.y + b.height) - top};
}

static int64_t area_of(PixelBox box) {
    return (int64_t)box.width * box.height;
}

/* The box that a new one must be merged with, or -1. */
static int partner_of(const Damage *damage, PixelBox box) {
    for (int i = 0; i < damage->count; i++)
        if (pixel_box_overlaps(damage->boxes[i], box))
            return i;
    if (damage->count < DAMAGE_MOST_BOXES)
        return -1;
    int best = 0;
    int64_t least_growth = INT64_MAX;
    for (int i = 0; i < damage->count; i++) {
        int64_t growth = area_of(enclosing(damage->boxes[i], box)) - area_of(damage->boxes[i]);
        if (growth < least_growth) {
            least_growth = growth;
            best = i;
        }
    }
    return best;
}

static void add_box(Damage *damage, PixelBox box) {
    for (int partner; (partner = partner_of(damage, box)) >= 0;) {
        box = enclosing(box, damage->boxes[partner]);
        damage->boxes[partner] = damage->boxes[--damage->count];
    }
    damage->boxes[damage->count++] = box;
}

static void take_as_damage(Damage *damage, Art *art, Cursor *cursor) {
    const DrawList *list = cursor->list;
    const DrawItem *item = cursor->next++;
    PixelBox box = pixel_box_intersect(item->clip, (PixelBox){0, 0, list->width, list->height});
    if (item->kind == DRAW_TEXT)
        box = pixel_box_intersect(box, art_place(art, list, item).box);
    if (!pixel_box_is_empty(box))
        add_box(damage, box);
}

static inline bool same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

/* A place in the list's text, and a painter's context, come last and do not count. */
static inline bool same_item(const DrawList *list_a, const DrawItem *a, const DrawList *list_b,
                             const DrawItem *b) {
    _Static_assert(offsetof(DrawItem, text.start) <= offsetof(DrawItem, painting.context), "");
    _Static_assert(offsetof(DrawItem, layer.compose) == offsetof(DrawItem, painting.context), "");
    if (a->kind != DRAW_TEXT)
        return same_bytes(a, b, offsetof(DrawItem, painting.context));
    return same_bytes(a, b, offsetof(DrawItem, text.start)) &&
           strcmp(list_a->text + a->text.start, list_b->text + b->text.start) == 0;
}

/* How many of `a`'s items come before the one that `b` is at; 0 if it is not among the next few. */
static int extra_items(const Cursor *a, const Cursor *b) {
    for (int skipped = 1; skipped <= LOOK_AHEAD && skipped < a->end - a->next; skipped++)
        if (a->next[skipped].clip.x == b->next->clip.x &&
            same_item(a->list, a->next + skipped, b->list, b->next))
            return skipped;
    return 0;
}

static Cursor cursor_of(const DrawList *list) {
    return (Cursor){list, list->items, list->count ? list->items + list->count : list->items};
}

Damage damage_between(Art *art, const DrawList *before, const DrawList *after) {
    if (before->width != after->width || before->height != after->height ||
        before->background != after->background)
        return damage_everything(after);
    Damage damage;
    damage.count = 0;
    Cursor old = cursor_of(before);
    Cursor new = cursor_of(after);
    for (int changes = 0; changes < MOST_CHANGES; changes++) {
        while (old.next != old.end && new.next != new.end &&
               same_item(before, old.next, after, new.next)) {
            old.next++;
            new.next++;
        }
        int removed = old.next != old.end;
        int added = new.next != new.end;
        if (!removed && !added)
            return damage;
        if (removed && added) {
            removed = extra_items(&old, &new);
            added = removed ? 0 : extra_items(&new, &old);
            if (!removed && !added)
                removed = added = 1;
        }
        while (removed--)
            take_as_damage(&damage, art, &old);
        while (added--)
            take_as_damage(&damage, art, &new);
    }
    return damage_everything(after);
}
