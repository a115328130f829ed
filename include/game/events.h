/* What happens in a game. A step returns the kinds, and the Game keeps the latest events whole, so
 * that effects come back with a rewind. */
#pragma once

#include "core/vec2.h"

/* A set of these bits. */
typedef uint32_t GameEvents;
enum {
    GAME_READY = 1 << 0, /* a life, level or round begins */
    GAME_PEARL = 1 << 1,
    GAME_CONCH_TAKEN = 1 << 2,
    GAME_CONCH_BLOWN = 1 << 3,
    GAME_NO_CONCH = 1 << 4, /* there was none to blow */
    GAME_BUMP = 1 << 5,
    GAME_TREASURE_SHOWN = 1 << 6,
    GAME_TREASURE_TAKEN = 1 << 7,
    GAME_EXTRA_LIFE = 1 << 8,
    GAME_TIDE = 1 << 9,
    GAME_CAUGHT = 1 << 10, /* a life is lost; with no hunter, to the spring tide */
    GAME_CLEARED = 1 << 11,
    GAME_OVER = 1 << 12,
    GAME_WON = 1 << 13, /* with GAME_OVER */
    GAME_TIDE_WARNING = 1 << 14,
    GAME_STRANDED = 1 << 15,
    GAME_DIG = 1 << 16,
    GAME_SURFACE = 1 << 17,
    GAME_GREAT_PEARL = 1 << 18,
    GAME_WAVE = 1 << 19,      /* the last pearls are washed together, starting here */
    GAME_STREAK_UP = 1 << 20, /* the multiplier has changed */
    GAME_STREAK_DOWN = 1 << 21,
    GAME_CRAB_DOWN = 1 << 22, /* one of several is caught, and the others play on */
    GAME_RESCUE = 1 << 23,    /* this crab is dug out by a friend */
    GAME_ABILITY = 1 << 24,   /* a hunter lunges, leaps, puffs up, inks or takes off */
    GAME_STRIKE = 1 << 25,    /* one lands */
    GAME_HATCHLING = 1 << 26, /* one joins the line */
    GAME_HATCHLING_SAFE = 1 << 27,
    GAME_HATCHLING_SCARED = 1 << 28,
    GAME_NEXT_GOAL = 1 << 29,
};

enum { NOBODY = -1, EVENTS_KEPT = 32 };

typedef struct {
    GameEvents kind; /* one bit; 0 in an unused place */
    uint32_t tick;   /* Game.tick after the step */
    Vec2 position;
    int32_t points;
    int8_t seat;   /* of the crab that it happened to, or NOBODY */
    int8_t hunter; /* its slot, or NOBODY */
} GameEvent;
