/* Preloaded into a program, it writes a line to standard output for each frame sent to a plain
 * window: the monotonic time and the CPU time used so far, in seconds. */
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

typedef int Update(void *window, const void *boxes, int count);
Update SDL_UpdateWindowSurfaceRects;
int SDL_UpdateWindowSurface(void *window);

static double seconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int log_frame(int result) {
    dprintf(STDOUT_FILENO, "%f %f\n", seconds(CLOCK_MONOTONIC), seconds(CLOCK_PROCESS_CPUTIME_ID));
    return result;
}

int SDL_UpdateWindowSurfaceRects(void *window, const void *boxes, int count) {
    static Update *update;
    if (!update)
        *(void **)&update = dlsym(RTLD_NEXT, __func__);
    return log_frame(update(window, boxes, count));
}

int SDL_UpdateWindowSurface(void *window) {
    static int (*update)(void *);
    if (!update)
        *(void **)&update = dlsym(RTLD_NEXT, __func__);
    return log_frame(update(window));
}
