/* An ability: a cloud that slows each crab near it. */
#include "../hunter_states.h"

bool inking_begins(const Tick *tick) {
    return hunter_calls_on(tick, ABILITY_INK);
}

void inking_start(void *context) {
    Tick *tick = context;
    Game *game = tick->game;
    const Hunter *hunter = tick->hunter;
    const WildRules *wild = &tick->rules->wild;
    hunter_spend_ability(tick, wild->ink_ticks);
    for (Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (call_distance(tick->maze, crab, &hunter->walker, hunter->actor.position) <=
            FIXED(wild->ink_range))
            crab->inked_until = game->play_ticks + (uint32_t)wild->ink_ticks;
}
