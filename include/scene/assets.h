/* The names of the game's pictures and sounds, by id. */
#pragma once

#include "game/sprites.h"
#include "platform/art.h"

typedef enum {
    SOUND_START,
    SOUND_PEARL, /* add the streak's multiplier, less one */
    SOUND_CONCH_GET = SOUND_PEARL + 5,
    SOUND_CONCH_BLOW,
    SOUND_CONCH_EMPTY,
    SOUND_BUMP,
    SOUND_TREASURE_APPEAR,
    SOUND_TREASURE_GET,
    SOUND_EXTRA_LIFE,
    SOUND_CAUGHT,
    SOUND_CLEARED,
    SOUND_OVER,
    SOUND_TIDE,
    SOUND_MENU_MOVE,
    SOUND_MENU_PICK,
    SOUND_MUSIC, /* add 0 to 2, as the pool empties */
    SOUND_DAZED = SOUND_MUSIC + 3,
    SOUND_COUNT
} SoundId;

extern const NameTable SPRITE_NAMES, SOUND_NAMES;
