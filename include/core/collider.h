/* What an actor hits with: a box or a circle, centred on its position. Touching counts as a hit. */
#pragma once

#include "core/vec2.h"

#include <stdbool.h>

/* Both shapes are one thing: a box of this half size, grown all round by the radius. That makes
 * the three pairings one test. */
typedef struct {
    Vec2 half_size;
    Fixed radius;
} Collider;

static inline Collider collider_aabb(Fixed width, Fixed height) {
    return (Collider){.half_size = {width / 2, height / 2}};
}

static inline Collider collider_circle(Fixed radius) {
    return (Collider){.radius = radius};
}

/* Whether a and b touch when their centres are `offset` apart. */
static inline bool collider_touches(const Collider *a, const Collider *b, Vec2 offset) {
    Fixed reach = a->radius + b->radius;
    Fixed gap_x = fixed_abs(offset.x) - a->half_size.x - b->half_size.x;
    if (gap_x > reach)
        return false;
    Fixed gap_y = fixed_abs(offset.y) - a->half_size.y - b->half_size.y;
    Vec2 gap = {int_max(gap_x, 0), int_max(gap_y, 0)};
    return vec2_length_squared(gap) <= fixed_squared(reach);
}
