/* An ability: a burst of speed. */
#include "../hunter_states.h"

bool lunging_begins(const Tick *tick) {
    return hunter_calls_on(tick, ABILITY_LUNGE);
}

void lunging_start(void *context) {
    Tick *tick = context;
    hunter_spend_ability(tick, tick->rules->wild.lunge_ticks);
    tick->hunter->actor.look.sprite.ticks_per_frame = 2;
}

int lunging_pace(const Paces *paces, const WildRules *wild, int level) {
    return ramp_at(paces->hunting, level) * (100 + wild->lunge_haste) / 100;
}
