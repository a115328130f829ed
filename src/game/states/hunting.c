/* After the crab, in the way of its mind. */
#include "../hunter_states.h"

static void start(void *context) {
    Tick *tick = context;
    tick->hunter->state_ticks = (uint32_t)game_rules(tick->game)->spell_ticks(tick->game, true);
    tick->hunter->memory = NO_NODE;
    hunter_dress(tick, SPRITE_HUNTER, 4);
}

Direction hunting_choose(const Choice *choice) {
    return MINDS[choice->hunter->mind].hunt(choice);
}

const FSMState HUNTING_STATE = {.name = "hunting", .start = start, .update = hunter_swim};
