/* Points and vectors in fixed point. x grows to the right and y downwards. */
#pragma once

#include "core/fixed.h"

typedef struct {
    Fixed x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, Fixed factor) {
    return (Vec2){fixed_mul(v.x, factor), fixed_mul(v.y, factor)};
}

static inline Fixed vec2_dot(Vec2 a, Vec2 b) {
    return fixed_mul(a.x, b.x) + fixed_mul(a.y, b.y);
}

/* The length squared, in raw units: compare it with another, or with fixed_squared(). */
static inline int64_t vec2_length_squared(Vec2 v) {
    return (int64_t)v.x * v.x + (int64_t)v.y * v.y;
}

static inline int64_t fixed_squared(Fixed length) {
    return (int64_t)length * length;
}

Fixed vec2_length(Vec2 v);
Vec2 vec2_from_angle(Angle angle, Fixed length);
Vec2 vec2_rotate(Vec2 v, Angle angle);
