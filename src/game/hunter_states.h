/* The hunter's states, each in its own file under states/, and what they share. A `context` is
 * the Tick. */
#pragma once

#include "game/minds.h"
#include "game/sprites.h"
#include "tick.h"

extern const FSMState RESTING_STATE, ROAMING_STATE, HUNTING_STATE, DAZED_STATE, SWEPT_STATE;

/* The way that the tick's hunter takes from a node, in the state it is in. */
Direction hunter_choose_way(void *context, NodeId node);

/* Each swimming state's choice. */
Chooser roaming_choose, hunting_choose, dazed_choose;

/* As a conch is heard: straight through rock, or along a tunnel that either of them is in. */
Fixed hunter_distance_to_crab(const Tick *tick, const Hunter *hunter);

/* Sets the look of the tick's hunter from one of the per-hunter sprite ranges. */
void hunter_dress(Tick *tick, Sprite first, uint8_t frame_count);

static inline FSMStatus hunter_time_status(const Hunter *hunter) {
    return hunter->actor.fsm.ticks < hunter->state_ticks ? FSM_RUNNING : FSM_FINISHED;
}

/* The update of a state that swims until its time is up. */
FSMStatus hunter_swim(void *context);
