/* Runs the real app on the fake clock, in a user folder of its own. Input goes through SDL, as in
 * harness.h. Each function that pushes some then runs the loop until it has been handled. */
#pragma once

#include "app/app.h"
#include "platform/harness.h"

typedef struct {
    App *app; /* NULL while it is closed */
    Program program;
    FakeTime time;
    bool running; /* false once the program has ended by itself */
    char *home;   /* stands for XDG_DATA_HOME */
    DrawList frame;
    SDL_Joystick *pad;
    char paths[8][1024];
    int paths_given;
} Driver;

/* A driver with an empty home, and no app yet. It must stay where it is. */
void driver_begin(Driver *driver);

/* Opens the app in that home and shows its first frame. The window is 448x576 unless the launch
 * gives a size, and the seeds repeat from run to run. */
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

/* A path in the user's folder, and one outside it. Each lasts for the next seven calls. */
const char *driver_user_path(Driver *driver, const char *name);
const char *driver_home_path(Driver *driver, const char *name);

/* Saves a file, and returns its path. */
const char *put_file(const char *path, const char *content);
bool file_has(const char *path, const char *words);

#define assert_screen(driver, name) assert_string_equal(driver_screen(driver), name)
#define assert_shows(driver, words) assert_non_null(driver_find(driver, words))
