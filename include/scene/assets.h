/* The names of the game's pictures and sounds, by id. */
#pragma once

#include "game/sprites.h"
#include "platform/art.h"

typedef enum {
    SOUND_START,
    SOUND_CONCH_GET,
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
    SOUND_TIDE_WARNING,
    SOUND_TIDE_LOW,
    SOUND_TIDE_HIGH,
    SOUND_DIG,
    SOUND_SURFACE,
    SOUND_STRANDED,
    SOUND_OYSTER_OPEN,
    SOUND_GREAT_PEARL,
    SOUND_ANEMONE,
    SOUND_GULL_CRY,
    SOUND_GULL_STRIKE,
    SOUND_WAVE,
    SOUND_SURGE,
    SOUND_STREAK_UP,
    SOUND_STREAK_DOWN,
    SOUND_HATCHLING,
    SOUND_HATCHLING_SAFE,
    SOUND_HATCHLING_SCARED,
    SOUND_RESCUE,
    SOUND_ABILITY,
    SOUND_JOIN,
    SOUND_UNLOCK,
    SOUND_WON,
    SOUND_GIANT,
    SOUND_SHELL, /* add 0 to 2, for the first to the third of a tally */
    SOUND_COUNT = SOUND_SHELL + 3
} SoundId;

typedef uint64_t SoundSet;
_Static_assert(SOUND_COUNT <= 64, "a SoundSet has a bit for each");

static inline SoundSet sound_bit(SoundId sound) {
    return (SoundSet)1 << sound;
}

extern const NameTable SPRITE_NAMES, SOUND_NAMES;
