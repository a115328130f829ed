#include "pad_identity.h"

#include "core/buffer.h"
#include "core/fixed.h"
#include "core/hash.h"

typedef enum { FIT_NONE, FIT_ANOTHERS, FIT_UNUSED, FIT_MODEL, FIT_PATH, FIT_SERIAL } Fit;

static uint64_t hash_of(const char *text) {
    return text && *text ? hash_bytes(HASH_START, text, SDL_strlen(text)) : 0;
}

PadIdentity pad_identity_of(SDL_GameController *controller) {
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    return (PadIdentity){.model = hash_bytes(HASH_START, model.data, sizeof model.data),
                         .serial = hash_of(SDL_GameControllerGetSerial(controller)),
                         .path = hash_of(SDL_GameControllerPath(controller)),
                         .present = true};
}

static Fit fit_of(PadIdentity owner, PadIdentity pad) {
    if (owner.present)
        return FIT_NONE;
    if (!owner.model)
        return FIT_UNUSED;
    if (owner.model != pad.model || owner.serial != pad.serial)
        return FIT_ANOTHERS;
    return pad.serial ? FIT_SERIAL : pad.path && owner.path == pad.path ? FIT_PATH : FIT_MODEL;
}

int pad_identity_find_slot(const PadIdentity *owners, int count, PadIdentity pad) {
    int slot = -1;
    Fit best = FIT_NONE;
    for (int i = 0; i < count; i++) {
        Fit fit = fit_of(owners[i], pad);
        if (fit > best) {
            best = fit;
            slot = i;
        }
    }
    return slot;
}

/* Back and Start are where plain pads have them. One with few buttons gives its last to Start. */
static void append_buttons(Buffer *mapping, int count) {
    static const char *const names[] = {"a", "b", "x", "y", "leftshoulder", "rightshoulder"};
    int start = count >= 10 ? 9 : count >= 8 ? 7 : count >= 3 ? count - 1 : count;
    for (int i = 0; i < COUNT_OF(names) && i < start; i++)
        buffer_printf(mapping, "%s:b%d,", names[i], i);
    if (count >= 8)
        buffer_printf(mapping, "back:b%d,", start - 1);
    if (start < count)
        buffer_printf(mapping, "start:b%d,", start);
}

void pad_ensure_mapping(int joystick_index) {
    SDL_Joystick *joystick =
        SDL_IsGameController(joystick_index) ? NULL : SDL_JoystickOpen(joystick_index);
    if (!joystick)
        return;
    char model[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), model, sizeof model);
    int buttons = SDL_JoystickNumButtons(joystick);
    Buffer mapping = {0};
    buffer_printf(&mapping, "%s,*,", model); /* the star keeps its own name */
    append_buttons(&mapping, buttons);
    if (SDL_JoystickNumAxes(joystick) >= 2)
        buffer_printf(&mapping, "leftx:a0,lefty:a1,");
    if (SDL_JoystickNumHats(joystick) > 0)
        buffer_printf(&mapping, "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,");
    SDL_JoystickClose(joystick);
    if (buttons > 0) /* pedals and a laptop's tilt sensor have none, and must not steer */
        SDL_GameControllerAddMapping(mapping.bytes);
    buffer_free(&mapping);
}
