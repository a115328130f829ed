/* Which pad is which, and what the buttons of an unknown one do. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Hashes, each 0 if the pad does not tell it. All zero is a slot that no pad has had. */
typedef struct {
    uint64_t model, serial, path;
    bool present;
} PadIdentity;

PadIdentity pad_identity_of(SDL_GameController *controller);

/* The slot that this pad had, or else an unused one, or else an absent pad's; or -1. */
int pad_identity_find_slot(const PadIdentity *owners, int count, PadIdentity pad);

/* If SDL has no mapping for this joystick, gives it one: its first axes, hat and buttons. */
void pad_ensure_mapping(int joystick_index);
