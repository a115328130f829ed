/* What a row of game/hunter_states.def names, and what the states share. Each is about the tick's
 * hunter. A row that leaves a function out, or names one that is not there, does not build. */
#pragma once

#include "game/minds.h"
#include "tick.h"

/* Sets its look, and its `state_ticks` if the state is timed. The context is the Tick. */
typedef void StateStart(void *context);

/* One tick. Once it answers FSM_FINISHED the hunter hunts or roams, as the rule set's clock says,
 * unless hunter.c has a transition of the state's own. */
typedef FSMStatus StateUpdate(void *context);

/* In px/s, before the water has its say. */
typedef int StatePace(const Paces *paces, const WildRules *wild, int level);

/* Whether a hunter that HEARS goes into the state now. It is asked as the hunter passes a node, as
 * the tide turns, and while a seat that steers it presses its button. */
typedef bool StateGuard(const Tick *tick);

// NOLINTBEGIN(readability-redundant-declaration): rows share functions
#define HUNTER_STATE(id, name, traits, start, update, pace, choose, begins)                        \
    StateStart start;                                                                              \
    StateUpdate update;                                                                            \
    StatePace pace;                                                                                \
    Chooser choose;                                                                                \
    StateGuard begins;
#include "game/hunter_states.def"
#undef HUNTER_STATE
// NOLINTEND(readability-redundant-declaration)

/* Any row may use these. hunter_swim() and hunter_wait() last for `state_ticks`; no_pace() and
 * no_way() are for a state that does not swim; not_by_itself() is for one that others begin. */

/* The way that it takes from a node, in the state it is in. */
Direction hunter_choose_way(void *context, NodeId node);

/* The state's own chooser. */
Chooser *hunter_chooser(HunterState state);

/* Begins the first state whose guard holds, if any. */
void hunter_consider(Tick *tick);

/* The crab that its mind likes best; or for one that flees, the nearest. */
const Crab *hunter_pick_quarry(const Tick *tick, NodeId node);

void hunter_dress(Tick *tick, HunterPose pose);

/* Stops it where it is, on its edge. */
static inline void hunter_halt(Hunter *hunter) {
    walker_halt(&hunter->walker, &hunter->actor);
    hunter->has_target = false;
}

/* For the guard and the start of a state that is a steered hunter's ability. */
bool hunter_calls_on(const Tick *tick, Ability ability);
void hunter_spend_ability(Tick *tick, int state_ticks);

/* flight.c: whether it can come down in a cell at any tide; and the start of a flight there, which
 * hunter_fly_to_mark() makes. */
bool hunter_can_land(const Tick *tick, Cell cell);
void hunter_set_mark(Tick *tick, Cell cell, int ticks);

/* Moves it one tick off the graph. */
void hunter_fly(Hunter *hunter, Vec2 velocity);

/* The last cell where it can land, of up to `count` straight along the channel. */
Cell hunter_mark_along(const Tick *tick, Cell cell, Direction way, int count, Cell otherwise);
