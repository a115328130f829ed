/* After a game with a high score: a name for it, and then its table. */
#pragma once

#include "screens/play.h"

/* Whether any of the game's scores has a place, and has not been offered a name. */
bool results_want_names(const Play *play);

/* For a mode's `afterwards`: asks for the next name, or shows the table. Returns false once there
 * is nothing left to show. Several who played at once are asked only if they wish it. */
bool results_show_next(Play *play);
