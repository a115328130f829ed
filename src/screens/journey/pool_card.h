/* A pool at a glance: its picture, its three shells, its best time and its treasure. */
#pragma once

#include "app/app.h"
#include "store/progress.h"

enum { POOL_CARD_HEIGHT = 176 };

typedef struct {
    const char *heading;
    const Maze *maze; /* or NULL; it must last until the frame is shown */
    Earned earned;
    int crabs;           /* whose best time is shown */
    const char *trouble; /* why it cannot be played, in place of its shells; or NULL */
} PoolCard;

void pool_card_draw(App *app, DrawList *list, const PoolCard *card, Box box);
