/* Reeling from the conch of the tick's crab: slow, fleeing, and there to be bumped. */
#include "../hunter_states.h"

static bool is_closing(const Tick *tick) {
    const Hunter *hunter = tick->hunter;
    Walker soon = hunter->walker;
    soon.along += FIXED_ONE;
    Vec2 step = direction_vector((Direction)soon.facing, FIXED_ONE);
    return call_distance(tick->maze, tick->crab, &soon, vec2_add(hunter->actor.position, step)) <
           call_distance(tick->maze, tick->crab, &hunter->walker, hunter->actor.position);
}

void dazed_start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    hunter->state_ticks = (uint32_t)ramp_at(tick->rules->conch.daze_ticks, tick_pace(tick));
    hunter->has_target = false;
    hunter_dress(tick, POSE_DAZED);
    bool is_leaving_den = tick->maze->nodes[hunter->walker.from].in_den;
    if (!is_leaving_den && is_closing(tick))
        walker_turn_back(&hunter->walker, tick->maze, hunter_mover(hunter), tick->game->moment);
}

int dazed_pace(const Paces *paces, const WildRules *wild, int level) {
    (void)wild;
    return ramp_at(paces->dazed, level);
}

Direction dazed_choose(const Choice *choice) {
    return MINDS[choice->hunter->mind].flee(choice);
}
