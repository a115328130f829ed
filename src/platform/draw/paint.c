#include "paint.h"

#include "pictures.h"

enum { MOST_BARE_BOXES = 2 * DAMAGE_MOST_BOXES };

/* What no painting covers. Filling the rest too would double the cost of a scrolling frame. */
typedef struct {
    PixelBox boxes[MOST_BARE_BOXES];
    int count;
} Bare;

static void cover(Bare *bare, PixelBox opaque) {
    for (int i = bare->count - 1; i >= 0 && bare->count + 3 <= MOST_BARE_BOXES; i--) {
        PixelBox box = bare->boxes[i];
        PixelBox cut = pixel_box_intersect(box, opaque);
        if (pixel_box_is_empty(cut))
            continue;
        int right = cut.x + cut.width;
        int bottom = cut.y + cut.height;
        const PixelBox around[] = {
            {box.x, box.y, box.width, cut.y - box.y},
            {box.x, bottom, box.width, box.y + box.height - bottom},
            {box.x, cut.y, cut.x - box.x, cut.height},
            {right, cut.y, box.x + box.width - right, cut.height},
        };
        bare->boxes[i] = bare->boxes[--bare->count];
        for (int side = 0; side < COUNT_OF(around); side++)
            if (!pixel_box_is_empty(around[side]))
                bare->boxes[bare->count++] = around[side];
    }
}

static void paint_background(Canvas canvas, const DrawList *list, const Damage *damage,
                             const Selection *selection) {
    Bare bare;
    for (bare.count = 0; bare.count < damage->count; bare.count++)
        bare.boxes[bare.count] = damage->boxes[bare.count];
    for (size_t i = 0; i < selection->count; i++) {
        const DrawItem *item = &list->items[selection->indices[i]];
        if (kind_is_opaque(item->kind))
            cover(&bare, item->clip);
    }
    for (int i = 0; i < bare.count; i++)
        canvas_fill(canvas, bare.boxes[i], list->background | UINT32_C(0xff000000));
}

/* What is painted of an item. It has a picture, or else a shape or a plain box. */
typedef struct {
    PlacedPicture placed;
    Shape shape;
    Colour colour;
} Paint;

/* Working out a small shape's edge costs several times as much as blending it. */
static Paint paint_of(Art *art, const DrawList *list, const DrawItem *item) {
    Paint paint = {.colour = item->colour};
    if (item_is_picture(item)) {
        paint.placed = art_place(art, list, item);
    } else if (!item_is_plain_box(item)) {
        paint.shape = shape_of(item);
        paint.colour = paint.shape.colour;
        Point reach = shape_reach(&paint.shape);
        if (reach.x < STAMP_MOST_REACH && reach.y < STAMP_MOST_REACH)
            paint.placed = art_stamp(art, &paint.shape);
    }
    return paint;
}

static void paint_item(Canvas canvas, const DrawItem *item, const Paint *paint, PixelBox area) {
    const PlacedPicture *placed = &paint->placed;
    if (placed->picture)
        area = pixel_box_intersect(area, placed->box);
    if (pixel_box_is_empty(area))
        return;
    if (kind_is_opaque(item->kind))
        canvas_copy(canvas, area, &placed->picture->image, placed->box);
    else if (placed->picture)
        canvas_blend(canvas, area, &placed->picture->image, placed->box, paint->colour);
    else if (item_is_plain_box(item))
        canvas_fill(canvas, area, paint->colour);
    else
        canvas_shape(canvas, area, &paint->shape);
}

void paint_list(Canvas canvas, Art *art, const DrawList *list, const Damage *damage,
                Selection *selection) {
    selection_make(selection, list, damage);
    paint_background(canvas, list, damage, selection);
    for (size_t i = 0; i < selection->count; i++) {
        const DrawItem *item = &list->items[selection->indices[i]];
        Paint paint = paint_of(art, list, item);
        for (DamageSet rest = selection->touched[selection->indices[i]]; rest; rest &= rest - 1)
            paint_item(canvas, item, &paint,
                       pixel_box_intersect(item->clip, damage->boxes[__builtin_ctz(rest)]));
    }
}
