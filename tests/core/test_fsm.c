#include "core/buffer.h"
#include "core/fixed.h"
#include "core/fsm.h"
#include "support/test.h"

enum { LOUD, QUIET, OTHER };

typedef struct {
    FSMComponent fsm;
    FSMStatus answer;
    bool first_holds, second_holds;
    Buffer log; /* each hook's name, with the timer as it saw it */
} Probe;

static void note(Probe *probe, const char *hook) {
    buffer_printf(&probe->log, "%s%u ", hook, (unsigned)probe->fsm.ticks);
}

static void on_start(void *context) {
    note(context, "start");
}

static FSMStatus on_update(void *context) {
    note(context, "update");
    return ((Probe *)context)->answer;
}

static void on_leave(void *context) {
    note(context, "exit");
}

static bool first_guard(const void *context) {
    return ((const Probe *)context)->first_holds;
}

static bool second_guard(const void *context) {
    return ((const Probe *)context)->second_holds;
}

static const FSMState HOOKED = {"hooked", on_start, on_update, on_leave};
static const FSMState BARE = {.name = "bare"};
static const FSMState *const STATES[] = {[LOUD] = &HOOKED, [QUIET] = &BARE, [OTHER] = &HOOKED};
static const FSMTransition TRANSITIONS[] = {
    {QUIET, NULL, LOUD}, {LOUD, first_guard, OTHER}, {LOUD, second_guard, QUIET}};
static const FSMachine MACHINE = {STATES, COUNT_OF(STATES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

static void run(Probe *probe, int ticks) {
    fsm_start(&probe->fsm, &MACHINE, LOUD, probe);
    for (int i = 0; i < ticks; i++)
        fsm_update(&probe->fsm, &MACHINE, probe);
}

static void assert_ends(Probe *probe, int state, const char *log) {
    assert_int_equal(probe->fsm.state, state);
    assert_string_equal(buffer_text(&probe->log).start, log);
    buffer_free(&probe->log);
}

TEST(a_machine_that_is_not_started_does_nothing) {
    Probe probe = {.first_holds = true};
    fsm_update(&probe.fsm, &MACHINE, &probe);
    fsm_request(&probe.fsm, &MACHINE, OTHER, &probe);
    fsm_follow_transitions(&probe.fsm, &MACHINE, &probe);
    assert_false(probe.fsm.started);
    assert_int_equal(probe.fsm.ticks, 0);
    assert_ends(&probe, LOUD, "");
}

TEST(an_unknown_state_is_ignored) {
    Probe probe = {0};
    fsm_start(&probe.fsm, &MACHINE, 3, &probe);
    assert_false(probe.fsm.started);
    run(&probe, 1);
    fsm_request(&probe.fsm, &MACHINE, -1, &probe);
    fsm_request(&probe.fsm, &MACHINE, 3, &probe);
    assert_int_equal(probe.fsm.ticks, 1);
    assert_ends(&probe, LOUD, "start0 update1 ");
}

TEST(a_running_state_is_not_left) {
    Probe probe = {.answer = FSM_RUNNING, .first_holds = true};
    run(&probe, 2);
    assert_ends(&probe, LOUD, "start0 update1 update2 ");
}

TEST(a_finished_state_stays_while_no_guard_holds) {
    Probe probe = {.answer = FSM_FINISHED};
    run(&probe, 2);
    assert_ends(&probe, LOUD, "start0 update1 update2 ");
}

TEST(the_first_guard_that_holds_wins_with_exit_then_zero_then_start) {
    for (int finished = 0; finished < 2; finished++) {
        Probe probe = {.answer = finished ? FSM_FINISHED : FSM_NONE,
                       .first_holds = true,
                       .second_holds = true};
        run(&probe, 1);
        assert_ends(&probe, OTHER, "start0 update1 exit1 start0 ");
    }
}

TEST(a_tick_takes_one_transition_and_hooks_are_optional) {
    Probe probe = {.second_holds = true};
    run(&probe, 1);
    assert_ends(&probe, QUIET, "start0 update1 exit1 ");
    fsm_update(&probe.fsm, &MACHINE, &probe);
    assert_ends(&probe, LOUD, "start0 ");
}

TEST(a_request_interrupts_and_may_begin_the_same_state_afresh) {
    Probe probe = {.answer = FSM_RUNNING};
    run(&probe, 2);
    fsm_request(&probe.fsm, &MACHINE, LOUD, &probe);
    assert_ends(&probe, LOUD, "start0 update1 update2 exit2 start0 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_that_is_not_started_does_nothing),
        cmocka_unit_test(an_unknown_state_is_ignored),
        cmocka_unit_test(a_running_state_is_not_left),
        cmocka_unit_test(a_finished_state_stays_while_no_guard_holds),
        cmocka_unit_test(the_first_guard_that_holds_wins_with_exit_then_zero_then_start),
        cmocka_unit_test(a_tick_takes_one_transition_and_hooks_are_optional),
        cmocka_unit_test(a_request_interrupts_and_may_begin_the_same_state_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
