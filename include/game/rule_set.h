/* A rule set is a constant table of figures, and two hooks that make up the hunters' clock.
 * docs/rules.md gives the figures in words. */
#pragma once

#include "core/text.h"
#include "maze/maze.h"

typedef struct Game Game;

/* A figure that changes by `step` each level until it reaches `limit`. */
typedef struct {
    int first, step, limit;
} Ramp;

typedef struct {
    const char *name;
    int ticks;   /* 0 lasts for ever */
    bool hunts;  /* for a clock that follows the tide */
    int current; /* px/s to the right */
    int depth;   /* px/s added to the hunters */
} Tide;

typedef struct {
    Ramp crab_sideways, crab_upright, roaming, hunting, dazed; /* px/s */
    int swept;                                                 /* px/s */
    Ramp daze_ticks;
} Paces;

typedef struct {
    const char *name, *summary;
    const Paces *paces;
    const Tide *tides;
    int tide_count;
    int wake_ticks[HUNTER_COUNT]; /* from the start of a life */

    /* Whether a hunter that wakes or recovers now goes hunting, not roaming. */
    bool (*hunts_now)(const Game *game);
    /* How long a spell of hunting, or of roaming, lasts if it begins now. */
    int (*spell_ticks)(const Game *game, bool hunting);
} RuleSet;

typedef enum { RULES_CALM, RULES_TIDES, RULES_COUNT } RulesId;
extern const RuleSet RULE_SETS[RULES_COUNT];

/* The id of the rule set with this name, or -1. */
int rule_set_find(Text name);

int ramp_at(Ramp ramp, int level);
