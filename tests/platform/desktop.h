/* A desktop of a test's own, which SDL and child processes then use. A test is skipped if a program
 * that it needs is not installed. */
#pragma once

#include "rig.h"
#include "scratch_files.h"

#include <sys/types.h>

enum { DESKTOP_WIDTH = 1280, DESKTOP_HEIGHT = 1024 };

typedef struct {
    pid_t x_server, manager; /* the second is a window manager or a compositor */
    bool is_wayland;
    Path folder;
    Rig rig;
} Desktop;

/* cmocka's setup and teardown. The fixture is a Desktop with nothing started. */
int desktop_make(void **fixture);
int desktop_free(void **fixture);
#define desktop_test(test) cmocka_unit_test_setup_teardown(test, desktop_make, desktop_free)

/* Xvfb under Openbox, whose keys are F4 to close, F5 for fullscreen and F6 to maximise. */
void desktop_start_x11(Desktop *desktop);

/* Weston at 200%. It runs on Xvfb, since SDL 2.26 crashes on a compositor that has no keyboard. */
void desktop_start_wayland(Desktop *desktop);

void desktop_kill_server(Desktop *desktop);

/* Runs a line of shell, which must succeed. */
void desktop_run(const char *line);

/* Opens `rig`, still and on the real clock, in place of any that is open. */
void desktop_open_rig(Desktop *desktop, WindowOptions window);

/* Runs the rig for a moment: long enough for a window manager to finish what it is doing. */
void desktop_settle(Desktop *desktop);

/* Runs the rig until the condition holds, and fails if that takes some 20 seconds. */
#define desktop_wait_until(desktop, condition)                                                     \
    for (int tries = 0; !(condition); tries++)                                                     \
    desktop_try_again(desktop, tries, #condition)
void desktop_try_again(Desktop *desktop, int tries, const char *awaited);
