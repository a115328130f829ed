#include "pads.h"

/* Of 32767. The gap between them keeps a stick at the edge of its dead zone from chattering. */
enum { STICK_PRESS = 16000, STICK_RELEASE = 11500 };

static const SDL_GameControllerButton sdl_buttons[PAD_BUTTON_COUNT] = {
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    [PAD_A] = SDL_CONTROLLER_BUTTON_A,
    [PAD_B] = SDL_CONTROLLER_BUTTON_B,
    [PAD_X] = SDL_CONTROLLER_BUTTON_X,
    [PAD_Y] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
};

static Pad *slot_holding(Pads *pads, const SDL_GameController *controller) {
    for (int i = 0; i < MOST_PADS; i++)
        if (pads->slots[i].controller == controller)
            return &pads->slots[i];
    return NULL;
}

static Pad *pad_with_id(Pads *pads, SDL_JoystickID id) {
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller ? slot_holding(pads, controller) : NULL;
}

static void report_changes(Pads *pads, const Pad *changed_pad, const Program *program) {
    unsigned held = 0;
    for (int i = 0; i < MOST_PADS; i++)
        held |= pads->slots[i].buttons | pads->slots[i].stick;
    unsigned changed = held ^ pads->reported;
    pads->reported = held;
    if (changed & held)
        pads->last_used = (int)(changed_pad - pads->slots);
    for (int button = 0; button < PAD_BUTTON_COUNT; button++)
        if (changed >> button & 1)
            program->event(program->context,
                           &(Event){.kind = held >> button & 1 ? EVENT_PAD_DOWN : EVENT_PAD_UP,
                                    .pad_button = (PadButton)button});
}

static void add_pad(Pads *pads, int device, const Program *program) {
    Pad *pad = slot_holding(pads, NULL);
    if (!pad || pad_with_id(pads, SDL_JoystickGetDeviceInstanceID(device)))
        return;
    pad->controller = SDL_GameControllerOpen(device);
    if (pad->controller)
        program->event(program->context, &(Event){.kind = EVENT_PAD_ADDED});
}

static void remove_pad(Pads *pads, Pad *pad, const Program *program) {
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
    report_changes(pads, pad, program);
    program->event(program->context, &(Event){.kind = EVENT_PAD_REMOVED});
}

static unsigned with_bit(unsigned bits, int bit, bool set) {
    return (bits & ~(1U << bit)) | (unsigned)set << bit;
}

static void lean(Pad *pad, PadButton direction, int amount) {
    int needed = pad->stick >> direction & 1 ? STICK_RELEASE : STICK_PRESS;
    pad->stick = with_bit(pad->stick, (int)direction, amount >= needed);
}

static void move_stick(Pads *pads, Pad *pad, const SDL_ControllerAxisEvent *moved,
                       const Program *program) {
    if (moved->axis != SDL_CONTROLLER_AXIS_LEFTX && moved->axis != SDL_CONTROLLER_AXIS_LEFTY)
        return;
    static const PadButton ends[2][2] = {{PAD_LEFT, PAD_RIGHT}, {PAD_UP, PAD_DOWN}};
    int values[2] = {SDL_GameControllerGetAxis(pad->controller, SDL_CONTROLLER_AXIS_LEFTX),
                     SDL_GameControllerGetAxis(pad->controller, SDL_CONTROLLER_AXIS_LEFTY)};
    values[moved->axis == SDL_CONTROLLER_AXIS_LEFTY] = moved->value;

    /* The stronger axis goes last, so that it is the newest press. */
    int weaker = SDL_abs(values[1]) < SDL_abs(values[0]);
    for (int i = 0; i < 2; i++) {
        int axis = weaker ^ i;
        lean(pad, ends[axis][0], -values[axis]);
        lean(pad, ends[axis][1], values[axis]);
        report_changes(pads, pad, program);
    }
}

static void press_button(Pads *pads, Pad *pad, const SDL_ControllerButtonEvent *pressed,
                         const Program *program) {
    for (int button = 0; button < PAD_BUTTON_COUNT; button++)
        if (sdl_buttons[button] == pressed->button)
            pad->buttons = with_bit(pad->buttons, button, pressed->state == SDL_PRESSED);
    report_changes(pads, pad, program);
}

void pads_handle(Pads *pads, const SDL_Event *event, const Program *program) {
    if (event->type < SDL_CONTROLLERAXISMOTION || event->type > SDL_CONTROLLERDEVICEREMOVED)
        return;
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        add_pad(pads, event->cdevice.which, program);
        return;
    }
    Pad *pad = pad_with_id(pads, event->cdevice.which); /* they all start alike */
    if (!pad)
        return;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        remove_pad(pads, pad, program);
    else if (event->type == SDL_CONTROLLERAXISMOTION)
        move_stick(pads, pad, &event->caxis, program);
    else
        press_button(pads, pad, &event->cbutton, program);
}

void pads_rumble(Pads *pads, float strength, double seconds) {
    SDL_GameController *controller = pads->slots[pads->last_used].controller;
    Uint16 motor = (Uint16)(SDL_clamp(strength, 0, 1) * UINT16_MAX);
    if (controller)
        SDL_GameControllerRumble(controller, motor, motor, (Uint32)(seconds * 1000));
}

void pads_close(Pads *pads) {
    for (int i = 0; i < MOST_PADS; i++)
        if (pads->slots[i].controller)
            SDL_GameControllerClose(pads->slots[i].controller);
}
