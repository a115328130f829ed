/* A programmer's mistake ends in a message that names it, in a release build too. */
#include "../../src/game/hunter_states.h"
#include "arena.h"
#include "maze/checks.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_bug(void (*mistake)(Arena *), const char *words) {
    Arena *arena = arena_open("1-M**", NULL);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGABRT, SIG_DFL);
        dup2(ends[1], STDERR_FILENO);
        mistake(arena);
        _exit(0);
    }
    close(ends[1]);
    int status;
    waitpid(child, &status, 0);
    char message[256] = "";
    assert_true(read(ends[0], message, sizeof message - 1) > 0);
    close(ends[0]);
    assert_true(WIFSIGNALED(status));
    assert_contains(message, words);
    arena_close(arena);
}

static void choose_no_way(Arena *arena) {
    Tick tick = tick_begin(&arena->game, &arena->course, NO_INPUTS);
    tick.hunter = &arena->game.hunters[0];
    hunter_choose_way(&tick, tick.hunter->walker.from);
}

static void walk_into_rock(Arena *arena) {
    walker_depart(&arena->game.crabs[0].walker, arena->maze, DIR_UP);
}

TEST(a_choice_that_is_not_open_names_the_state_and_the_mind) {
    assert_bug(choose_no_way, "a resting hunter with the mind `tracker`");
}

TEST(a_walker_cannot_be_sent_into_rock) {
    assert_bug(walk_into_rock, "sent up");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_that_is_not_open_names_the_state_and_the_mind),
        cmocka_unit_test(a_walker_cannot_be_sent_into_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
