#include "platform/steering.h"

#include <assert.h>

static void release(Steering *steering, int source) {
    for (int i = 0; i < steering->count; i++)
        if (steering->held[i].source == source)
            steering->held[i].released = true;
}

/* Keeps what is still down, and taps that no tick has seen. */
static void forget_released(Steering *steering) {
    int kept = 0;
    for (int i = 0; i < steering->count; i++)
        if (!steering->held[i].released || !steering->held[i].seen)
            steering->held[kept++] = steering->held[i];
    steering->count = kept;
}

static void press(Steering *steering, int source, int control) {
    assert(control >= 0 && control < 32);
    int kept = 0;
    for (int i = steering->count == STEERING_MOST_HELD; i < steering->count; i++)
        if (steering->held[i].source != source)
            steering->held[kept++] = steering->held[i];
    steering->held[kept] = (HeldControl){.source = source, .control = control};
    steering->count = kept + 1;
}

void steering_handle(Steering *steering, const Event *event, int control) {
    bool pad = event->kind == EVENT_PAD_DOWN || event->kind == EVENT_PAD_UP;
    int source = pad ? SDL_NUM_SCANCODES + event->device * PAD_BUTTON_COUNT + (int)event->pad_button
                     : (int)event->key;
    bool down = (event->kind == EVENT_PAD_DOWN || event->kind == EVENT_KEY_DOWN) && !event->repeat;
    if (down && control != STEERING_NONE)
        press(steering, source, control);
    else if (event->kind == EVENT_KEY_UP || event->kind == EVENT_PAD_UP)
        release(steering, source);
    else if (event->kind == EVENT_FOCUS_LOST)
        steering->count = 0;
}

Steered steering_take(Steering *steering) {
    forget_released(steering);
    Steered steered = {STEERING_NONE, 0};
    for (int i = 0; i < steering->count; i++) {
        steering->held[i].seen = true;
        steered.newest = steering->held[i].control;
        steered.all |= UINT32_C(1) << steered.newest;
    }
    return steered;
}

void steering_forget_taps(Steering *steering) {
    steering_take(steering);
    forget_released(steering);
}
