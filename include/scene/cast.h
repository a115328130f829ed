/* Who the hunters are, as the player knows them. */
#pragma once

#include "core/draw_list.h"
#include "maze/maze.h"

typedef struct {
    const char *name, *species;
} CastMember;

extern const CastMember CAST[HUNTER_COUNT];

static inline Colour hunter_colour(int index) {
    static const Colour COLOURS[HUNTER_COUNT] = {0xffb4e04c, 0xffc09bff, 0xffffc82e, 0xffffb3dc};
    return COLOURS[index];
}
