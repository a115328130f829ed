/* Swimming to its haunt and round it, which gives the crabs a breather. */
#include "../hunter_states.h"

void roaming_start(void *context) {
    Tick *tick = context;
    tick->hunter->state_ticks = (uint32_t)tick->rules->spell_ticks(tick->game, false);
    hunter_dress(tick, POSE_SWIMMING);
}

int roaming_pace(const Paces *paces, const WildRules *wild, int level) {
    (void)wild;
    return ramp_at(paces->roaming, level);
}

Direction roaming_choose(const Choice *choice) {
    if (hunter_species(choice->hunter)->never_roams)
        return hunting_choose(choice);
    NodeId haunt = choice->maze->hunters[choice->hunter->place].haunt;
    return choose_towards(choice, choice->maze->nodes[haunt].position);
}
