/* A bird on the wing, straight over the rocks after its quarry. It dives once it is near. */
#include "../hunter_states.h"

bool soaring_begins(const Tick *tick) {
    const Hunter *hunter = tick->hunter;
    if (hunter->seat != NOBODY)
        return hunter_calls_on(tick, ABILITY_SOAR);
    return hunter_species(hunter)->flies & tick->game->moment && hunter_is(hunter, SWIMS_FREELY) &&
           tick->game->play_ticks >= hunter->ability_from && !hunter->walker.in_tunnel &&
           !crab_is_hidden(tick->game, hunter_pick_quarry(tick, hunter->walker.from));
}

void soaring_start(void *context) {
    Tick *tick = context;
    tick->hunter->actor.look = (DrawComponent)ANIMATION_LOOK(ORDER_ALOFT, SPRITE_GULL_FLYING,
                                                             CREATURE_SIZE * 3 / 2, 4, 6, false);
    tick->hunter->target = tick->hunter->actor.position;
    hunter_spend_ability(tick, tick->rules->wild.soar_ticks);
}

FSMStatus soaring_update(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    const Crab *quarry = hunter_pick_quarry(tick, hunter->walker.from);
    hunter->has_lost_track = crab_is_hidden(tick->game, quarry);
    if (!hunter->has_lost_track)
        hunter->target = quarry->actor.position;
    hunter->has_target = true;
    Vec2 offset = vec2_sub(hunter->target, hunter->actor.position);
    Fixed distance = vec2_length(offset);
    if (distance <= FIXED(tick->rules->wild.dive_range))
        return FSM_FINISHED;
    hunter_fly(hunter, vec2_scale(offset, fixed_div(speed_per_tick(tick->rules->wild.soar_pace),
                                                    distance)));
    return hunter_wait(tick);
}
