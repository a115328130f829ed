/* The real program in a real window, under Xvfb, with key presses from xdotool. The picture is
 * read from the server's own frame buffer. Without those tools the test is skipped. */
#include "driver.h"

#include "support/test.h"
#include "ui/theme.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 448, HEIGHT = 576, SKIPPED = 77, PATIENCE = 1500, LOOK_MS = 20 };

typedef struct {
    Driver files; /* for its home only */
    pid_t server, game;
} Desk;

/* The pixels of some colours in a band across the middle, where the pool or a card is. */
typedef struct {
    int water, card, highlight, crab;
    int crab_x;
} Sight;

static pid_t start(const char *const *command) {
    pid_t child = fork();
    if (child == 0) {
        execvp(command[0], (char *const *)command);
        _exit(127);
    }
    return child;
}

static int finish(pid_t child) {
    int status;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void xdotool(const char *action, const char *first, const char *second) {
    assert_int_equal(finish(start((const char *[]){"xdotool", action, first, second, NULL})), 0);
}

static Sight look(Desk *desk) {
    Buffer dump = {0};
    assert_int_equal(
        buffer_read_file(&dump, driver_home_path(&desk->files, "Xvfb_screen0"), SIZE_MAX), 0);
    const size_t bytes = sizeof(Colour) * WIDTH * HEIGHT;
    assert_true(dump.size > bytes);
    Sight sight = {0};
    for (int i = WIDTH * HEIGHT * 3 / 8; i < WIDTH * HEIGHT * 5 / 8; i++) {
        Colour pixel;
        SDL_memcpy(&pixel, dump.bytes + dump.size - bytes + sizeof pixel * i, sizeof pixel);
        pixel |= 0xff000000;
        int red = (int)(pixel >> 16 & 0xff), green = (int)(pixel >> 8 & 0xff),
            blue = (int)(pixel & 0xff);
        bool is_crab = red > 200 && green < 120 && blue < 90;
        sight.card += pixel == COLOUR_PANEL;
        sight.highlight += pixel == COLOUR_ACCENT;
        sight.water += pixel != COLOUR_PANEL && red < 60 && green > 80 && blue > 80;
        sight.crab += is_crab;
        sight.crab_x += is_crab ? i % WIDTH : 0;
    }
    sight.crab_x /= int_max(sight.crab, 1);
    buffer_free(&dump);
    return sight;
}

static void wait_to_see(Desk *desk, bool (*is_seen)(Sight)) {
    for (int looks = 0; !is_seen(look(desk)); looks++) {
        assert_true(looks < PATIENCE);
        SDL_Delay(LOOK_MS);
    }
}

static bool crab_waits_in_the_middle(Sight sight) {
    return sight.water > 3000 && sight.crab > 50 && abs(sight.crab_x - WIDTH / 2) < 10 &&
           sight.card == 0;
}

static bool crab_is_at_the_left(Sight sight) {
    return sight.crab > 50 && sight.crab_x < WIDTH / 4;
}

static bool a_menu_is_up(Sight sight) {
    return sight.card > 25000 && sight.highlight > 4000;
}

static int open_desk(void **fixture) {
    Desk *desk = *fixture = calloc(1, sizeof *desk);
    int ends[2];
    if (!desk || pipe(ends) != 0)
        return -1;
    driver_begin(&desk->files);
    char descriptor[16], display[16] = ":";
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    desk->server = start((const char *[]){"Xvfb", "-displayfd", descriptor, "-screen", "0",
                                          "448x576x24", "-fbdir", desk->files.home, "-nolisten",
                                          "tcp", "-noreset", "-nocursor", NULL});
    close(ends[1]);
    size_t size = 1;
    while (size < sizeof display - 1 && read(ends[0], &display[size], 1) == 1 &&
           display[size] != '\n')
        size++;
    display[size] = '\0';
    close(ends[0]);
    SDL_setenv("DISPLAY", display, true);
    SDL_setenv("SDL_VIDEODRIVER", "x11", true);
    return size > 1 ? 0 : -1;
}

static int close_desk(void **fixture) {
    Desk *desk = *fixture;
    const pid_t children[] = {desk->game, desk->server};
    for (int i = 0; i < COUNT_OF(children); i++)
        if (children[i] > 0 && kill(children[i], SIGTERM) == 0)
            finish(children[i]);
    driver_end(&desk->files);
    free(desk);
    return 0;
}

static void gather_and_pause(Desk *desk) {
    const char *program = BINARY_DIR "/skitterpool";
    put_file(driver_home_path(&desk->files, "line.txt"), "pearls: drawn\n*****M*****\n");
    desk->game = start((const char *[]){program, "play", driver_home_path(&desk->files, "line.txt"),
                                        "--window", "448x576", "--renderer", "software", NULL});
    xdotool("mousemove", "5", "5");
    wait_to_see(desk, crab_waits_in_the_middle);
    xdotool("keydown", "Left", NULL);
    wait_to_see(desk, crab_is_at_the_left);
    xdotool("keyup", "Left", NULL);
    xdotool("key", "Escape", NULL);
    xdotool("key", "Down", "Down"); /* into the band */
    wait_to_see(desk, a_menu_is_up);
}

static int end_game(Desk *desk, pid_t victim, int ending) {
    assert_int_equal(kill(victim, ending), 0);
    int status = finish(desk->game);
    desk->game = 0;
    return status;
}

static void assert_score_is_stored(Desk *desk) {
    ScoreTable table = driver_table(&desk->files, driver_home_path(&desk->files, "line.txt"));
    assert_int_equal(table.count, 1);
    assert_in_range(table.rows[0].points, 15, 25);
}

static void real_keys_steer_and_pause_and_a_signal_saves(void **fixture) {
    Desk *desk = *fixture;
    gather_and_pause(desk);
    assert_int_equal(end_game(desk, desk->game, SIGHUP), 0);
    assert_score_is_stored(desk);
}

static void losing_the_display_saves(void **fixture) {
    Desk *desk = *fixture;
    gather_and_pause(desk);
    end_game(desk, desk->server, SIGTERM);
    assert_score_is_stored(desk);
}

static void a_killed_game_is_stored_by_the_next_run(void **fixture) {
    Desk *desk = *fixture;
    gather_and_pause(desk);
    end_game(desk, desk->game, SIGKILL);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    driver_open(&desk->files, (Launch){0});
    assert_score_is_stored(desk);
}

int main(void) {
    if (finish(start(
            (const char *[]){"sh", "-c", "command -v Xvfb && command -v xdotool", NULL})) != 0)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(real_keys_steer_and_pause_and_a_signal_saves, open_desk,
                                        close_desk),
        cmocka_unit_test_setup_teardown(losing_the_display_saves, open_desk, close_desk),
        cmocka_unit_test_setup_teardown(a_killed_game_is_stored_by_the_next_run, open_desk,
                                        close_desk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
