/* Runs the real app on the fake clock, in a user folder of its own. Input goes through SDL, as in
 * harness.h. Each function that pushes some then runs the loop until it has been handled. */
#pragma once

#include "platform/harness.h"
#include "screens/play.h"

/* Steer left in this maze to gather two pearls and a conch, and then wait to be caught. */
#define TRAP_MAZE "name: Trap\npearls: drawn\nhunters: pathfinder\n\nO**M-----1**\n"

typedef struct {
    App *app; /* NULL while it is closed */
    Program program;
    FakeTime time;
    bool running;    /* false once the program has ended by itself */
    char *home;      /* stands for XDG_DATA_HOME */
    char trap[1024]; /* the path of trap.txt */
    DrawList frame;
    SDL_Joystick *pad;
    char paths[8][1024];
    int paths_given;
} Driver;

/* A driver with an empty home, and no app yet. It must stay where it is. */
void driver_begin(Driver *driver);

/* Opens the app in that home and shows its first frame. The window is 448x576 unless the launch
 * gives a size, or has `window.remembered` to leave it to the app. */
void driver_open(Driver *driver, Launch launch);

/* Returns the exit status. The app can be opened again. */
int driver_close(Driver *driver);

/* Closes the app if it is open, and frees the rest. */
void driver_end(Driver *driver);

void driver_turns(Driver *driver, int turns);
void driver_wait(Driver *driver, double seconds);

/* Fails unless that screen comes to the top within the time. */
void driver_wait_for(Driver *driver, const char *screen, double seconds);

void driver_tap(Driver *driver, Key key);
void driver_key(Driver *driver, Key key, bool down);
void driver_type(Driver *driver, const char *text);

/* Presses and releases a button of a virtual pad, which is plugged in at the first use. */
void driver_press(Driver *driver, SDL_GameControllerButton button);

/* Clicks the last text drawn that has these words in it. */
void driver_click(Driver *driver, const char *words);

/* The name of the screen on top, or "" once there is none. */
const char *driver_screen(const Driver *driver);

/* The last text on screen that has these words in it, or NULL. It lasts until the next call. */
const DrawItem *driver_find(Driver *driver, const char *words);

/* The topmost play screen, and its game. */
const Play *driver_play(const Driver *driver);
const Game *driver_game(const Driver *driver);

/* The table of the maze in a file, under calm rules and unaided, as the user's folder has it now.
 */
ScoreTable driver_table(Driver *driver, const char *maze_path);
ScoreTable driver_table_of(Driver *driver, const char *maze_path, TableKey kind);

/* A path in the user's folder, and one outside it. Each lasts for the next seven calls. */
const char *driver_user_path(Driver *driver, const char *name);
const char *driver_home_path(Driver *driver, const char *name);

/* Opens the launch with TRAP_MAZE, which is saved in the home, as its maze. */
void driver_open_trap(Driver *driver, Launch launch);

/* From the start of a game in TRAP_MAZE: steers left until all there is gathered, for TRAP_POINTS.
 */
void driver_gather(Driver *driver);
enum { TRAP_POINTS = 35 };

/* Fails unless the replay in this file verifies. */
Game end_of_replay(const char *path);

/* Saves a file, and returns its path. */
const char *put_file(const char *path, const char *content);
bool file_has(const char *path, const char *words);

/* cmocka's hooks for a test that is given a driver which has begun. */
int driver_set_up(void **fixture);
int driver_tear_down(void **fixture);

/* Defines such a test, in which `driver` is that driver; and lists it in a group. */
#define DRIVEN_TEST(name)                                                                          \
    static void name##_with(Driver *driver);                                                       \
    static void name(void **fixture) {                                                             \
        name##_with(*fixture);                                                                     \
    }                                                                                              \
    static void name##_with(Driver *driver)
#define driven_test(name) cmocka_unit_test_setup_teardown(name, driver_set_up, driver_tear_down)

#define assert_screen(driver, name) assert_string_equal(driver_screen(driver), name)
#define assert_shows(driver, words) assert_non_null(driver_find(driver, words))
