/* What is kept of a game: its replay and its scores. They are stored the moment it ends, and a
 * name typed afterwards only renames a score, so quitting at any point loses nothing. */
#pragma once

#include "screens/play.h"

/* Stores what the mode keeps. */
void results_store(Play *play);

/* For a mode's `afterwards`: asks for the next name, or shows the table. Returns false once there
 * is nothing left to show. */
bool results_show_next(Play *play);
