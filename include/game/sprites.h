/* The ids in the game's draw components. The app gives each one a picture. */
#pragma once

#include "maze/maze.h"

typedef enum {
    SPRITE_CRAB,
    SPRITE_CRAB_BLOW,
    SPRITE_CRAB_CAUGHT,
    SPRITE_CRAB_CHEER,
    SPRITE_HUNTER, /* add the hunter's index to these three */
    SPRITE_HUNTER_DAZED = SPRITE_HUNTER + HUNTER_COUNT,
    SPRITE_HUNTER_ASLEEP = SPRITE_HUNTER_DAZED + HUNTER_COUNT,
    SPRITE_STARS = SPRITE_HUNTER_ASLEEP + HUNTER_COUNT,
    SPRITE_BUBBLE,
    SPRITE_SNOOZE,
    SPRITE_PEARL,
    SPRITE_CONCH,
    SPRITE_TREASURE, /* a frame for each kind */
    SPRITE_DECOR,
    SPRITE_CURRENT,
    SPRITE_ICON,
    SPRITE_COUNT
} Sprite;

enum { CREATURE_SIZE = 30, TREASURE_SIZE = 22, TREASURE_KINDS = 8 };

/* Draw orders, from the bottom up. */
enum { ORDER_POOL, ORDER_ITEM, ORDER_HUNTER, ORDER_CRAB, ORDER_EFFECT, ORDER_PANEL };
