/* Bumped, and floating home in a bubble. */
#include "../hunter_states.h"

static void start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    hunter->has_target = true;
    hunter->target = tick->maze->nodes[tick->maze->hunters[hunter->actor.kind].home].position;
    hunter->actor.look.sprite.size = CREATURE_SIZE * 3 / 5;
}

static FSMStatus update(void *context) {
    Tick *tick = context;
    hunter_swim(tick);
    return walker_is_standing(&tick->hunter->walker) ? FSM_FINISHED : FSM_RUNNING;
}

const FSMState SWEPT_STATE = {.name = "swept", .start = start, .update = update};
