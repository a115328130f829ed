/* What shows an actor: a sprite, an animated sprite or a polygon. It holds ids and numbers, never
 * a texture, so it is copied with the rest of a simulation. */
#pragma once

#include "core/draw_list.h"
#include "core/vec2.h"

typedef enum { LOOK_HIDDEN, LOOK_SPRITE, LOOK_ANIMATION, LOOK_POLYGON } LookKind;

enum { POLYGON_MAX_VERTICES = 12 };

typedef struct {
    int8_t x, y; /* pixels from the actor's position, before rotation */
} Vertex;

typedef struct {
    uint8_t kind;  /* a LookKind */
    uint8_t order; /* higher is drawn later */
    union {
        struct {
            uint8_t id, size;
            uint8_t frame; /* of a still sprite */
            uint8_t frame_count, ticks_per_frame;
            bool once; /* stay on the last frame instead of looping */
        } sprite;
        struct {
            Colour colour;
            uint8_t vertex_count;
            Vertex vertices[POLYGON_MAX_VERTICES];
        } polygon;
    };
} DrawComponent;

/* Initialisers. `size` is the side in pixels. */
// clang-format off
#define SPRITE_LOOK(order, id, size, frame) \
    {LOOK_SPRITE, order, .sprite = {id, size, frame, 0, 0, false}}
#define ANIMATION_LOOK(order, id, size, frame_count, ticks_per_frame, once) \
    {LOOK_ANIMATION, order, .sprite = {id, size, 0, frame_count, ticks_per_frame, once}}
// clang-format on

/* Adds it to the list at a place. `age` is the ticks since its animation began. */
void draw_component_emit(const DrawComponent *look, DrawList *list, Point at, Angle rotation,
                         uint32_t age);
