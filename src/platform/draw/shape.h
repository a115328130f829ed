/* Boxes, lines and rings are one thing to both renderers: a rectangle at any angle, grown all round
 * by a radius, and perhaps hollow. Each edge fades over one pixel. */
#pragma once

#include "core/draw_list.h"

typedef struct {
    Point centre;
    Point axis;      /* the direction of its length */
    Point half_size; /* along the axis, and across it */
    float radius;
    float hole; /* the radius of its hollow, or 0 */
    Colour colour;
} Shape;

/* For a box with round corners, a line or a ring. */
Shape shape_of(const DrawItem *item);

/* From its centre to the sides of a box that holds it. */
Point shape_reach(const Shape *shape);

static inline bool item_is_plain_box(const DrawItem *item) {
    return item->kind == DRAW_BOX && item->box.corner_radius <= 0;
}
