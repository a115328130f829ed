#include "core/vec2.h"

Fixed vec2_length(Vec2 v) {
    int64_t square = vec2_length_squared(v);
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (Fixed)root;
}

Vec2 vec2_from_angle(Angle angle, Fixed length) {
    return vec2_scale((Vec2){angle_cos(angle), angle_sin(angle)}, length);
}

Vec2 vec2_rotate(Vec2 v, Angle angle) {
    return vec2_add(vec2_from_angle(angle, v.x),
                    vec2_from_angle((Angle)(angle + ANGLE_QUARTER), v.y));
}
