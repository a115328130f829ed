/* What SDL's key events mean. */
#pragma once

#include "platform/input.h"

#include <SDL.h>

int modifiers_of(unsigned held);

/* Call it as soon as the event is taken from SDL's queue, where what it typed comes next. */
Event key_event_of(const SDL_KeyboardEvent *key);
