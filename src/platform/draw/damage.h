/* The parts of the output that must be repainted to turn one list's frame into another's. */
#pragma once

#include "platform/art.h"

enum { DAMAGE_MOST_BOXES = 32 };

/* The boxes lie within the output, and do not overlap. */
typedef struct {
    PixelBox boxes[DAMAGE_MOST_BOXES];
    int count;
} Damage;

Damage damage_everything(const DrawList *list);
Damage damage_between(Art *art, const DrawList *before, const DrawList *after);
