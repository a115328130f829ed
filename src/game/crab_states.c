/* A crab's machine: up, or for a while dug in, down or reeling. */
#include "tick.h"

static Crab *halt(Tick *tick, int ticks, CrabPose pose) {
    Crab *crab = tick->crab;
    crab->state_ticks = (uint32_t)ticks;
    walker_halt(&crab->walker, &crab->actor);
    crab_dress(crab, pose);
    return crab;
}

static FSMStatus wait(void *context) {
    const Crab *crab = ((Tick *)context)->crab;
    return crab->actor.fsm.ticks < crab->state_ticks ? FSM_RUNNING : FSM_FINISHED;
}

static void up_start(void *context) {
    Tick *tick = context;
    crab_dress_for_walking(tick->game, tick->crab);
}

static void dug_start(void *context) {
    Tick *tick = context;
    Crab *crab = halt(tick, tick->rules->wild.dig_ticks, CRAB_DIGGING);
    crab->dug_steer = (uint8_t)tick->inputs[crab->seat].steer;
    crab->has_dodged = false;
    crab->hidden_until = UINT32_MAX;
    tick->board->deeds[DEED_DIGS]++;
    streak_end(tick);
    tick_report(tick, GAME_DIG, crab, NULL);
}

/* Any fresh press brings it up early. The direction that was held as it dug in does not. */
static FSMStatus dug_update(void *context) {
    Tick *tick = context;
    Crab *crab = tick->crab;
    Input input = tick->inputs[crab->seat];
    if (input.steer == DIR_NONE)
        crab->dug_steer = DIR_NONE;
    bool is_pressed = input.steer != crab->dug_steer || (input.dig && !crab->dig_is_held) ||
                      (input.blow && tick_player(tick)->conches);
    bool may_leave = crab->actor.fsm.ticks >= (uint32_t)tick->rules->wild.least_dig_ticks;
    return is_pressed && may_leave ? FSM_FINISHED : wait(tick);
}

static void dug_exit(void *context) {
    Tick *tick = context;
    tick->crab->hidden_until = 0;
    tick->crab->dig_wait_until = tick->game->play_ticks + (uint32_t)tick->rules->wild.dig_wait;
    tick_report(tick, GAME_SURFACE, tick->crab, NULL);
}

static void down_start(void *context) {
    Tick *tick = context;
    bool waits_for_friend = tick->game->options.mode == MODE_TOGETHER;
    halt(tick, waits_for_friend ? INT32_MAX : tick->rules->wild.down_ticks, CRAB_WAVING);
}

static void down_exit(void *context) {
    Tick *tick = context;
    tick->crab->safe_until = tick->game->play_ticks + (uint32_t)tick->rules->wild.safe_ticks;
    tick_report(tick, GAME_SURFACE, tick->crab, NULL);
}

static void reeling_start(void *context) {
    Tick *tick = context;
    Crab *crab = halt(tick, tick->rules->conch.reel_ticks, CRAB_BURROWING);
    crab->actor.look.sprite.frame_count = 3; /* the stagger, and not the burrowing */
}

static const FSMState *const STATES[CRAB_STATE_COUNT] = {
    [CRAB_UP] = &(const FSMState){"up", up_start, NULL, NULL},
    [CRAB_DUG] = &(const FSMState){"dug", dug_start, dug_update, dug_exit},
    [CRAB_DOWN] = &(const FSMState){"down", down_start, wait, down_exit},
    [CRAB_REELING] = &(const FSMState){"reeling", reeling_start, wait, NULL},
};

static const FSMTransition TRANSITIONS[] = {{FSM_ANY, NULL, CRAB_UP}};

static const FSMachine MACHINE = {STATES, COUNT_OF(STATES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

const char *crab_state_name(CrabState state) {
    return STATES[state]->name;
}

void crab_start_machine(Tick *tick) {
    fsm_start(&tick->crab->actor.fsm, &MACHINE, CRAB_UP, tick);
}

SELDOM void crab_put_in_state(Tick *tick, Crab *crab, CrabState state) {
    Crab *in_hand = tick->crab;
    tick->crab = crab;
    fsm_request(&crab->actor.fsm, &MACHINE, (int)state, tick);
    tick->crab = in_hand;
}

SELDOM void crab_run_machine(Tick *tick) {
    fsm_update(&tick->crab->actor.fsm, &MACHINE, tick);
}
