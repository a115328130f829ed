/* The four seats as the joining screen shows them. */
#pragma once

#include "app/app.h"

enum { SEAT_CARDS_HEIGHT = 208 };

/* A taken seat shows its crab and its keys, and a free one what to press to take it. */
void seat_cards_draw(App *app, DrawList *list, const Party *party, Box box);
