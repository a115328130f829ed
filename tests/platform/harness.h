/* Drives the real loop from a test: a clock that never waits, and input pushed through SDL. */
#pragma once

#include "platform/platform.h"

#include <SDL.h>

typedef struct {
    double now;
    double slept; /* in all */
} FakeTime;

/* For PlatformConfig. A still program's sleep passes one frame of time. */
Clock fake_clock(FakeTime *time, double refresh_rate);

/* Returns false if the run ended. */
bool run_turns(Platform *platform, const Program *program, int turns);

/* `modifiers` are SDL's: KMOD_CTRL and the like. */
void push_key(Key key, bool down, int modifiers);
void push_tap(Key key);
void push_text(const char *text);
void push_composition(const char *text, int caret);
void push_mouse_move(int x, int y);
void push_mouse_button(int x, int y, MouseButton button, bool down);
void push_click(int x, int y);
void push_wheel(int notches);
void push_drop(const char *path);
void push_window_event(SDL_WindowEventID what); /* SDL_WINDOWEVENT_CLOSE is the close button */
void push_plain(SDL_EventType type);            /* SDL_QUIT is a forced quit */

/* The one window that is open. */
SDL_Window *test_window(void);

/* Plug it in after the first turn, and run a turn after each change. */
SDL_Joystick *virtual_pad_plug(void);
void virtual_pad_unplug(SDL_Joystick *pad);
void virtual_pad_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
void virtual_pad_stick(SDL_Joystick *pad, double x, double y); /* each from -1 to 1 */

/* A new, empty folder under the build folder. Release the path with free(). */
char *scratch_folder(const char *name);
