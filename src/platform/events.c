/* SDL's events, as the program's. */
#include "state.h"

#include "keys.h"

#include <math.h>

static void deliver(const Program *program, Event event) {
    program->event(program->context, &event);
}

static void handle_key(Platform *platform, const Program *program, const SDL_KeyboardEvent *key) {
    Event event = key_event_of(key);
    bool enter = event.key == SDL_SCANCODE_RETURN || event.key == SDL_SCANCODE_KP_ENTER;
    bool toggles = event.key == SDL_SCANCODE_F11 || (enter && event.modifiers & MODIFIER_ALT);
    if (event.kind == EVENT_KEY_DOWN && !event.modifiers)
        SDL_ShowCursor(SDL_DISABLE); /* until the mouse is moved */
    if (!toggles || event.kind == EVENT_KEY_UP)
        deliver(program, event);
    else if (!event.repeat)
        platform_set_fullscreen(platform, !window_is_fullscreen(&platform->window));
}

static void move_mouse(Platform *platform, int x, int y) {
    SDL_Point window;
    SDL_GetWindowSize(platform->window.handle, &window.x, &window.y);
    SDL_Point output = screen_size(&platform->screen);
    platform->mouse = (Point){(float)x * (float)output.x / (float)window.x,
                              (float)y * (float)output.y / (float)window.y};
}

static void handle_mouse(Platform *platform, const Program *program, const SDL_Event *from) {
    Event event = {.modifiers = modifiers_of(SDL_GetModState())};
    if (from->type == SDL_MOUSEMOTION) {
        event.kind = EVENT_MOUSE_MOVE;
        move_mouse(platform, from->motion.x, from->motion.y);
        /* A window that appears under a resting pointer is told of a motion too. */
        if (from->motion.xrel == 0 && from->motion.yrel == 0)
            return;
        SDL_ShowCursor(SDL_ENABLE);
    } else if (from->type == SDL_MOUSEWHEEL) {
        event.kind = EVENT_MOUSE_WHEEL;
        event.wheel = (Point){from->wheel.preciseX, from->wheel.preciseY};
    } else if (from->button.button <= MOUSE_RIGHT) {
        event.kind = from->type == SDL_MOUSEBUTTONDOWN ? EVENT_MOUSE_DOWN : EVENT_MOUSE_UP;
        event.mouse_button = (MouseButton)from->button.button;
        move_mouse(platform, from->button.x, from->button.y);
    } else {
        return;
    }
    event.at = platform->mouse;
    deliver(program, event);
}

static void handle_quit(Platform *platform, const Program *program, bool forced) {
    platform->staying = false;
    deliver(program, (Event){.kind = EVENT_QUIT, .forced = forced});
    if (forced || !platform->staying)
        platform_quit(platform);
}

static void handle_composition(const Platform *platform, const Program *program, const char *text,
                               int caret) {
    if (platform->typing)
        deliver(program, (Event){.kind = EVENT_COMPOSITION,
                                 .text = text,
                                 .caret = int_clamp(caret, 0, (int)SDL_utf8strlen(text))});
}

static void handle_window(Platform *platform, const Program *program,
                          const SDL_WindowEvent *event) {
    bool was_hidden = platform->window.hidden;
    window_handle(&platform->window, event);
    if (event->event == SDL_WINDOWEVENT_EXPOSED || event->event == SDL_WINDOWEVENT_SIZE_CHANGED ||
        was_hidden)
        screen_invalidate(&platform->screen, false);
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        pads_stop_repeating(&platform->pads);
        deliver(program, (Event){.kind = EVENT_FOCUS_LOST});
    } else if (event->event == SDL_WINDOWEVENT_CLOSE) {
        handle_quit(platform, program, false);
    }
}

static void handle(Platform *platform, const Program *program, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_CONTROLLERBUTTONDOWN)
        platform->touch.in_use = false;
    switch (event->type) {
    case SDL_QUIT:
        handle_quit(platform, program, true);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(platform, program, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (platform->typing)
            deliver(program, (Event){.kind = EVENT_TEXT, .text = event->text.text});
        break;
    case SDL_TEXTEDITING:
        handle_composition(platform, program, event->edit.text, event->edit.start);
        break;
    case SDL_TEXTEDITING_EXT:
        handle_composition(platform, program, event->editExt.text, event->editExt.start);
        SDL_free(event->editExt.text);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        handle_mouse(platform, program, event);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        touch_handle(&platform->touch, &event->tfinger, program);
        break;
    case SDL_WINDOWEVENT:
        handle_window(platform, program, &event->window);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        screen_invalidate(&platform->screen, true);
        break;
    case SDL_DROPFILE:
        deliver(program, (Event){.kind = EVENT_FILE_DROPPED, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    default:
        pads_handle(&platform->pads, event, program, platform_now(platform));
        break;
    }
}

bool platform_deliver_events(Platform *platform, const Program *program) {
    bool any = false;
    if (!platform->window.lost)
        SDL_PumpEvents();
    pads_poll();
    touch_tend(&platform->touch, program);
    if (platform->window.lost && !platform->over)
        handle_quit(platform, program, true);
    for (SDL_Event event; !platform->over && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT,
                                                            SDL_LASTEVENT) > 0;) {
        handle(platform, program, &event);
        any = true;
    }
    if (!platform->over)
        any |= pads_repeat(&platform->pads, program, platform_now(platform));
    if (!platform->over && platform->wake_time < INFINITY &&
        platform_now(platform) >= platform->wake_time) {
        platform->wake_time = INFINITY;
        deliver(program, (Event){.kind = EVENT_WAKE});
        any = true;
    }
    return any;
}
