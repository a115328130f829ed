/* Buoyherd's rules: a tug herds drifting buoys into a harbour before dusk. A Sea is one plain
 * struct, stepped 60 times a second. docs/new-actor.md has the figures. */
#pragma once

#include "core/actor.h"
#include "core/random.h"

enum { SEA_WIDTH = 1024, SEA_HEIGHT = 768, SEA_CAPACITY = 24 };

/* The first two slots of the pool never change hands. */
enum { SLOT_TUG, SLOT_HARBOUR };

typedef enum {
    KIND_TUG,
    KIND_HARBOUR,
    KIND_MARKER,
    KIND_BELL,
    KIND_LOG,
    KIND_WAVE,
    KIND_COUNT,
} Kind;

typedef enum { PHASE_READY, PHASE_SAILING, PHASE_CLEARED, PHASE_DUSK } Phase;

/* The helm is a set of these: bit N is control N. */
typedef enum { HELM_AHEAD, HELM_ASTERN, HELM_LEFT, HELM_RIGHT, HELM_HORN } HelmControl;

/* What a tick reports, as a set: bit N is cue N. */
typedef enum { CUE_START, CUE_HORN, CUE_KNOCK, CUE_DOCK, CUE_CLEARED, CUE_OVER, CUE_COUNT } Cue;

enum { DAYLIGHT_AT_DAWN = 90 * TICKS_PER_SECOND, DAYLIGHT_MOST = 120 * TICKS_PER_SECOND };
enum { HORN_COOLDOWN = TICKS_PER_SECOND };

typedef struct {
    Actor actors[SEA_CAPACITY];
    FSMComponent phase;
    Random random;
    bool simple;         /* one flock, no logs and no clock */
    uint32_t helm, cues; /* of the last tick */
    uint32_t ticks;
    int flock, flock_size; /* the first flock is 1 */
    int launched, moored;  /* of this flock; the rest wait for room */
    int score;
    int daylight, horn_wait; /* in ticks */
    struct {
        Vec2 at;
        uint32_t tick;
        uint8_t kind;
    } last_mooring; /* once the score is above 0 */
} Sea;

/* A sea in PHASE_READY, where nothing moves until the helm is touched. */
Sea sea_create(uint64_t seed, bool simple);

/* One tick. Returns its cues. */
uint32_t sea_step(Sea *sea, uint32_t helm);

static inline bool sea_helm_has(const Sea *sea, HelmControl control) {
    return sea->helm >> control & 1;
}
