/* Seeded random input through the real screens. Nothing may crash, trap the player, or leave a
 * stored file that the next run complains of. SKITTERPOOL_MONKEY_EVENTS sets how many events. */
#include "driver.h"

#include "platform/folders.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_EVENTS = 1500, EVENTS_A_RUN = 250, WIDTH = 224, HEIGHT = 288 };

/* The keys that lead somewhere come up most often. */
static const Key KEYS[] = {
    SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_UP,     SDL_SCANCODE_LEFT,
    SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_ESCAPE, SDL_SCANCODE_SPACE,
    SDL_SCANCODE_R,      SDL_SCANCODE_1,      SDL_SCANCODE_2,      SDL_SCANCODE_BACKSPACE};
static const char *const TEXTS[] = {
    "a", " ", "é", "%n", "../", "\xff", "\n", "漢字", "MMMMMMMMMMMMMMMMMMMMMMMM"};
static const char *const MAZES[] = {TRAP_MAZE, "M*\n", "T*M*1T\n", "M?\n", ""};
static const SDL_WindowEventID WINDOW_EVENTS[] = {
    SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_EXPOSED,
    SDL_WINDOWEVENT_RESTORED};

#define ANY(array) (array)[random_below(random, COUNT_OF(array))]

static void use_mouse(Random *random) {
    int x = random_between(random, -10, WIDTH + 10);
    int y = random_between(random, -10, HEIGHT + 10);
    MouseButton button = (MouseButton)random_between(random, MOUSE_LEFT, MOUSE_RIGHT);
    int what = random_below(random, 6);
    if (what == 0)
        push_mouse_button(x, y, button, random_below(random, 2));
    else if (what == 1)
        push_wheel(random_between(random, -3, 3));
    else if (what == 2)
        push_mouse_move(x, y);
    else
        push_click(x, y);
}

static void use_pad(Driver *driver, Random *random) {
    int what = random_below(random, 12);
    if (what == 0 && driver->pad) {
        virtual_pad_unplug(driver->pad);
        driver->pad = NULL;
    } else if (what < 3 && driver->pad) {
        int x = random_between(random, -1, 1);
        virtual_pad_stick(driver->pad, x, random_between(random, -1, 1));
    } else {
        driver_press(driver,
                     (SDL_GameControllerButton)random_below(random, SDL_CONTROLLER_BUTTON_MISC1));
    }
}

static void use_desktop(Driver *driver, Random *random) {
    int what = random_below(random, 6);
    int width = random_between(random, WINDOW_SIDE_LEAST, 3 * WIDTH);
    if (what == 0)
        SDL_SetWindowSize(test_window(), width, random_between(random, WINDOW_SIDE_LEAST, HEIGHT));
    else if (what == 1)
        push_plain(SDL_RENDER_DEVICE_RESET);
    else if (what == 2)
        push_drop(driver->trap);
    else if (what == 3)
        put_file(driver->trap, ANY(MAZES));
    else
        push_window_event(ANY(WINDOW_EVENTS));
}

/* Time passes with few frames drawn, so that games come to an end. */
static void look_away(Driver *driver, Random *random) {
    for (int ticks = random_below(random, 900); ticks > 0 && driver->program.moving(driver->app);
         ticks--)
        driver->program.tick(driver->app);
    driver->time.now += random_below(random, 25);
}

static void do_something(Driver *driver, Random *random) {
    int what = random_below(random, 100);
    Key key = ANY(KEYS);
    if (what < 45)
        push_tap(key);
    else if (what < 50)
        push_key(key, true, what == 45 ? KMOD_CTRL : KMOD_NONE);
    else if (what < 55)
        push_tap((Key)random_between(random, SDL_SCANCODE_A, SDL_SCANCODE_UP));
    else if (what < 60)
        push_text(ANY(TEXTS));
    else if (what < 76)
        use_mouse(random);
    else if (what < 86)
        use_pad(driver, random);
    else if (what < 91)
        use_desktop(driver, random);
    else
        look_away(driver, random);
    if (random_below(random, 3)) /* or else it comes in one batch with the next */
        driver_turns(driver, 1);
}

/* Esc backs out of anything, and the pause menu's last row but one leaves a game. */
static void find_the_way_out(Driver *driver) {
    for (int tries = 0; tries < 400 && driver->running; tries++) {
        const char *screen = driver_screen(driver);
        if (strcmp(screen, "Title") == 0 || strcmp(screen, "Editor") == 0)
            return;
        if (strcmp(screen, "Paused") == 0) {
            driver_click(driver, "Back to the");
            continue;
        }
        driver_tap(driver, SDL_SCANCODE_ESCAPE);
    }
    assert_false(driver->running);
}

/* The monkey finds the editor, so it is given levels of its own in place of the checkout's.
 * Returns the real data folder, which the window goes on using. */
static char *swap_levels(Driver *driver) {
    char *real = driver->app->data_folder;
    driver->app->data_folder = path_join(driver->home, ".");
    assert_int_equal(folder_make(driver_home_path(driver, "levels")), 0);
    put_file(driver_home_path(driver, "levels/Paths.txt"), TRAP_MAZE);
    put_file(driver_home_path(driver, "levels/1-first.txt"), "M*\n");
    put_file(driver_home_path(driver, "levels/2-second.txt"), TRAP_MAZE);
    return real;
}

DRIVEN_TEST(random_input_breaks_nothing) {
    const char *asked = getenv("SKITTERPOOL_MONKEY_EVENTS");
    long left = asked ? strtol(asked, NULL, 10) : USUAL_EVENTS;
    for (uint64_t run = 1; left > 0; run++) {
        Random random = {run};
        driver_open_trap(driver, (Launch){run % 2 ? OPEN_TITLE : OPEN_PLAY, .options.seed = run,
                                          .given = GIVEN_SEED, .practice = run % 5 == 0,
                                          .window = {.width = WIDTH, .height = HEIGHT}});
        char *real_data = swap_levels(driver);
        app_load_scores(driver->app);
        assert_string_equal(driver->app->ui.notice, "");
        driver->app->seeds.state = random_next(&random);
        for (int i = 0; i < EVENTS_A_RUN && driver->running; i++, left--)
            do_something(driver, &random);
        driver_turns(driver, 1);
        if (run % 2)
            find_the_way_out(driver);
        assert_int_equal(driver_close(driver), 0);
        free(real_data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(random_input_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
