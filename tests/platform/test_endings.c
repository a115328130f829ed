/* Each way to end a process reaches the program, which runs on to its own exit. */
#include "desktop.h"

#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30 };

static void assert_ends_by_force(Rig *rig) {
    rig->stays = true;
    assert_false(run_turns(rig->platform, &rig->program, 3));
    assert_int_equal(rig_count(rig, EVENT_QUIT), 1);
    assert_true(rig_last(rig, EVENT_QUIT).forced);
    rig_close(rig);
}

TEST(each_signal_is_a_forced_quit) {
    static const int endings[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,   SIGALRM, SIGUSR1,
                                  SIGUSR2, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        signal(endings[i], SIG_DFL);
        Rig rig;
        rig_open(&rig);
        rig.moving = i % 2;
        assert_int_equal(kill(getpid(), endings[i]), 0);
        assert_int_equal(kill(getpid(), endings[i]), 0); /* as when a terminal closes */
        assert_ends_by_force(&rig);
        assert_true(signal(endings[i], SIG_DFL) == SIG_DFL);
    }
}

TEST(a_closed_pipe_is_a_forced_quit) {
    signal(SIGPIPE, SIG_DFL);
    Rig rig;
    rig_open(&rig);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    assert_int_equal(write(ends[1], "?", 1), -1);
    close(ends[1]);
    assert_ends_by_force(&rig);
}

TEST(under_nohup_a_hangup_is_ignored) {
    signal(SIGHUP, SIG_IGN);
    Rig rig;
    rig_open(&rig);
    raise(SIGHUP);
    rig_turn(&rig, 3);
    assert_int_equal(rig_count(&rig, EVENT_QUIT), 0);
    rig_close(&rig);
    assert_true(signal(SIGHUP, SIG_DFL) == SIG_IGN);
}

TEST(the_close_button_ends_the_run_unless_the_program_stays) {
    Rig rig;
    rig_open(&rig);
    rig.stays = true;
    push_window_event(SDL_WINDOWEVENT_CLOSE);
    rig_turn(&rig, 3);
    assert_false(rig_last(&rig, EVENT_QUIT).forced);
    rig.stays = false;
    push_window_event(SDL_WINDOWEVENT_CLOSE);
    assert_false(run_turns(rig.platform, &rig.program, 1));
    assert_int_equal(rig_count(&rig, EVENT_QUIT), 2);
    rig_close(&rig);
}

/* This is a process of its own, since SDL cannot start again after such a loss. */
static int run_until_the_display_is_lost(const char *how) {
    Desktop desktop = {0};
    Rig *rig = &desktop.rig;
    bool is_gpu = strstr(how, "gpu");
    desktop_open_rig(
        &desktop, (WindowOptions){300, 200, .renderer = is_gpu ? RENDERER_GPU : RENDERER_SOFTWARE});
    rig->moving = strstr(how, "moving");
    rig->stays = true;
    raise(SIGSTOP);
    platform_run(rig->platform, &rig->program);
    platform_set_typing(rig->platform, true); /* as a program might while it closes its screens */
    platform_keep_awake(rig->platform, true);
    platform_window(rig->platform);
    rig_close(rig);
    _exit(rig_count(rig, EVENT_QUIT) == 1 && rig_last(rig, EVENT_QUIT).forced ? 0 : 2);
}

static void assert_survives_loss(Desktop *desktop, const char *how) {
    pid_t child = fork();
    if (child == 0) {
        execl(BINARY_DIR "/tests/test_endings", "test_endings", how, (char *)NULL);
        _exit(127);
    }
    int status;
    assert_int_equal(waitpid(child, &status, WUNTRACED), child);
    assert_true(WIFSTOPPED(status));
    kill(child, SIGCONT);
    SDL_Delay(50);
    desktop_kill_server(desktop);
    for (int waited = 0; waitpid(child, &status, WNOHANG) == 0; waited++) {
        if (waited == PATIENCE_SECONDS * 100)
            kill(child, SIGKILL);
        SDL_Delay(10);
    }
    assert_int_equal(status, 0);
}

static void the_x_server_goes_while_the_program_is_still(void **fixture) {
    desktop_start_x11(*fixture);
    assert_survives_loss(*fixture, "still");
}

static void the_x_server_goes_while_the_program_draws(void **fixture) {
    desktop_start_x11(*fixture);
    assert_survives_loss(*fixture, "moving");
}

static void the_x_server_goes_while_the_gpu_draws(void **fixture) {
    desktop_start_x11(*fixture);
    assert_survives_loss(*fixture, "gpu moving");
}

static void the_compositor_goes_while_the_program_is_still(void **fixture) {
    desktop_start_wayland(*fixture);
    assert_survives_loss(*fixture, "gpu still");
}

static void the_compositor_goes_while_the_program_draws(void **fixture) {
    desktop_start_wayland(*fixture);
    assert_survives_loss(*fixture, "gpu moving");
}

int main(int count, char **words) {
    if (count == 2)
        return run_until_the_display_is_lost(words[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_signal_is_a_forced_quit),
        cmocka_unit_test(a_closed_pipe_is_a_forced_quit),
        cmocka_unit_test(under_nohup_a_hangup_is_ignored),
        cmocka_unit_test(the_close_button_ends_the_run_unless_the_program_stays),
        desktop_test(the_x_server_goes_while_the_program_is_still),
        desktop_test(the_x_server_goes_while_the_program_draws),
        desktop_test(the_x_server_goes_while_the_gpu_draws),
        desktop_test(the_compositor_goes_while_the_program_is_still),
        desktop_test(the_compositor_goes_while_the_program_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
