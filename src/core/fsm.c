#include "core/fsm.h"

#include "core/fixed.h"

static bool is_known(const FSMachine *machine, int state) {
    return state >= 0 && state < machine->state_count;
}

void fsm_start(FSMComponent *fsm, const FSMachine *machine, int state, void *context) {
    if (!is_known(machine, state))
        return;
    *fsm = (FSMComponent){.state = (uint8_t)state, .started = true};
    if (machine->states[state]->start)
        machine->states[state]->start(context);
}

void fsm_request(FSMComponent *fsm, const FSMachine *machine, int state, void *context) {
    if (!fsm->started || !is_known(machine, state))
        return;
    if (machine->states[fsm->state]->exit)
        machine->states[fsm->state]->exit(context);
    fsm_start(fsm, machine, state, context);
}

SELDOM void fsm_follow_transitions(FSMComponent *fsm, const FSMachine *machine, void *context) {
    for (int i = 0; i < machine->transition_count; i++) {
        const FSMTransition *transition = &machine->transitions[i];
        bool applies = transition->from == fsm->state || transition->from == FSM_ANY;
        if (applies && (!transition->guard || transition->guard(context))) {
            fsm_request(fsm, machine, transition->to, context);
            return;
        }
    }
}
