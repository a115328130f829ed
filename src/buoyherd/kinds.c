#include "buoyherd/kinds.h"

/* A closed line through these points, heading right. It may double back to draw a detail. */
#define OUTLINE(draw_order, ink, ...)                                                              \
    {                                                                                              \
        .kind = LOOK_POLYGON, .order = (draw_order), .polygon = {                                  \
            (ink),                                                                                 \
            COUNT_OF(((Vertex[]){__VA_ARGS__})),                                                   \
            {__VA_ARGS__}                                                                          \
        }                                                                                          \
    }

// clang-format off
const KindSpec KINDS[KIND_COUNT] = {
    [KIND_TUG] = {
        .mass = 4, .radius = 20, .solid = true, .drag = FIXED_ONE / 40, .update = tug_update,
        .look = OUTLINE(4, INK_NAVY, {5, -14}, {16, -9}, {23, 0}, {16, 9}, {5, 14}, {-17, 13},
                        {-22, 7}, {-22, -7}, {-17, -13})},
    [KIND_HARBOUR] = {
        .mass = 1000, .radius = 80,
        .look = OUTLINE(1, INK_NAVY, {0, -26}, {0, -15}, {-11, -15}, {11, -15}, {0, -15}, {0, 19},
                        {-22, 4}, {-13, 21}, {0, 27}, {13, 21}, {22, 4}, {0, 19})},
    [KIND_MARKER] = {
        .mass = 1, .radius = 14, .solid = true, .drag = FIXED_ONE / 100, .speed = PER_SECOND(12),
        .points = 100, .daylight = 3,
        .look = OUTLINE(3, INK_RED, {0, -9}, {4, -14}, {0, -19}, {-4, -14}, {0, -9}, {8, 10},
                        {12, 10}, {-12, 10}, {-8, 10}, {-4, 2}, {4, 2}, {-4, 2})},
    [KIND_BELL] = {
        .mass = 6, .radius = 20, .solid = true, .drag = FIXED_ONE / 25, .speed = PER_SECOND(6),
        .points = 250, .daylight = 5,
        .look = OUTLINE(3, INK_GREEN, {-15, 9}, {-11, 2}, {-9, -13}, {0, -19}, {9, -13}, {11, 2},
                        {15, 9}, {20, 9}, {13, 17}, {-13, 17}, {-20, 9}, {15, 9})},
    [KIND_LOG] = {
        .mass = 12, .radius = 24, .solid = true, .drag = FIXED_ONE / 8, .speed = PER_SECOND(24),
        .look = OUTLINE(2, INK_BROWN, {-26, -7}, {-4, -7}, {7, -19}, {12, -15}, {7, -7}, {26, -6},
                        {23, 1}, {26, 8}, {-26, 9}, {-28, 1}, {4, 1}, {-28, 1})},
    [KIND_WAVE] = {
        .mass = 1, .radius = 36, .speed = PER_SECOND(420), .update = wave_update,
        .look = OUTLINE(5, INK_BLUE, {4, -36}, {22, -27}, {33, -11}, {33, 11}, {22, 27}, {4, 36},
                        {17, 22}, {23, 8}, {23, -8}, {17, -22})},
};
// clang-format on

Actor kind_make(Kind kind, Vec2 position, Angle heading) {
    const KindSpec *spec = &KINDS[kind];
    return (Actor){
        .kind = (uint8_t)kind,
        .position = position,
        .rotation = spec->points ? 0 : heading, /* a chart shows its buoys upright */
        .body = {.mass = FIXED(spec->mass),
                 .velocity = vec2_from_angle(heading, spec->speed),
                 .wrap = {FIXED(SEA_WIDTH), FIXED(SEA_HEIGHT)}},
        .collider = collider_circle(FIXED(spec->radius)),
        .look = spec->look,
    };
}
