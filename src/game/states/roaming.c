/* Swimming to its haunt and round it, which gives the crab a breather. */
#include "../hunter_states.h"

static void start(void *context) {
    Tick *tick = context;
    tick->hunter->state_ticks = (uint32_t)game_rules(tick->game)->spell_ticks(tick->game, false);
    hunter_dress(tick, SPRITE_HUNTER, 4);
}

Direction roaming_choose(const Choice *choice) {
    NodeId haunt = choice->maze->hunters[choice->hunter->actor.kind].haunt;
    return choose_towards(choice, choice->maze->nodes[haunt].position);
}

const FSMState ROAMING_STATE = {.name = "roaming", .start = start, .update = hunter_swim};
