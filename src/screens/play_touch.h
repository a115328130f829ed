#pragma once

#include "screens/play.h"

/* Fingers stand in for the keys of the first person who is at the keyboard. */
void play_offer_touch(const Screen *screen, TouchControls *controls);
