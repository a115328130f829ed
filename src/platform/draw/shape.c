#include "shape.h"

#include <math.h>

/* What is thinner than a pixel is drawn a pixel thick, and fainter. */
static Colour faded(Colour colour, float thickness) {
    float opacity = fminf(fmaxf(thickness, 0), 1);
    return (Colour)((float)(colour >> 24) * opacity) << 24 | (colour & 0xffffff);
}

static Shape box_shape(const DrawItem *item) {
    PixelBox box = item->box.box;
    Point half = {(float)box.width / 2, (float)box.height / 2};
    float radius = fminf((float)item->box.corner_radius, fminf(half.x, half.y));
    return (Shape){.centre = {(float)box.x + half.x, (float)box.y + half.y},
                   .axis = {1, 0},
                   .half_size = {half.x - radius, half.y - radius},
                   .radius = radius,
                   .colour = item->colour};
}

static Shape line_shape(const DrawItem *item) {
    Point from = item->line.from;
    Point span = {item->line.to.x - from.x, item->line.to.y - from.y};
    float length = sqrtf(span.x * span.x + span.y * span.y);
    return (Shape){.centre = {from.x + span.x / 2, from.y + span.y / 2},
                   .axis = length > 0 ? (Point){span.x / length, span.y / length} : (Point){1, 0},
                   .half_size = {length / 2, 0},
                   .radius = fmaxf(item->line.thickness, 1) / 2,
                   .colour = faded(item->colour, item->line.thickness)};
}

static Shape ring_shape(const DrawItem *item) {
    float radius = item->ring.radius;
    float hole = radius - fmaxf(item->ring.thickness, 1);
    bool solid = hole < 0.5F;
    return (Shape){.centre = item->ring.centre,
                   .axis = {1, 0},
                   .radius = fmaxf(radius, 0.5F),
                   .hole = solid ? 0 : hole,
                   .colour = faded(item->colour, solid ? 2 * radius : item->ring.thickness)};
}

Shape shape_of(const DrawItem *item) {
    return item->kind == DRAW_BOX    ? box_shape(item)
           : item->kind == DRAW_LINE ? line_shape(item)
                                     : ring_shape(item);
}

Point shape_reach(const Shape *shape) {
    Point axis = {fabsf(shape->axis.x), fabsf(shape->axis.y)}, half = shape->half_size;
    return (Point){half.x * axis.x + half.y * axis.y + shape->radius,
                   half.x * axis.y + half.y * axis.x + shape->radius};
}
