#include "pads.h"

#include <math.h>

/* Of 32767. The gap between them keeps a stick at the edge of its dead zone from chattering. */
enum { STICK_PRESS = 16000, STICK_RELEASE = 11500 };

/* In seconds. */
static const double repeat_delay = 0.4, repeat_interval = 0.09;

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

/* One of SDL's events, on its way to the program. */
typedef struct {
    Pads *pads;
    Pad *pad;
    const Program *program;
    double now;
} Delivery;

/* Left to read the pads itself, SDL would wake every millisecond while it waits for an event. */
void pads_start(void) {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void pads_poll(void) {
    SDL_JoystickUpdate();
}

static Pad *pad_with_id(Pads *pads, SDL_JoystickID id) {
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; controller && i < MOST_PADS; i++)
        if (pads->slots[i].controller == controller)
            return &pads->slots[i];
    return NULL;
}

static Device device_of(const Delivery *to) {
    return (int)(to->pad - to->pads->slots) + 1;
}

static void tell(const Delivery *to, Event event) {
    event.device = device_of(to);
    to->program->event(to->program->context, &event);
}

static void report_button(const Delivery *to, PadButton button, bool down) {
    Pad *pad = to->pad;
    if (down) {
        to->pads->last_used = device_of(to);
        /* Any other press ends a repeat, so that none runs on into the menu that it opens. */
        pad->repeats = button <= PAD_RIGHT;
        pad->newest_direction = button;
        pad->repeat_time = to->now + repeat_delay;
    } else if (button == pad->newest_direction) {
        pad->repeats = false;
    }
    tell(to, (Event){.kind = down ? EVENT_PAD_DOWN : EVENT_PAD_UP, .pad_button = button});
}

static void report_changes(const Delivery *to) {
    unsigned held = to->pad->buttons | to->pad->stick;
    unsigned changed = held ^ to->pad->reported;
    to->pad->reported = held;
    for (int button = 0; button < PAD_BUTTON_COUNT; button++)
        if (changed >> button & 1)
            report_button(to, (PadButton)button, held >> button & 1);
}

static void add_pad(Pads *pads, int joystick_index, const Program *program) {
    if (pad_with_id(pads, SDL_JoystickGetDeviceInstanceID(joystick_index)))
        return;
    pad_ensure_mapping(joystick_index);
    SDL_GameController *controller = SDL_GameControllerOpen(joystick_index);
    if (!controller)
        return;
    PadIdentity identity = pad_identity_of(controller);
    int slot = pad_identity_find_slot(pads->owners, MOST_PADS, identity);
    if (slot < 0) {
        SDL_GameControllerClose(controller);
        return;
    }
    pads->owners[slot] = identity;
    pads->slots[slot] = (Pad){.controller = controller};
    pads->last_used = pads->last_used ? pads->last_used : slot + 1;
    tell(&(Delivery){pads, &pads->slots[slot], program, 0}, (Event){.kind = EVENT_PAD_ADDED});
}

static void remove_pad(const Delivery *to) {
    SDL_GameControllerClose(to->pad->controller);
    *to->pad = (Pad){.reported = to->pad->reported};
    to->pads->owners[device_of(to) - 1].present = false;
    report_changes(to);
    tell(to, (Event){.kind = EVENT_PAD_REMOVED});
}

static unsigned with_bit(unsigned bits, int bit, bool set) {
    return (bits & ~(1U << bit)) | (unsigned)set << bit;
}

static void lean(Pad *pad, PadButton direction, int amount) {
    int needed = pad->stick >> direction & 1 ? STICK_RELEASE : STICK_PRESS;
    pad->stick = with_bit(pad->stick, (int)direction, amount >= needed);
}

static void move_stick(const Delivery *to, const SDL_ControllerAxisEvent *moved) {
    Pad *pad = to->pad;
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
        report_changes(to);
    }
}

static void press_button(const Delivery *to, const SDL_ControllerButtonEvent *pressed) {
    for (int button = 0; button < PAD_BUTTON_COUNT; button++)
        if (sdl_buttons[button] == pressed->button)
            to->pad->buttons = with_bit(to->pad->buttons, button, pressed->state == SDL_PRESSED);
    report_changes(to);
}

void pads_handle(Pads *pads, const SDL_Event *event, const Program *program, double now) {
    if (event->type == SDL_JOYDEVICEADDED || event->type == SDL_CONTROLLERDEVICEADDED) {
        add_pad(pads, event->cdevice.which, program);
        return;
    }
    if (event->type < SDL_CONTROLLERAXISMOTION || event->type > SDL_CONTROLLERDEVICEREMOVED)
        return;
    /* They all start alike. */
    Delivery to = {pads, pad_with_id(pads, event->cdevice.which), program, now};
    if (!to.pad)
        return;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        remove_pad(&to);
    else if (event->type == SDL_CONTROLLERAXISMOTION)
        move_stick(&to, &event->caxis);
    else
        press_button(&to, &event->cbutton);
}

bool pads_repeat(Pads *pads, const Program *program, double now) {
    bool any = false;
    for (Pad *pad = pads->slots; pad < pads->slots + MOST_PADS; pad++) {
        if (!pad->repeats || now < pad->repeat_time)
            continue;
        pad->repeat_time = now + repeat_interval;
        tell(&(Delivery){pads, pad, program, now},
             (Event){.kind = EVENT_PAD_DOWN, .pad_button = pad->newest_direction, .repeat = true});
        any = true;
    }
    return any;
}

double pads_next_repeat(const Pads *pads) {
    double next = INFINITY;
    for (int i = 0; i < MOST_PADS; i++)
        if (pads->slots[i].repeats)
            next = fmin(next, pads->slots[i].repeat_time);
    return next;
}

void pads_stop_repeating(Pads *pads) {
    for (int i = 0; i < MOST_PADS; i++)
        pads->slots[i].repeats = false;
}

static SDL_GameController *controller_of(const Pads *pads, Device device) {
    return device >= 1 && device <= MOST_PADS ? pads->slots[device - 1].controller : NULL;
}

void pads_rumble(const Pads *pads, Device device, float strength, double seconds) {
    SDL_GameController *controller = controller_of(pads, device);
    Uint16 motor = (Uint16)(SDL_clamp(strength, 0, 1) * UINT16_MAX);
    if (controller)
        SDL_GameControllerRumble(controller, motor, motor, (Uint32)(seconds * 1000));
}

const char *pads_name(const Pads *pads, Device device) {
    SDL_GameController *controller = controller_of(pads, device);
    const char *name = controller ? SDL_GameControllerName(controller) : NULL;
    return controller && !name ? "Pad" : name;
}

void pads_close(Pads *pads) {
    for (int i = 0; i < MOST_PADS; i++)
        if (pads->slots[i].controller)
            SDL_GameControllerClose(pads->slots[i].controller);
}
