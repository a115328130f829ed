/* Reeling from a conch: slow, fleeing, and there to be bumped. */
#include "../hunter_states.h"

static bool is_closing_on(const Hunter *hunter, Vec2 point) {
    Vec2 offset = vec2_sub(point, hunter->actor.position);
    Cell step = direction_step((Direction)hunter->walker.facing);
    return offset.x * step.column + offset.y * step.row > 0;
}

static void start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    Ramp daze = game_rules(tick->game)->paces->daze_ticks;
    hunter->state_ticks = (uint32_t)ramp_at(daze, tick->player->level);
    hunter->has_target = false;
    hunter_dress(tick, SPRITE_HUNTER_DAZED, 2);
    bool is_leaving_den = !tick->maze->nodes[hunter->walker.from].crab_ways;
    if (!is_leaving_den && is_closing_on(hunter, tick->game->crab.actor.position))
        walker_reverse(&hunter->walker, tick->maze);
}

Direction dazed_choose(const Choice *choice) {
    Chooser *flee = MINDS[choice->hunter->mind].flee;
    return flee ? flee(choice) : choose_away(choice);
}

const FSMState DAZED_STATE = {.name = "dazed", .start = start, .update = hunter_swim};
