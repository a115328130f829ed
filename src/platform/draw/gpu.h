/* The accelerated renderer. It draws whole frames, from the software renderer's own pictures and
 * shapes, so that both look the same. */
#pragma once

#include "selection.h"

#include <SDL_render.h>

/* `selection` is room to work in. */
void gpu_draw_list(SDL_Renderer *renderer, Art *art, const DrawList *list, Selection *selection);
