/* One frame as plain data. A game says what to show; the platform layer shows it, on a plain
 * surface or through a GPU.
 *
 * Callers work in their own units, which the list's `view` turns into the output's pixels. Items
 * outside `clip` are dropped as they are added. Items are drawn by `order`, then as added. */
#pragma once

#include "core/fixed.h"

#include <stdbool.h>
#include <stddef.h>

typedef uint32_t Colour; /* 0xAARRGGBB */
#define COLOUR_WHITE UINT32_C(0xffffffff)

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, width, height;
} Box;

typedef struct {
    int x, y, width, height;
} PixelBox;

static inline bool pixel_box_is_empty(PixelBox box) {
    return box.width <= 0 || box.height <= 0;
}

static inline PixelBox pixel_box_intersect(PixelBox a, PixelBox b) {
    int left = int_max(a.x, b.x);
    int top = int_max(a.y, b.y);
    return (PixelBox){left, top, int_min(a.x + a.width, b.x + b.width) - left,
                      int_min(a.y + a.height, b.y + b.height) - top};
}

/* For boxes that are not empty. */
static inline bool pixel_box_overlaps(PixelBox a, PixelBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* pixels = units * scale + origin */
typedef struct {
    float scale;
    Point origin;
} View;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Fills `width` x `height` opaque pixels, row by row, with one part of a picture. */
typedef void Painter(const void *context, int part, Colour *pixels, int width, int height);

typedef struct DrawList DrawList;

/* Draws what a layer shows, background and all, into a list whose view and clip are set for it. */
typedef void Composer(const void *recipe, DrawList *list);

typedef enum {
    DRAW_SPRITE,
    DRAW_BOX,
    DRAW_LINE,
    DRAW_RING,
    DRAW_TEXT,
    DRAW_PAINTING,
    DRAW_LAYER,
    DRAW_SPOTLIGHT
} DrawKind;

/* Everything here is in pixels. Unused bytes are zero, so that items can be compared whole. */
typedef struct {
    uint8_t kind, order;
    Colour colour;
    PixelBox clip; /* the list's, narrowed to what the item can reach */
    union {
        struct {
            PixelBox box;
            uint16_t id, frame;
            Angle rotation;
        } sprite;
        struct {
            PixelBox box;
            int corner_radius;
        } box;
        struct {
            Point from, to;
            float thickness;
        } line;
        struct {
            Point centre;
            float radius, thickness;
        } ring;
        struct {
            int x, y, size, max_width, align;
            size_t start; /* in the list's `text` */
        } text;
        struct {
            PixelBox box;
            int part;
            uint64_t key;
            Painter *paint;
            const void *context;
        } painting;
        struct {
            uint64_t key;
            PixelBox box;
            View view; /* with its pixels counted from the box's corner */
            Composer *compose;
            size_t start; /* of its recipe, in the list's `text` */
        } layer;
    };
} DrawItem;

struct DrawList {
    int width, height; /* of the output */
    Colour background;

    /* Set these freely: they apply to the items added next. */
    View view;
    PixelBox clip;
    uint8_t order;

    DrawItem *items;
    size_t count, capacity;
    char *text;
    size_t text_size, text_capacity;
};

/* Starts a frame, keeping the memory of the last. A new list is all zero. */
void draw_list_begin(DrawList *list, int width, int height, Colour background);
void draw_list_free(DrawList *list);

/* A square sprite, centred, turned to the nearest quarter turn, and multiplied by `tint`. */
void draw_sprite(DrawList *list, int id, int frame, Point centre, float size, Angle rotation,
                 Colour tint);
void draw_box(DrawList *list, Box box, float corner_radius, Colour colour);
void draw_line(DrawList *list, Point from, Point to, float thickness, Colour colour);

/* A circle's outline, which grows inwards from `radius`: as thick as that, it is a disc. */
void draw_ring(DrawList *list, Point centre, float radius, float thickness, Colour colour);

/* One line of UTF-8, with its middle at `at.y`. If `max_width` is not 0, longer text is made
 * smaller, and then cut, to fit. */
void draw_text(DrawList *list, const char *text, Point at, float size, Align align, float max_width,
               Colour colour);

/* A picture that is painted once at the output's resolution, and kept for as long as its key, part
 * and size stay in use. `context` must last until the frame is shown. */
void draw_painting(DrawList *list, Box box, uint64_t key, int part, Painter *paint,
                   const void *context);

/* Many items that seldom change, as one. The platform has them composed when it first meets the
 * key, and keeps the picture while it is shown. The recipe is copied. */
typedef struct {
    uint64_t key; /* the same only for layers that look the same */
    Composer *compose;
    const void *recipe;
    size_t recipe_size;
    bool is_spotlight; /* it fades away towards the circle that fits its box */
} Layer;

void draw_layer(DrawList *list, Box box, const Layer *layer);

/* The view that shows `width` x `height` units as large as they fit, in the middle of `area`. */
View view_fit(PixelBox area, float width, float height);
Point view_to_pixels(View view, Point units);
Point view_to_units(View view, Point pixels);

/* Boxes that share an edge in units share it in pixels. */
PixelBox view_box_to_pixels(View view, Box box);
