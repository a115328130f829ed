/* Asleep at its start or its home, and harmless. */
#include "../hunter_states.h"

void resting_start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    hunter->state_ticks = (uint32_t)tick->rules->timing.rest;
    hunter->actor.rotation = 0;
    hunter_halt(hunter);
    walker_place(&hunter->walker, &hunter->actor, tick->maze, hunter->walker.from);
    hunter_dress(tick, POSE_ASLEEP);
}
