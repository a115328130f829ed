/* What a maze's settings ask of the player and show them: rules, goals, a par time, a feat, hints
 * and a theme. Each `_name` function is a NameFinder. */
#pragma once

#include "core/buffer.h"

typedef enum { RULES_CALM, RULES_TIDES, RULES_WILD, RULES_COUNT } RulesId;
enum { RULES_ANY = -1 };
const char *rules_name(int rules);

/* In their order. Bit `1 << tide` of a Moment stands for each. */
typedef enum { TIDE_LOW, TIDE_FLOOD, TIDE_HIGH, TIDE_EBB, TIDE_COUNT } TideId;
const char *tide_name(int tide);

typedef enum {
    THEME_SAND,
    THEME_KELP,
    THEME_ESTUARY,
    THEME_HARBOUR,
    THEME_CAVE,
    THEME_STORM,
    THEME_COUNT
} Theme;
const char *theme_name(int theme);

/* Each is worth more than the one before. */
enum { TREASURE_KINDS = 8 };
const char *treasure_name(int kind);

enum { MOST_PACE = 30 };

/* What is counted while a level is played. */
typedef enum {
    DEED_POINTS,
    DEED_PEARLS,
    DEED_OYSTERS,
    DEED_TREASURES,
    DEED_BUMPS,
    DEED_BEACHINGS, /* bumps of stranded hunters */
    DEED_BEST_CHAIN,
    DEED_BEST_STREAK,
    DEED_BLOWS,
    DEED_DIGS,
    DEED_DODGES, /* digs in which a hunter passed over */
    DEED_CATCHES,
    DEED_GIANTS_STRANDED,
    DEED_HATCHLINGS_SAVED,
    DEED_HATCHLINGS_SCARED,
    DEED_COUNT
} Deed;

typedef enum { GOAL_GATHER, GOAL_OYSTERS, GOAL_STRAND, GOAL_LEAD, GOAL_OUTRUN, GOAL_COUNT } GoalId;
const char *goal_name(int goal);

enum { MAX_GOALS = 3, SURGE_USUAL = 55, SURGE_MOST = 80 /* px/s: less than any crab's pace */ };

typedef struct {
    GoalId kind;
    int amount; /* how many; for `outrun`, the spring tide's px/s; unused for `gather` */
} Goal;

typedef struct {
    const char *name;
    Deed deed;
    bool is_avoided;           /* it takes no number, and is earned by never doing the deed */
    const char *verb, *things; /* as in "Bump", 3, "hunter" */
    const char *ending;
} FeatKind;

extern const FeatKind FEAT_KINDS[];
const char *feat_name(int kind);

typedef struct {
    const FeatKind *kind; /* NULL for none */
    int amount;
} Feat;

/* Each appends a phrase for the player, such as "Bump 3 hunters with one conch". */
void goal_describe(Buffer *out, Goal goal);
void feat_describe(Buffer *out, Feat feat);

/* When a hint applies. The last four take a `subject`. */
typedef enum {
    CUE_START,
    CUE_ARMED,  /* the crab has a conch, and a hunter would hear it */
    CUE_DANGER, /* a hunter is close */
    CUE_DAZED,
    CUE_STRANDED,
    CUE_STREAK,
    CUE_TURNING, /* the tide is about to */
    CUE_TIDE,    /* a TideId has come */
    CUE_GOAL,    /* a GoalId is the one in hand */
    CUE_CELL,    /* a CellKindId is near, or another of its name */
    CUE_SPECIES, /* a SpeciesId is near */
} Cue;

enum { MAX_HINTS = 8, HINT_CAPACITY = 160 };

typedef struct {
    Cue cue;
    int subject;
    char text[HINT_CAPACITY]; /* printable */
} MazeHint;

typedef struct {
    Goal goals[MAX_GOALS]; /* to be met in turn */
    int goal_count;        /* at least 1 */
    int par_seconds;       /* 0 for none */
    int pace;              /* the level whose speeds it always has; 0 for the one being played */
    int treasure;          /* 1 more than its kind; 0 for that of the level */
    Feat feat;
    MazeHint hints[MAX_HINTS];
    int hint_count;
} Challenge;
