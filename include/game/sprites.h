/* The ids in the game's draw components, and the names of their pictures. */
#pragma once

#include "maze/challenge.h"
#include "maze/species.h"

typedef enum {
    CRAB_SCUTTLING,
    CRAB_BLOWING,
    CRAB_BURROWING,
    CRAB_CHEERING,
    CRAB_DIGGING,
    CRAB_WAVING,
    CRAB_POSES
} CrabPose;

typedef enum { POSE_SWIMMING, POSE_DAZED, POSE_ASLEEP, POSE_STRANDED, HUNTER_POSES } HunterPose;

enum { CRAB_SHAPES = 4 };

typedef enum {
    SPRITE_CRAB,
    SPRITE_HUNTER = SPRITE_CRAB + CRAB_SHAPES * CRAB_POSES,
    SPRITE_CELL = SPRITE_HUNTER + SPECIES_COUNT * HUNTER_POSES, /* add a CellKindId */
    SPRITE_LAST_CELL = SPRITE_CELL + CELL_KIND_COUNT - 1,
#define SPRITE(id, name) SPRITE_##id,
#include "game/sprites.def"
#undef SPRITE
    SPRITE_COUNT
} Sprite;

/* NULL for a kind of cell that has no picture. */
extern const char *const SPRITE_FILE_NAMES[SPRITE_COUNT];

static inline uint8_t crab_sprite(int shape, CrabPose pose) {
    return (uint8_t)(SPRITE_CRAB + shape * CRAB_POSES + pose);
}

static inline uint8_t hunter_sprite(int species, HunterPose pose) {
    return (uint8_t)(SPRITE_HUNTER + species * HUNTER_POSES + pose);
}

enum { CREATURE_SIZE = 30, TREASURE_SIZE = 22, HATCHLING_SIZE = 18 };

/* Draw orders, from the bottom up. */
enum {
    ORDER_POOL,
    ORDER_ITEM,
    ORDER_HUNTER,
    ORDER_CRAB,
    ORDER_COVER,
    ORDER_ALOFT,
    ORDER_EFFECT,
    ORDER_PANEL
};
