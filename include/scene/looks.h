/* The colours and small pictures that other screens share with the scene. */
#pragma once

#include "core/draw_list.h"
#include "game/sprites.h"

/* By a crab's `kind`. */
Colour crab_colour(int shape);

/* Of a theme's scenery, the first frames lie flat, and the rest are upright landmarks. */
enum { SCENERY_FLAT = 6, SCENERY_LANDMARKS = 2 };

typedef struct {
    Colour rock;
    Colour bed;           /* the sand that the tide uncovers, once dry */
    Colour shallow, deep; /* the water, at low tide and at high */
    Sprite scenery;
    const char *tune;
} ThemeLook;

extern const ThemeLook THEME_LOOKS[THEME_COUNT];

/* A square picture of a kind of cell, in the middle of a box of the list's current view. */
void cell_draw_icon(DrawList *list, CellKindId kind, Box box, bool high_contrast);
