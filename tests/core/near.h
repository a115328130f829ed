/* Comparing fixed-point results with figures worked out by hand. */
#pragma once

#include "core/vec2.h"
#include "support/test.h"

static inline double real(Fixed value) {
    return (double)value / FIXED_ONE;
}

#define assert_near(value, expected, tolerance)                                                    \
    assert_float_equal((float)((value) - (expected)), 0, (float)(tolerance))

/* `across` and `down` are in pixels. */
#define assert_vec2_near(vector, across, down, tolerance)                                          \
    do {                                                                                           \
        Vec2 measured = (vector);                                                                  \
        assert_near(real(measured.x), across, tolerance);                                          \
        assert_near(real(measured.y), down, tolerance);                                            \
    } while (0)

#define assert_vec2(vector, across, down) assert_vec2_near(vector, across, down, 0)

static inline Vec2 pixels(double x, double y) {
    return (Vec2){(Fixed)(x * FIXED_ONE), (Fixed)(y * FIXED_ONE)};
}
