/* Bumped, and floating home in a bubble. It waits at whatever is shut. */
#include "../hunter_states.h"

static NodeId home_of(const Tick *tick) {
    return tick->maze->hunters[tick->hunter->place].home;
}

void swept_start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    hunter->has_target = true;
    hunter->target = tick->maze->nodes[home_of(tick)].position;
    hunter_dress(tick, POSE_DAZED);
    hunter->actor.look.sprite.size = CREATURE_SIZE * 3 / 5;
}

FSMStatus swept_update(void *context) {
    Tick *tick = context;
    const Walker *walker = &tick->hunter->walker;
    hunter_swim(tick);
    return walker_is_standing(walker) && walker->from == home_of(tick) ? FSM_FINISHED : FSM_RUNNING;
}

int swept_pace(const Paces *paces, const WildRules *wild, int level) {
    (void)wild;
    (void)level;
    return paces->swept;
}

Direction swept_choose(const Choice *choice) {
    Direction way = (Direction)choice->maze->nodes[choice->node].way_home[choice->hunter->place];
    return choice->ways & way_of(way) ? way : DIR_NONE;
}
