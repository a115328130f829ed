/* Fixed-point numbers and angles: the only arithmetic in a simulation, so that a game plays the
 * same on every compiler and machine. Lengths are in pixels and times in ticks. */
#pragma once

#include <stdint.h>

// NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers is counted the same way
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* A FLATTENED function has all that it calls compiled into it, but for what it SELDOM needs. */
#if defined(__GNUC__)
#define FLATTENED __attribute__((flatten))
#define SELDOM __attribute__((noinline))
#else
#define FLATTENED
#define SELDOM
#endif

enum { TICKS_PER_SECOND = 60 };

/* 16 whole bits and 16 fractional: from -32768 up to 32768. */
typedef int32_t Fixed;
enum { FIXED_ONE = 1 << 16 };

/* From whole numbers: of pixels, of pixels a second, and of pixels a second squared. */
#define FIXED(whole) ((Fixed)((whole)*FIXED_ONE))
#define PER_SECOND(whole) (FIXED(whole) / TICKS_PER_SECOND)
#define PER_SECOND_SQUARED(whole) (PER_SECOND(whole) / TICKS_PER_SECOND)

static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

static inline Fixed fixed_div(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * FIXED_ONE / b);
}

static inline Fixed fixed_abs(Fixed a) {
    return a < 0 ? -a : a;
}

/* For drawing only. */
static inline float fixed_to_float(Fixed a) {
    return (float)a / FIXED_ONE;
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most) {
    return int_max(least, int_min(value, most));
}

/* 65536 to the turn, so it wraps by itself. 0 points right, and a quarter turn points down. */
typedef uint16_t Angle;
enum { ANGLE_QUARTER = 1 << 14, ANGLE_HALF = 1 << 15, ANGLE_TURN = 1 << 16 };

/* Exact at the quarter turns, and within 0.0002 between them. */
Fixed angle_sin(Angle angle);
Fixed angle_cos(Angle angle);
