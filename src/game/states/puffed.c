/* An ability: still, and so large that it catches whoever is near. */
#include "../hunter_states.h"

bool puffed_begins(const Tick *tick) {
    return hunter_calls_on(tick, ABILITY_PUFF);
}

void puffed_start(void *context) {
    Tick *tick = context;
    Actor *actor = &tick->hunter->actor;
    hunter_spend_ability(tick, tick->rules->wild.puff_ticks);
    hunter_halt(tick->hunter);
    actor->collider = collider_circle(FIXED(tick->rules->wild.puff_radius));
    actor->look = (DrawComponent)ANIMATION_LOOK(
        ORDER_HUNTER, actor->kind == SPECIES_JELLY ? SPRITE_JELLY_PUFFED : SPRITE_PUFFER_PUFFED,
        CREATURE_SIZE * 5 / 3, 2, 8, false);
}
