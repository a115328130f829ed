/* A tutorial for FSMComponent, in five steps: a woodcutter who finds an axe, chops wood and builds
 * houses, and sleeps when he is tired. */
#include "core/fixed.h"
#include "core/fsm.h"
#include "support/test.h"

/* 1. The owner. He holds his place in the machine by value, beside his own data. Every hook and
 * guard gets him as its `context`. */

enum { FULL_STAMINA = 8, WOOD_FOR_A_HOUSE = 3, TICKS_TO_FIND_THE_AXE = 5 };

typedef struct {
    FSMComponent fsm;
    int stamina, wood;
    bool has_axe;
} Woodcutter;

/* 2. What the states do. An update answers FSM_RUNNING to keep its state for another tick, whatever
 * the guards say. Any other answer lets the machine move on. */

static FSMStatus sleep_soundly(void *context) {
    Woodcutter *woodcutter = context;
    woodcutter->stamina = FULL_STAMINA;
    return FSM_FINISHED;
}

/* The component counts the ticks in a state, this one included, so he needs no timer of his own. */
static FSMStatus search_for_axe(void *context) {
    Woodcutter *woodcutter = context;
    woodcutter->stamina--;
    if (woodcutter->fsm.ticks < TICKS_TO_FIND_THE_AXE)
        return FSM_RUNNING;
    woodcutter->has_axe = true;
    return FSM_FINISHED;
}

static FSMStatus chop_wood(void *context) {
    Woodcutter *woodcutter = context;
    woodcutter->stamina--;
    woodcutter->wood++;
    return FSM_FINISHED;
}

static FSMStatus build_house(void *context) {
    Woodcutter *woodcutter = context;
    woodcutter->wood -= WOOD_FOR_A_HOUSE;
    woodcutter->stamina = 0;
    return FSM_FINISHED;
}

/* 3. The guards: questions that change nothing. */

static bool is_tired(const void *context) {
    return ((const Woodcutter *)context)->stamina <= 0;
}

static bool can_build(const void *context) {
    return ((const Woodcutter *)context)->wood >= WOOD_FOR_A_HOUSE;
}

static bool has_axe(const void *context) {
    return ((const Woodcutter *)context)->has_axe;
}

/* 4. The machine: constant tables, which any number of woodcutters can share. A state with no hooks
 * only decides where to go next. */

enum { IDLE, SLEEP, HARVEST, SEARCH, CHOP, BUILD };

static const FSMState *const STATES[] = {
    [IDLE] = &(const FSMState){.name = "idle"},
    [SLEEP] = &(const FSMState){.name = "sleep", .update = sleep_soundly},
    [HARVEST] = &(const FSMState){.name = "harvest wood"},
    [SEARCH] = &(const FSMState){.name = "search axe", .update = search_for_axe},
    [CHOP] = &(const FSMState){.name = "chop wood", .update = chop_wood},
    [BUILD] = &(const FSMState){.name = "build house", .update = build_house},
};

/* They are tried from the top, so sleep comes before building. No guard means "otherwise". */
// clang-format off
static const FSMTransition TRANSITIONS[] = {
    {IDLE,    is_tired,  SLEEP},
    {IDLE,    can_build, BUILD},
    {IDLE,    NULL,      HARVEST},
    {SLEEP,   NULL,      IDLE},
    {HARVEST, has_axe,   CHOP},
    {HARVEST, NULL,      SEARCH},
    {SEARCH,  NULL,      IDLE},
    {CHOP,    NULL,      IDLE},
    {BUILD,   NULL,      IDLE},
};
// clang-format on

static const FSMachine MACHINE = {STATES, COUNT_OF(STATES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

/* 5. Running it: start once, then update once a tick. */

static void expect_ticks(Woodcutter *woodcutter, const int *states, int count) {
    for (int i = 0; i < count; i++) {
        assert_string_equal(STATES[woodcutter->fsm.state]->name, STATES[states[i]]->name);
        fsm_update(&woodcutter->fsm, &MACHINE, woodcutter);
    }
}

/* Runs a tick for each state listed, and checks that it is the one that runs. */
#define EXPECT(woodcutter, ...)                                                                    \
    expect_ticks(woodcutter, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

TEST(the_woodcutter_builds_two_houses) {
    Woodcutter woodcutter = {.stamina = FULL_STAMINA};
    fsm_start(&woodcutter.fsm, &MACHINE, IDLE, &woodcutter);

    /* The way from searching to idle has no guard, yet a running state is not left. */
    EXPECT(&woodcutter, IDLE, HARVEST, SEARCH, SEARCH, SEARCH, SEARCH, SEARCH, IDLE);
    assert_true(woodcutter.has_axe);
    assert_int_equal(woodcutter.stamina, 3);

    /* After the third chop he is tired and can build. Two guards hold, and their order decides. */
    EXPECT(&woodcutter, HARVEST, CHOP, IDLE, HARVEST, CHOP, IDLE, HARVEST, CHOP, IDLE);
    assert_true(is_tired(&woodcutter) && can_build(&woodcutter));
    EXPECT(&woodcutter, SLEEP, IDLE, BUILD);
    assert_int_equal(woodcutter.wood, 0);
    assert_int_equal(woodcutter.stamina, 0);

    /* With no search to tire him, he goes straight from chopping to the second house. */
    EXPECT(&woodcutter, IDLE, SLEEP, IDLE);
    EXPECT(&woodcutter, HARVEST, CHOP, IDLE, HARVEST, CHOP, IDLE, HARVEST, CHOP, IDLE);
    assert_int_equal(woodcutter.stamina, 5);
    EXPECT(&woodcutter, BUILD);
    assert_int_equal(woodcutter.wood, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_woodcutter_builds_two_houses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
