/* Reeling from a conch: slow, fleeing, and there to be bumped. */
#include "../hunter_states.h"

static bool is_closing(const Tick *tick) {
    Hunter soon = *tick->hunter;
    Vec2 step = direction_vector((Direction)soon.walker.facing, FIXED_ONE);
    soon.actor.position = vec2_add(soon.actor.position, step);
    soon.walker.along += FIXED_ONE;
    return hunter_distance_to_crab(tick, &soon) < hunter_distance_to_crab(tick, tick->hunter);
}

static void start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    Ramp daze = game_rules(tick->game)->paces->daze_ticks;
    hunter->state_ticks = (uint32_t)ramp_at(daze, tick->player->level);
    hunter->has_target = false;
    hunter_dress(tick, SPRITE_HUNTER_DAZED, 2);
    bool is_leaving_den = !tick->maze->nodes[hunter->walker.from].crab_ways;
    if (!is_leaving_den && is_closing(tick))
        walker_reverse(&hunter->walker, tick->maze);
}

Direction dazed_choose(const Choice *choice) {
    Chooser *flee = MINDS[choice->hunter->mind].flee;
    return flee ? flee(choice) : choose_away(choice);
}

const FSMState DAZED_STATE = {.name = "dazed", .start = start, .update = hunter_swim};
