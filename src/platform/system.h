/* What the window asks of the system. src/platform/CMakeLists.txt says which files answer. */
#pragma once

#include <SDL_video.h>
#include <stdbool.h>

/* Whether X11's computer shows a device that could accelerate drawing. */
bool system_has_gpu(void);

/* While this is on, each signal that would end the process brings an SDL_QUIT instead. Those that
 * it was started ignoring, as by nohup, stay ignored. SDL's video must have started. */
void system_catch_endings(bool catching);

/* If the window's X server goes away, sets `*lost` and brings an SDL_QUIT, where Xlib would end the
 * process. The display must not be used after that. SDL sees to Wayland itself. */
void system_watch_display(SDL_Window *window, bool *lost);

/* Sleeps until an event or a signal, as SDL_WaitEventTimeout() does. On X11 that function wakes
 * itself through a second connection, whose loss would end the process unannounced. */
void system_wait_for_event(SDL_Window *window, int milliseconds);
