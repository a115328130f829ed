/* The pictures on the title screen. */
#pragma once

#include "app/app.h"

void title_draw_logo(App *app, DrawList *list, Box box);

/* Every species, on a card: faces and names if it is low, and their habits too if it is tall. */
void title_draw_cast(App *app, DrawList *list, Box card);
