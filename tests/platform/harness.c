#include "harness.h"

#include "support/test.h"

#include <dlfcn.h>
#include <stdlib.h>

static double fake_now(void *context) {
    return ((const FakeTime *)context)->now;
}

static void fake_sleep(void *context, double seconds, bool until_event) {
    FakeTime *time = context;
    if (until_event)
        seconds = SDL_min(seconds, 1.0 / TICKS_PER_SECOND);
    time->now += seconds;
    time->slept += seconds;
}

Clock fake_clock(FakeTime *time, double refresh_rate) {
    return (Clock){time, fake_now, fake_sleep, refresh_rate};
}

bool run_turns(Platform *platform, const Program *program, int turns) {
    while (turns--)
        if (!platform_turn(platform, program))
            return false;
    return true;
}

static void push(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void push_key(Key key, bool down, int modifiers) {
    SDL_SetModState((SDL_Keymod)modifiers);
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {key, SDL_GetKeyFromScancode(key), (Uint16)modifiers, 0}}});
}

void push_tap(Key key) {
    push_key(key, true, KMOD_NONE);
    push_key(key, false, KMOD_NONE);
}

/* sdl2-compat cannot pass text down to SDL3, so there such events are pushed as SDL3's own. */
static bool push_text_to_sdl3(Uint32 type, const char *text, int caret) {
    void *sdl3 = dlopen("libSDL3.so.0", RTLD_LAZY | RTLD_NOLOAD);
    if (!sdl3)
        return false;
    static char texts[256][1024]; /* each must last until it is delivered */
    static size_t pushed;
    char *kept = texts[pushed++ % COUNT_OF(texts)];
    SDL_strlcpy(kept, text, sizeof *texts);
    struct {
        Uint32 type, reserved;
        Uint64 time;
        Uint32 window, drop_x;
        const char *text;
        Sint32 start, length;
        const char *dropped;
        char padding[128];
    } event = {.type = type, .text = kept, .start = caret, .dropped = kept};
    if (type == SDL_DROPFILE)
        event.text = NULL;
    bool (*push_event)(void *);
    *(void **)&push_event = dlsym(sdl3, "SDL_PushEvent");
    push_event(&event);
    dlclose(sdl3);
    return true;
}

void push_text(const char *text) {
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        size_t taken = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        text += taken ? taken : 1;
        if (!push_text_to_sdl3(SDL_TEXTINPUT, event.text.text, 0))
            push(event);
    }
}

void push_composition(const char *text, int caret) {
    if (push_text_to_sdl3(SDL_TEXTEDITING, text, caret))
        return;
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .start = caret}};
    if (SDL_strlcpy(event.edit.text, text, sizeof event.edit.text) >= sizeof event.edit.text) {
        event = (SDL_Event){.editExt = {SDL_TEXTEDITING_EXT, .start = caret}};
        SDL_asprintf(&event.editExt.text, "%s", text); /* its receiver frees it */
    }
    push(event);
}

void push_mouse_move(int x, int y) {
    push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}});
}

void push_mouse_button(int x, int y, MouseButton button, bool down) {
    push((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (Uint8)button,
                                .state = down,
                                .x = x,
                                .y = y}});
}

void push_click(int x, int y) {
    push_mouse_move(x, y);
    push_mouse_button(x, y, MOUSE_LEFT, true);
    push_mouse_button(x, y, MOUSE_LEFT, false);
}

void push_wheel(int notches) {
    push((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
}

void push_drop(const char *path) {
    if (push_text_to_sdl3(SDL_DROPFILE, path, 0))
        return;
    SDL_Event event = {.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", path); /* its receiver frees it */
    push(event);
}

void push_window_event(SDL_WindowEventID what) {
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void push_plain(SDL_EventType type) {
    push((SDL_Event){.type = type});
}

SDL_Window *test_window(void) {
    /* SDL lists no windows, but numbers them from 1. */
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window && id < 1000; id++)
        window = SDL_GetWindowFromID(id);
    assert_non_null(window);
    return window;
}

SDL_Joystick *virtual_pad_plug(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); /* a test's window has no focus */
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    return pad;
}

void virtual_pad_unplug(SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    SDL_JoystickClose(pad);
}

void virtual_pad_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
}

void virtual_pad_stick(SDL_Joystick *pad, double x, double y) {
    assert_int_equal(
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * INT16_MAX)), 0);
    assert_int_equal(
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y * INT16_MAX)), 0);
}

char *scratch_folder(const char *name) {
    assert_int_equal(folder_make(BINARY_DIR "/tests/scratch"), 0);
    Buffer path = {0};
    buffer_printf(&path, BINARY_DIR "/tests/scratch/%s-XXXXXX", name);
    assert_non_null(mkdtemp(path.bytes));
    return path.bytes;
}
