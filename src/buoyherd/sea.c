#include "buoyherd/sea.h"

#include "buoyherd/kinds.h"
#include "flock.h"

static const Fixed LOUD_KNOCK = PER_SECOND(45); /* a gentler one is silent */
enum { CLEARED_TICKS = 2 * TICKS_PER_SECOND };

static void move_actors(Sea *sea) {
    Actor *end = sea->actors + SEA_CAPACITY;
    for (Actor *actor = sea->actors; actor < end; actor++)
        if (actor->state == ACTOR_ACTIVE && KINDS[actor->kind].update)
            KINDS[actor->kind].update(sea, actor);
    for (Actor *actor = sea->actors; actor < end; actor++) {
        const KindSpec *spec = &KINDS[actor->kind];
        if (actor->state == ACTOR_ACTIVE && vec2_length(actor->body.velocity) > spec->speed)
            rigid_body_apply_drag(&actor->body, spec->drag);
        actor_move(actor);
    }
    for (Actor *a = sea->actors; a < end; a++)
        for (Actor *b = a + 1; b < end; b++)
            if (KINDS[a->kind].solid && KINDS[b->kind].solid && actor_bounce(a, b) > LOUD_KNOCK)
                sea->cues |= 1U << CUE_KNOCK;
}

static void set_sail(void *context) {
    ((Sea *)context)->cues |= 1U << CUE_START;
}

static FSMStatus sail(void *context) {
    Sea *sea = context;
    if (!sea->simple)
        sea->daylight--;
    move_actors(sea);
    flock_moor(sea);
    flock_launch(sea);
    return FSM_NONE;
}

static void cheer(void *context) {
    ((Sea *)context)->cues |= 1U << CUE_CLEARED;
}

static FSMStatus idle_about(void *context) {
    Sea *sea = context;
    move_actors(sea);
    return sea->phase.ticks < CLEARED_TICKS ? FSM_RUNNING : FSM_FINISHED;
}

static void bring_next_flock(void *context) {
    Sea *sea = context;
    if (sea->simple)
        *sea = sea_create(random_next(&sea->random), true);
    else
        flock_begin(sea);
}

static void fall_dark(void *context) {
    ((Sea *)context)->cues |= 1U << CUE_OVER;
}

static bool is_helm_touched(const void *context) {
    return ((const Sea *)context)->helm != 0;
}

static bool is_flock_moored(const void *context) {
    const Sea *sea = context;
    return sea->moored == sea->flock_size;
}

static bool is_dark(const void *context) {
    return ((const Sea *)context)->daylight <= 0;
}

static const FSMState READY = {"ready", .exit = set_sail};
static const FSMState SAILING = {"sailing", .update = sail};
static const FSMState CLEARED = {"cleared", cheer, idle_about, bring_next_flock};
static const FSMState DUSK = {"dusk", .start = fall_dark};
static const FSMState *const STATES[] = {[PHASE_READY] = &READY,
                                         [PHASE_SAILING] = &SAILING,
                                         [PHASE_CLEARED] = &CLEARED,
                                         [PHASE_DUSK] = &DUSK};
static const FSMTransition TRANSITIONS[] = {
    {PHASE_READY, is_helm_touched, PHASE_SAILING},
    {PHASE_SAILING, is_flock_moored, PHASE_CLEARED},
    {PHASE_SAILING, is_dark, PHASE_DUSK},
    {PHASE_CLEARED, NULL, PHASE_SAILING},
};
static const FSMachine PHASES = {STATES, COUNT_OF(STATES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

Sea sea_create(uint64_t seed, bool simple) {
    Sea sea = {.random = {seed}, .simple = simple, .daylight = DAYLIGHT_AT_DAWN};
    Vec2 middle = {FIXED(SEA_WIDTH / 2), FIXED(SEA_HEIGHT / 2)};
    Actor tug = kind_make(KIND_TUG, middle, 3 * ANGLE_QUARTER);
    tug.position.y += FIXED(160);
    Actor harbour = kind_make(KIND_HARBOUR, middle, 0);
    actor_pool_spawn(sea.actors, SEA_CAPACITY, &tug);
    actor_pool_spawn(sea.actors, SEA_CAPACITY, &harbour);
    flock_begin(&sea);
    actor_pool_commit(sea.actors, SEA_CAPACITY);
    fsm_start(&sea.phase, &PHASES, PHASE_READY, &sea);
    return sea;
}

uint32_t sea_step(Sea *sea, uint32_t helm) {
    sea->helm = helm;
    sea->cues = 0;
    sea->ticks++;
    /* The touch that sets sail steers this tick too. */
    if (sea->phase.state == PHASE_READY)
        fsm_follow_transitions(&sea->phase, &PHASES, sea);
    fsm_update(&sea->phase, &PHASES, sea);
    actor_pool_commit(sea->actors, SEA_CAPACITY);
    return sea->cues;
}
