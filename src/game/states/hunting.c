/* After its quarry, in the way of its mind. With every crab hidden, it casts about. */
#include "../hunter_states.h"

void hunting_start(void *context) {
    Tick *tick = context;
    tick->hunter->state_ticks = (uint32_t)tick->rules->spell_ticks(tick->game, true);
    tick->hunter->memory = NO_NODE;
    hunter_dress(tick, POSE_SWIMMING);
}

int hunting_pace(const Paces *paces, const WildRules *wild, int level) {
    (void)wild;
    return ramp_at(paces->hunting, level);
}

Direction hunting_choose(const Choice *choice) {
    Hunter *hunter = choice->hunter;
    if (!crab_is_hidden(choice->game, choice->quarry))
        return MINDS[hunter->mind].hunt(choice);
    hunter->has_lost_track = true;
    hunter->memory = NO_NODE;
    return choose_at_random(choice, choice->onward);
}
