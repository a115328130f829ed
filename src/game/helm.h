/* Forgiving steering: a tap is remembered, a late turn is still taken, and turning round is at
 * once. Crabs and steered hunters share it. */
#pragma once

#include "tick.h"

#define HELM_AT_REST ((Helm){.wish = DIR_NONE, .spent = DIR_NONE})

static inline void helm_listen(Helm *helm, Direction steer, const RuleSet *rules) {
    if (steer != helm->spent)
        helm->spent = DIR_NONE;
    if (steer != helm->spent) {
        helm->wish = (uint8_t)steer;
        helm->wish_ticks = (uint8_t)rules->timing.tap;
    } else if (helm->wish_ticks) {
        helm->wish_ticks--;
    } else {
        helm->wish = DIR_NONE;
    }
}

/* At a node. */
static inline Direction helm_choose(const Helm *helm, const Walker *walker, Ways open) {
    Direction wish = (Direction)helm->wish;
    Direction ahead = (Direction)walker->facing;
    return open & way_of(wish) ? wish : open & way_of(ahead) ? ahead : DIR_NONE;
}

/* Grants what needs no node ahead: setting off, a late turn, or turning round. */
static inline void helm_steer(const Helm *helm, Walker *walker, const Tick *tick, Mover mover) {
    Direction wish = (Direction)helm->wish;
    Direction facing = (Direction)walker->facing;
    if (wish == DIR_NONE || wish == facing)
        return;
    Moment now = tick->game->moment;
    if (!walker_is_standing(walker) && wish == direction_opposite(facing))
        walker_turn_back(walker, tick->maze, mover, now);
    else if (walker->along <= tick->rules->timing.late_turn &&
             maze_open_ways(tick->maze, walker->from, mover, now, facing) & way_of(wish))
        walker_depart(walker, tick->maze, wish);
}

/* Between two mouths that face the same way, the key that led in must not turn it back. */
static inline void helm_after_turn(Helm *helm, const Walker *walker, Direction faced) {
    if (helm->wish == faced && walker->facing == direction_opposite(faced)) {
        helm->spent = helm->wish;
        helm->wish = DIR_NONE;
    }
}
