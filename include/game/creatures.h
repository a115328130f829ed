/* The crabs, the hunters and the hatchlings, as parts of a Game. */
#pragma once

#include "game/events.h"
#include "game/walker.h"

/* Forgiving steering, for anything that a seat steers. */
typedef struct {
    uint8_t wish;       /* the Direction to take at the first chance */
    uint8_t wish_ticks; /* until it is forgotten */
    uint8_t spent;      /* a Direction that counts for nothing until it is let go */
} Helm;

typedef enum {
    CRAB_UP,
    CRAB_DUG,     /* hunters pass over it */
    CRAB_DOWN,    /* caught, while others play on */
    CRAB_REELING, /* from a rival's conch */
    CRAB_STATE_COUNT
} CrabState;

typedef struct {
    Actor actor; /* `kind` is its shape */
    Walker walker;
    Helm helm;
    uint8_t seat;      /* that steers it */
    uint8_t player;    /* whose conches it carries */
    uint8_t team;      /* the player whose score, streak and lives it plays for */
    uint8_t dug_steer; /* the Direction held as it dug in */
    bool dig_is_held, has_dodged;
    Fixed pace; /* of its latest step */

    /* The play_ticks at which each of these ends. */
    uint32_t blowing_until, dig_wait_until, hidden_until, safe_until, inked_until;
    uint32_t state_ticks; /* how long its state is to last */
} Crab;

static inline CrabState crab_state(const Crab *crab) {
    return (CrabState)crab->actor.fsm.state;
}

typedef enum {
#define HUNTER_STATE(id, ...) HUNTER_##id,
#include "game/hunter_states.def"
#undef HUNTER_STATE
    HUNTER_STATE_COUNT
} HunterState;

typedef enum {
    CATCHES = 1 << 0,      /* a crab that it meets */
    IS_BUMPED = 1 << 1,    /* by a crab that it meets */
    HEARS = 1 << 2,        /* a conch, and can be stranded */
    SWIMS_FREELY = 1 << 3, /* so it may take off, or use its ability */
    FLOATS = 1 << 4,       /* in a bubble: into the den too, and past sandbars and currents */
    IS_ALOFT = 1 << 5,     /* off the graph */
    HAS_MARK = 1 << 6,     /* it will land on its `target` as its state ends */
} HunterTrait;

extern const uint8_t HUNTER_TRAITS[HUNTER_STATE_COUNT];

typedef struct {
    Actor actor; /* ACTOR_FREE if it does not play; `kind` is its SpeciesId */
    Walker walker;
    uint32_t state_ticks; /* how long its state is to last */
    uint8_t slot, mind;
    uint8_t place; /* the maze's slot whose start, home and haunt it has: its own, or its twin's */
    int8_t seat;   /* that steers it, or NOBODY */
    Helm helm;
    bool has_target;
    bool has_lost_track;   /* its quarry was hidden at its latest choice */
    Vec2 target;           /* of its latest choice */
    NodeId memory;         /* for its mind's own use; NO_NODE at the start of a hunt */
    uint32_t ability_from; /* the play_ticks from which it may fly, or use its ability */
} Hunter;

static inline bool hunter_plays(const Hunter *hunter) {
    return hunter->actor.state != ACTOR_FREE;
}

static inline const Species *hunter_species(const Hunter *hunter) {
    return &SPECIES_ROWS[hunter->actor.kind];
}

static inline HunterState hunter_state(const Hunter *hunter) {
    return (HunterState)hunter->actor.fsm.state;
}

/* Whether its state has any of these HunterTraits. */
static inline bool hunter_is(const Hunter *hunter, int traits) {
    return HUNTER_TRAITS[hunter_state(hunter)] & traits;
}

static inline bool hunter_is_dangerous(const Hunter *hunter) {
    return hunter_is(hunter, CATCHES);
}

static inline bool hunter_can_be_bumped(const Hunter *hunter) {
    return hunter_is(hunter, IS_BUMPED) && !hunter_species(hunter)->is_giant;
}

static inline Mover hunter_mover(const Hunter *hunter) {
    return hunter_is(hunter, FLOATS) ? MOVER_BUBBLE : hunter_species(hunter)->mover;
}

/* In lower case, as in JSON. */
const char *hunter_state_name(HunterState state);
const char *crab_state_name(CrabState state);

enum { TRAIL_STEP = 4 /* px */, TRAIL_LENGTH = 32 };

/* The hatchlings, by their nests. Those that follow tread in their leader's steps. */
typedef struct {
    Actor hatchlings[MAX_HATCHLINGS]; /* ACTOR_FREE once saved */
    uint8_t line[MAX_HATCHLINGS];     /* those that follow, first to last */
    int line_length;
    int leader;               /* a crab */
    Vec2 trail[TRAIL_LENGTH]; /* a ring */
    uint32_t steps;           /* added to it */
} Brood;
