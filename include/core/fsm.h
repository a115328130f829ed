/* Finite state machines. A machine is a constant table; an FSMComponent is one owner's place in it.
 *
 * A tick runs the state's update. Unless that answers FSM_RUNNING, the first transition from the
 * state whose guard holds is taken: exit, timer to zero, start. Every hook is optional, and gets
 * the `context` that the caller passed. tests/core/test_woodcutter.c is a worked example. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { FSM_NONE, FSM_RUNNING, FSM_FINISHED } FSMStatus;

typedef struct {
    const char *name;
    void (*start)(void *context);
    FSMStatus (*update)(void *context);
    void (*exit)(void *context);
} FSMState;

/* A transition from this applies to every state. */
enum { FSM_ANY = -1 };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): a table reads best in this order
typedef struct {
    int from;
    bool (*guard)(const void *context); /* NULL always holds */
    int to;
} FSMTransition;

typedef struct {
    const FSMState *const *states;
    int state_count;
    const FSMTransition *transitions;
    int transition_count;
} FSMachine;

/* All zero is a machine that is not started. */
typedef struct {
    uint32_t ticks; /* updates in this state, the one under way included */
    uint8_t state;
    bool started;
} FSMComponent;

/* Enters a state, without leaving any. An unknown state is ignored. */
void fsm_start(FSMComponent *fsm, const FSMachine *machine, int state, void *context);

/* Leaves the current state for another, or for the same one afresh. Ignored if the state is unknown
 * or the machine is not started. */
void fsm_request(FSMComponent *fsm, const FSMachine *machine, int state, void *context);

/* Takes the first transition from the current state whose guard holds, if there is one. */
void fsm_follow_transitions(FSMComponent *fsm, const FSMachine *machine, void *context);

/* One tick of a machine that is started, in a state that has an update. */
static inline void fsm_run(FSMComponent *fsm, const FSMachine *machine, void *context) {
    fsm->ticks++;
    if (machine->states[fsm->state]->update(context) != FSM_RUNNING)
        fsm_follow_transitions(fsm, machine, context);
}

/* One tick of any machine. One that is not started does nothing. */
static inline void fsm_update(FSMComponent *fsm, const FSMachine *machine, void *context) {
    if (fsm->started && machine->states[fsm->state]->update) {
        fsm_run(fsm, machine, context);
    } else if (fsm->started) {
        fsm->ticks++;
        fsm_follow_transitions(fsm, machine, context);
    }
}
