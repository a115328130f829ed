/* The ways in which a process can be ended. Each is turned into SIGTERM, which SDL catches, wakes
 * the loop for, and reports as SDL_QUIT. */
#include "system.h"

#include "core/fixed.h"
#include "platform/browser.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <poll.h>
#include <signal.h>

const Browser *platform_browser(void) {
    return NULL;
}

static void pass_on(int number) {
    (void)number;
    raise(SIGTERM);
}

static void catch_signal(int number, bool catching) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 ||
        action.sa_handler != (catching ? SIG_DFL : pass_on))
        return;
    action = (struct sigaction){.sa_handler = catching ? pass_on : SIG_DFL, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* SDL has SIGINT and SIGTERM. Those of a crash are left out: what is in memory is then suspect. */
void system_catch_endings(bool catching) {
    static const int endings[] = {SIGHUP,  SIGQUIT, SIGPIPE, SIGALRM,   SIGUSR1,
                                  SIGUSR2, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF};
    for (int i = 0; i < COUNT_OF(endings); i++)
        catch_signal(endings[i], catching);
#ifdef __linux__
    catch_signal(SIGIO, catching);
    catch_signal(SIGPWR, catching);
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        catch_signal(number, catching);
#endif
}

#ifdef SDL_VIDEO_DRIVER_X11

static Display *x_display_of(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    bool is_x11 = SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11;
    return is_x11 ? info.info.x11.display : NULL;
}

void system_wait_for_event(SDL_Window *window, int milliseconds) {
    Display *display = x_display_of(window);
    if (!display) {
        SDL_WaitEventTimeout(NULL, milliseconds);
        return;
    }
    SDL_PumpEvents();
    if (!SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT) && QLength(display) == 0)
        poll(&(struct pollfd){.fd = ConnectionNumber(display), .events = POLLIN}, 1, milliseconds);
}

static int pass_over_error(Display *display) {
    (void)display;
    return 0;
}

static void note_loss(Display *display, void *lost) {
    (void)display;
    *(bool *)lost = true;
    raise(SIGTERM);
}

/* Xlib is not linked, since SDL loads it only on X11. The second call came with Xlib 1.7. */
void system_watch_display(SDL_Window *window, bool *lost) {
    Display *display = x_display_of(window);
    void *xlib = display ? SDL_LoadObject("libX11.so.6") : NULL;
    if (!xlib)
        return;
    XIOErrorHandler (*on_error)(XIOErrorHandler);
    void (*on_exit)(Display *, void (*)(Display *, void *), void *);
    *(void **)&on_error = SDL_LoadFunction(xlib, "XSetIOErrorHandler");
    *(void **)&on_exit = SDL_LoadFunction(xlib, "XSetIOErrorExitHandler");
    if (on_error && on_exit) {
        on_error(pass_over_error);
        on_exit(display, note_loss, lost);
    }
    SDL_UnloadObject(xlib);
}

#else

void system_wait_for_event(SDL_Window *window, int milliseconds) {
    (void)window;
    SDL_WaitEventTimeout(NULL, milliseconds);
}

void system_watch_display(SDL_Window *window, bool *lost) {
    (void)window;
    (void)lost;
}

#endif
