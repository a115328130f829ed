#include "desktop.h"

#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE = 2000, LOOK_MS = 10, SETTLING_LOOKS = 20 };

#define OPENBOX_KEY(key, action) "<keybind key='" key "'><action name='" action "'/></keybind>"

/* The line finds the desktop's folder in $1. */
static pid_t start(const char *line, const char *folder) {
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", line, "sh", folder, (char *)NULL);
        _exit(127);
    }
    assert_true(child > 0);
    return child;
}

static bool succeeds(const char *line, const char *folder) {
    int status = -1;
    waitpid(start(line, folder), &status, 0);
    return status == 0;
}

static void end_child(pid_t *child) {
    if (*child > 0 && kill(*child, SIGTERM) == 0)
        waitpid(*child, NULL, 0);
    *child = 0;
}

void desktop_run(const char *line) {
    if (!succeeds(line, ""))
        fail_msg("`%s` failed", line);
}

int desktop_make(void **fixture) {
    Desktop *desktop = *fixture = calloc(1, sizeof *desktop);
    if (!desktop)
        return -1;
    desktop->folder = (Path){"/tmp/desktop-test-XXXXXX"}; /* a socket's path must be short */
    return mkdtemp(desktop->folder.text) ? 0 : -1;
}

int desktop_free(void **fixture) {
    Desktop *desktop = *fixture;
    rig_close(&desktop->rig);
    if (desktop->manager > 0) /* while it starts up, it may miss a gentler signal */
        kill(desktop->manager, SIGKILL);
    end_child(&desktop->manager);
    end_child(&desktop->x_server);
    bool removed = succeeds("rm -r \"$1\"", desktop->folder.text);
    free(desktop);
    return removed ? 0 : -1;
}

static void wait_for_file(Desktop *desktop, const char *name) {
    Path file = path_in(&desktop->folder, name);
    desktop_wait_until(desktop, file_stamp(file.text) != 0);
}

/* SDL3 keeps an environment of its own, and children take the process's. */
static void set_variable(const char *name, const char *value) {
    SDL_setenv(name, value, true);
    setenv(name, value, true);
}

static void start_xvfb(Desktop *desktop, const char *other_programs) {
    if (!succeeds("for p in Xvfb xdotool $1; do command -v $p || exit; done >/dev/null",
                  other_programs))
        skip();
    desktop->x_server =
        start("exec Xvfb -displayfd 3 -screen 0 1280x1024x24 -nolisten tcp -noreset "
              "3>\"$1/display\" 2>/dev/null",
              desktop->folder.text);
    Path file = path_in(&desktop->folder, "display");
    Buffer display = {0};
    buffer_printf(&display, ":");
    for (int tries = 0; display.bytes[display.size - 1] != '\n'; tries++) {
        desktop_try_again(desktop, tries, "Xvfb");
        display.size = 1;
        buffer_read_file(&display, file.text, 16);
    }
    display.bytes[display.size - 1] = '\0';
    set_variable("DISPLAY", display.bytes);
    set_variable("WAYLAND_DISPLAY", "socket");
    set_variable("XDG_RUNTIME_DIR", desktop->folder.text);
    buffer_free(&display);
}

void desktop_start_x11(Desktop *desktop) {
    start_xvfb(desktop, "openbox setxkbmap");
    Path keys = path_in(&desktop->folder, "rc.xml");
    // clang-format off
    write_whole(&keys, "<openbox_config xmlns='http://openbox.org/3.4/rc'><keyboard>"
                       OPENBOX_KEY("F4", "Close")
                       OPENBOX_KEY("F5", "ToggleFullscreen")
                       OPENBOX_KEY("F6", "ToggleMaximize")
                       "</keyboard></openbox_config>");
    // clang-format on
    desktop->manager = start("HOME=$1 exec openbox --sm-disable --config-file \"$1/rc.xml\" "
                             "--startup \"touch $1/managed\" >/dev/null 2>&1",
                             desktop->folder.text);
    wait_for_file(desktop, "managed");
    set_variable("SDL_VIDEODRIVER", "x11");
}

void desktop_start_wayland(Desktop *desktop) {
    start_xvfb(desktop, "weston");
    desktop->manager = start("unset WAYLAND_DISPLAY LD_LIBRARY_PATH; exec weston "
                             "--backend=x11-backend.so --use-pixman --no-config "
                             "--socket=socket --scale=2 --width=640 --height=512 >/dev/null 2>&1",
                             desktop->folder.text);
    desktop->is_wayland = true;
    wait_for_file(desktop, "socket");
    set_variable("SDL_VIDEODRIVER", "wayland");
}

void desktop_kill_server(Desktop *desktop) {
    end_child(desktop->is_wayland ? &desktop->manager : &desktop->x_server);
}

void desktop_open_rig(Desktop *desktop, WindowOptions window) {
    Rig *rig = &desktop->rig;
    rig_close(rig);
    PlatformConfig config = rig_config(rig, 0);
    config.clock = (Clock){0};
    config.window = window;
    rig->moving = false;
    Buffer error = {0};
    rig->platform = platform_open(&config, &error);
    if (!rig->platform)
        fail_msg("%s", error.bytes);
    desktop_settle(desktop);
}

void desktop_try_again(Desktop *desktop, int tries, const char *awaited) {
    if (tries > PATIENCE)
        fail_msg("waited in vain for %s", awaited);
    SDL_Delay(LOOK_MS);
    if (!desktop->rig.platform)
        return;
    push_plain(SDL_USEREVENT); /* so that the turn does not sleep */
    platform_turn(desktop->rig.platform, &desktop->rig.program);
}

void desktop_settle(Desktop *desktop) {
    desktop_wait_until(desktop, tries == SETTLING_LOOKS);
}

/* OpenGL's drivers and Wayland's window frames leak, and are unloaded before they can be named. */
// NOLINTBEGIN(bugprone-reserved-identifier)
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void) {
    return 1;
}
// NOLINTEND(bugprone-reserved-identifier)
