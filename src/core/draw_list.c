#include "core/draw_list.h"

#include "core/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Rounds. What is far off any screen is held where sums of pixels cannot overflow. */
static inline int to_pixel(float value) {
    const float far = 1 << 24;
    float raised = fabsf(value) < far ? value + 0.5F : copysignf(far, value);
    int whole = (int)raised;
    return whole - (raised < (float)whole);
}

View view_fit(PixelBox area, float width, float height) {
    float scale = fminf((float)area.width / width, (float)area.height / height);
    return (View){scale,
                  {(float)area.x + floorf(((float)area.width - width * scale) / 2),
                   (float)area.y + floorf(((float)area.height - height * scale) / 2)}};
}

Point view_to_pixels(View view, Point units) {
    return (Point){units.x * view.scale + view.origin.x, units.y * view.scale + view.origin.y};
}

Point view_to_units(View view, Point pixels) {
    return (Point){(pixels.x - view.origin.x) / view.scale,
                   (pixels.y - view.origin.y) / view.scale};
}

PixelBox view_box_to_pixels(View view, Box box) {
    /* The origin is rounded apart, so that a box keeps its size while the view scrolls. */
    int left = to_pixel(box.x * view.scale);
    int top = to_pixel(box.y * view.scale);
    return (PixelBox){left + to_pixel(view.origin.x), top + to_pixel(view.origin.y),
                      to_pixel((box.x + box.width) * view.scale) - left,
                      to_pixel((box.y + box.height) * view.scale) - top};
}

void draw_list_begin(DrawList *list, int width, int height, Colour background) {
    list->width = width;
    list->height = height;
    list->background = background;
    list->view = (View){.scale = 1};
    list->clip = (PixelBox){0, 0, width, height};
    list->order = 0;
    list->count = 0;
    list->text_size = 0;
}

void draw_list_free(DrawList *list) {
    free(list->items);
    free(list->text);
    *list = (DrawList){0};
}

/* Returns a blank item, or NULL if nothing inside `bounds` could be seen. */
static inline DrawItem *add_item(DrawList *list, DrawKind kind, Colour colour, PixelBox bounds) {
    PixelBox clip = pixel_box_intersect(list->clip, bounds);
    if (pixel_box_is_empty(clip))
        return NULL;
    if (list->count == list->capacity)
        list->items =
            memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(DrawItem));
    DrawItem *item = memset(&list->items[list->count++], 0, sizeof(DrawItem));
    item->kind = (uint8_t)kind;
    item->order = list->order;
    item->colour = colour;
    item->clip = clip;
    return item;
}

static PixelBox bounds_of(Point a, Point b, float margin) {
    return (PixelBox){
        to_pixel(fminf(a.x, b.x) - margin) - 1, to_pixel(fminf(a.y, b.y) - margin) - 1,
        to_pixel(fabsf(a.x - b.x) + 2 * margin) + 3, to_pixel(fabsf(a.y - b.y) + 2 * margin) + 3};
}

void draw_sprite(DrawList *list, int id, int frame, Point centre, float size, Angle rotation,
                 Colour tint) {
    View view = list->view;
    int side = to_pixel(size * view.scale);
    PixelBox box = {to_pixel((centre.x - size / 2) * view.scale) + to_pixel(view.origin.x),
                    to_pixel((centre.y - size / 2) * view.scale) + to_pixel(view.origin.y), side,
                    side};
    DrawItem *item = add_item(list, DRAW_SPRITE, tint, box);
    if (!item)
        return;
    item->sprite.box = box;
    item->sprite.id = (uint16_t)id;
    item->sprite.frame = (uint16_t)frame;
    item->sprite.rotation = (Angle)((rotation + ANGLE_QUARTER / 2) & -ANGLE_QUARTER);
}

void draw_box(DrawList *list, Box box, float corner_radius, Colour colour) {
    PixelBox pixels = view_box_to_pixels(list->view, box);
    DrawItem *item = add_item(list, DRAW_BOX, colour, pixels);
    if (!item)
        return;
    item->box.box = pixels;
    item->box.corner_radius = to_pixel(corner_radius * list->view.scale);
}

void draw_line(DrawList *list, Point from, Point to, float thickness, Colour colour) {
    from = view_to_pixels(list->view, from);
    to = view_to_pixels(list->view, to);
    thickness *= list->view.scale;
    DrawItem *item = add_item(list, DRAW_LINE, colour, bounds_of(from, to, thickness / 2));
    if (!item)
        return;
    item->line.from = from;
    item->line.to = to;
    item->line.thickness = thickness;
}

void draw_ring(DrawList *list, Point centre, float radius, float thickness, Colour colour) {
    centre = view_to_pixels(list->view, centre);
    radius *= list->view.scale;
    DrawItem *item = add_item(list, DRAW_RING, colour, bounds_of(centre, centre, radius));
    if (!item)
        return;
    item->ring.centre = centre;
    item->ring.radius = radius;
    item->ring.thickness = thickness * list->view.scale;
}

/* Returns where the copy starts. */
static size_t keep_bytes(DrawList *list, const void *bytes, size_t size, size_t alignment) {
    size_t start = (list->text_size + alignment - 1) / alignment * alignment;
    list->text_size = start + size;
    if (list->text_size > list->text_capacity)
        list->text = memory_reserve(list->text, &list->text_capacity, list->text_size, 1);
    memcpy(list->text + start, bytes, size);
    return start;
}

void draw_text(DrawList *list, const char *text, Point at, float size, Align align, float max_width,
               Colour colour) {
    PixelBox anchor = view_box_to_pixels(list->view, (Box){at.x, at.y, 0, 0});
    int pixels = to_pixel(size * list->view.scale);
    PixelBox row = {list->clip.x, anchor.y - pixels, list->clip.width, 2 * pixels};
    DrawItem *item = *text ? add_item(list, DRAW_TEXT, colour, row) : NULL;
    if (!item)
        return;
    item->text.x = anchor.x;
    item->text.y = anchor.y;
    item->text.size = pixels;
    item->text.max_width = to_pixel(max_width * list->view.scale);
    item->text.align = (int)align;
    item->text.start = keep_bytes(list, text, strlen(text) + 1, 1);
}

void draw_painting(DrawList *list, Box box, uint64_t key, int part, Painter *paint,
                   const void *context) {
    PixelBox pixels = view_box_to_pixels(list->view, box);
    DrawItem *item = add_item(list, DRAW_PAINTING, COLOUR_WHITE, pixels);
    if (!item)
        return;
    item->painting.box = pixels;
    item->painting.key = key;
    item->painting.part = part;
    item->painting.paint = paint;
    item->painting.context = context;
}

void draw_layer(DrawList *list, Box box, const Layer *layer) {
    PixelBox pixels = view_box_to_pixels(list->view, box);
    DrawItem *item =
        add_item(list, layer->is_spotlight ? DRAW_SPOTLIGHT : DRAW_LAYER, COLOUR_WHITE, pixels);
    if (!item)
        return;
    float scale = list->view.scale;
    item->layer.key = layer->key;
    item->layer.box = pixels;
    item->layer.view =
        (View){scale, {(float)-to_pixel(box.x * scale), (float)-to_pixel(box.y * scale)}};
    item->layer.compose = layer->compose;
    item->layer.start = keep_bytes(list, layer->recipe, layer->recipe_size, sizeof(uint64_t));
}
