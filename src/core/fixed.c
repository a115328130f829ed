#include "core/fixed.h"

Fixed angle_sin(Angle angle) {
    int in_half = angle % ANGLE_HALF;
    Fixed x = int_min(in_half, ANGLE_HALF - in_half) * (FIXED_ONE / ANGLE_QUARTER);
    Fixed square = fixed_mul(x, x);
    /* An odd polynomial fitted to the first quarter; its terms add up to exactly one. */
    Fixed sine = fixed_mul(x, 102907 - fixed_mul(square, 42055 - fixed_mul(square, 4684)));
    return angle < ANGLE_HALF ? sine : -sine;
}

Fixed angle_cos(Angle angle) {
    return angle_sin((Angle)(angle + ANGLE_QUARTER));
}
