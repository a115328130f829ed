/* The side of Art that the renderers use. */
#pragma once

#include "picture_cache.h"
#include "platform/art.h"
#include "shape.h"

typedef struct {
    Picture *picture;
    PixelBox box; /* where all of it would go, unclipped */
} PlacedPicture;

static inline bool item_is_picture(const DrawItem *item) {
    return item->kind != DRAW_BOX && item->kind != DRAW_LINE && item->kind != DRAW_RING;
}

static inline bool kind_is_opaque(int kind) {
    return kind == DRAW_PAINTING || kind == DRAW_LAYER;
}

/* For an item that is a picture. The picture lasts until art_finish_frame(). */
PlacedPicture art_place(Art *art, const DrawList *list, const DrawItem *item);

/* A small shape as a white picture, to be tinted with its colour. It lies within a 64th of a
 * pixel of its place. */
enum { STAMP_MOST_REACH = 48 };
PlacedPicture art_stamp(Art *art, const Shape *shape);

/* Drops what is not in `list`, once enough of that has built up. */
void art_finish_frame(Art *art, const DrawList *list);

/* This list's pictures are never dropped, so it can be drawn again without its painters. */
void art_keep(Art *art, const DrawList *list);

void art_drop_textures(Art *art);
