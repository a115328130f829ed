/* The software renderer. */
#pragma once

#include "canvas.h"
#include "selection.h"

/* Repaints the damage, on a canvas of the list's size. `selection` is room to work in. */
void paint_list(Canvas canvas, Art *art, const DrawList *list, const Damage *damage,
                Selection *selection);
