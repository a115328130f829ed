/* A rule set is a constant table that holds every figure of its rules, and two hooks that make up
 * the hunters' clock. Replays name theirs, so once released it is never edited: other rules get
 * another name. docs/rules.md gives the figures in words. Times are in ticks. */
#pragma once

#include "maze/maze.h"

typedef struct Game Game;

enum { MAX_SEATS = 4 };

/* A figure that changes by `step` each level until it reaches `limit`. */
typedef struct {
    int first, step, limit;
} Ramp;

typedef struct {
    const char *name;
    int ticks;     /* 0 lasts for ever */
    bool hunts;    /* for a clock that follows the tide */
    int current;   /* px/s to the right, for a body of a crab's mass */
    int depth;     /* px/s added to the hunters */
    Moment moment; /* 0 if it opens and shuts nothing */
} Tide;

typedef struct {
    Ramp crab_sideways, crab_upright, roaming, hunting, dazed; /* px/s */
    int swept;                                                 /* px/s */
    int current_percent;  /* that hunters feel, where the current is not a force */
    int crowd[MAX_SEATS]; /* px/s added to the hunters, with one to four crabs together */
} Paces;

typedef struct {
    int ready, caught, cleared; /* the phases that wait */
    int tap;                    /* for which a direction is remembered */
    Fixed late_turn;            /* past a node, within which a turn is still taken */
    int wake[MAX_HUNTERS];      /* from the start of a life */
    int crowd_wake_percent;     /* of that, with several crabs together */
    int rest;                   /* at home, after a bump */
    int roam, hunt;             /* for hunters that keep their own time */
} Timing;

/* A meeting is when two bodies' circles touch; an item is taken when its box touches the claws'. */
typedef struct {
    Fixed body, giant;              /* radii */
    Fixed widest;                   /* no two bodies touch from farther apart, puffed up or not */
    Fixed claws, pearl, large_item; /* half sides */
    int lookout;                    /* cells that it sees */
    int interceptor;                /* nodes that it thinks ahead */
} Reaches;

typedef struct {
    int carried; /* at most, up to MAX_CONCHES */
    int range;   /* px */
    int blow_ticks;
    Ramp daze_ticks;
    int reel_ticks; /* of a rival in a race */
} ConchRules;

typedef struct {
    int pearl, conch, treasure, bump, great_pearl, hatchling, giant;
    int stranded_bump; /* in place of `bump`, and it does not rise */
    int catch_by_seat; /* for somebody who steers a hunter */
    int longest_chain; /* bumps rise in worth up to this many */
    int life_every;    /* points */
    int treasures, treasure_ticks;
} Scoring;

typedef struct {
    int ticks;      /* it lasts this long without a pearl */
    int step;       /* pearls to each multiplier */
    int most;       /* multiplier */
    int fall_ticks; /* 0 if it ends at once; else it falls a step, and then one after each of these
                     */
    int prize;      /* what a bump or a great pearl adds to it; 0 if they take no multiplier */
} StreakRules;

/* Of the water as a force, in px/s for a body of a crab's mass. */
typedef struct {
    int drag; /* see rigid_body_drift(); 0 where the tide only changes speeds */
    int rill;
    int recoil;       /* from bumping a body of that mass */
    int conch_mass;   /* percent of a crab's, for each that it carries */
    Fixed least_pace; /* a tick, so that nobody is carried backwards */
} Forces;

/* All zero in rules that have none of these things. A haste is a percentage added to a pace. */
typedef struct {
    int warning_ticks;          /* before the tide turns */
    int open_ticks, shut_ticks; /* the anemones' beat */
    int dig_ticks, least_dig_ticks, dig_wait;
    int scent_ticks;             /* for which a crab stays hidden after it has left cover */
    int wave_percent, wave_most; /* of the pearls, left for the last wave to wash together */
    int soar_pace, soar_ticks, dive_range, dive_ticks, flight_wait;
    int line_gap;         /* steps of the trail between hatchlings */
    Fixed hatchling_pace; /* at most, a tick, to keep up with a crab in a rill */
    Fixed hatchling_lost; /* from its place in the line: the crab has been through a tunnel */
    int surge_lead;       /* px behind the crab that a spring tide starts */
    int down_ticks;       /* of a crab caught in a race */
    int least_down_ticks; /* before a friend can dig one out */
    int most_twins;       /* of hunters, for each crab after the first that plays together */
    int safe_ticks;       /* of a crab that has come back up */
    int ability_wait;     /* of a hunter that somebody steers */
    int lunge_haste, lunge_ticks, puff_radius, puff_ticks, leap_cells, leap_ticks;
    int ink_range, ink_ticks, ink_haste;
} WildRules;

typedef struct {
    const char *summary;
    Paces paces;
    Timing timing;
    Reaches reach;
    ConchRules conch;
    Scoring scoring;
    StreakRules streak;
    Forces forces;
    WildRules wild;
    const Tide *tides;
    int tide_count;

    /* Whether a hunter that wakes or recovers now goes hunting, not roaming. */
    bool (*hunts_now)(const Game *game);
    /* How long a spell of hunting, or of roaming, lasts if it begins now. */
    int (*spell_ticks)(const Game *game, bool hunting);
} RuleSet;

/* By RulesId. rules_name() gives their names. */
extern const RuleSet RULE_SETS[RULES_COUNT];

int ramp_at(Ramp ramp, int level);
