#include "buoyherd/kinds.h"

static const Fixed WAVE_FORCE = PER_SECOND_SQUARED(1440);
enum { WAVE_TICKS = TICKS_PER_SECOND / 2 };
enum { WAVE_ROLLING, WAVE_SPENT };

typedef struct {
    Sea *sea;
    Actor *wave;
} Rolling;

static FSMStatus roll(void *context) {
    Sea *sea = ((Rolling *)context)->sea;
    const Actor *wave = ((Rolling *)context)->wave;
    if (wave->fsm.ticks > WAVE_TICKS)
        return FSM_FINISHED;
    for (Actor *other = sea->actors; other < sea->actors + SEA_CAPACITY; other++)
        if (other->kind != KIND_TUG && KINDS[other->kind].solid && actor_touches(wave, other))
            rigid_body_apply_force(&other->body, vec2_from_angle(wave->rotation, WAVE_FORCE));
    return FSM_RUNNING;
}

static void vanish(void *context) {
    ((Rolling *)context)->wave->state = ACTOR_DESTROYED;
}

static const FSMState ROLLING = {"rolling", .update = roll};
static const FSMState SPENT = {"spent", .start = vanish};
static const FSMState *const STATES[] = {[WAVE_ROLLING] = &ROLLING, [WAVE_SPENT] = &SPENT};
static const FSMTransition TRANSITIONS[] = {{WAVE_ROLLING, NULL, WAVE_SPENT}};
static const FSMachine MACHINE = {STATES, COUNT_OF(STATES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

void wave_update(Sea *sea, Actor *wave) {
    Rolling rolling = {sea, wave};
    if (!wave->fsm.started)
        fsm_start(&wave->fsm, &MACHINE, WAVE_ROLLING, &rolling);
    fsm_update(&wave->fsm, &MACHINE, &rolling);
}
