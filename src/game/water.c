/* The tide's clock, and the speeds that the level and the tide give everybody. */
#include "tick.h"

/* In whole multiples of the rest speed, so that no last step to a node is too small to be made. */
static Fixed per_tick(int pixels_a_second) {
    enum { GRAIN = RIGID_BODY_REST_SPEED };
    return (PER_SECOND(pixels_a_second) + GRAIN / 2) / GRAIN * GRAIN;
}

static void begin_tide(Game *game, int index) {
    game->tide = index;
    const Tide *tide = game_tide(game);
    const Paces *paces = game_rules(game)->paces;
    int level = game_player(game)->level;
    game->tide_ticks = tide->ticks;

    for (Direction way = 0; way <= DIR_NONE; way++) {
        int push = direction_step(way).column * tide->current;
        int water = push / 2 + tide->depth;
        Ramp crab = direction_is_sideways(way) ? paces->crab_sideways : paces->crab_upright;
        game->crab_speeds[way] = per_tick(ramp_at(crab, level) + push);
        game->hunter_speeds[HUNTER_ROAMING][way] = per_tick(ramp_at(paces->roaming, level) + water);
        game->hunter_speeds[HUNTER_HUNTING][way] = per_tick(ramp_at(paces->hunting, level) + water);
        game->hunter_speeds[HUNTER_DAZED][way] = per_tick(ramp_at(paces->dazed, level) + water);
        game->hunter_speeds[HUNTER_SWEPT][way] = per_tick(paces->swept);
    }
}

void water_reset(Game *game) {
    begin_tide(game, 0);
}

void water_update(Tick *tick) {
    Game *game = tick->game;
    if (game->tide_ticks && --game->tide_ticks == 0) {
        begin_tide(game, (game->tide + 1) % game_rules(game)->tide_count);
        tick->events |= GAME_TIDE;
    }
}
