/* Asleep at its start or its home, and harmless. */
#include "../hunter_states.h"

enum { REST_TICKS = 3 * TICKS_PER_SECOND };

static void start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    hunter->state_ticks = REST_TICKS;
    hunter->has_target = false;
    hunter->actor.rotation = 0;
    walker_place(&hunter->walker, &hunter->actor, tick->maze, hunter->walker.from);
    hunter_dress(tick, SPRITE_HUNTER_ASLEEP, 1);
}

static FSMStatus update(void *context) {
    return hunter_time_status(((Tick *)context)->hunter);
}

const FSMState RESTING_STATE = {.name = "resting", .start = start, .update = update};
