/* Starts the level again whenever the maze's file is saved. */
#pragma once

#include "screens/play.h"

/* Call it once the game has begun, in a mode whose `wake` is live_reload_check. */
void live_reload_begin(Play *play);
void live_reload_check(Play *play);
