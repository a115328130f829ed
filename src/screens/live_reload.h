/* Follows the maze's file as it is saved. A change that plays the same changes only the look, and
 * any other starts the level again. While the player is away, the whole new maze is shown. */
#pragma once

#include "screens/play.h"

/* Call it once the game has begun, in a mode whose `wake` is live_reload_check. */
void live_reload_begin(Play *play);
void live_reload_check(Play *play);
