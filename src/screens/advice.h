/* Hints, each when it applies: the maze's own, and lessons for a player who has not learnt them. */
#pragma once

#include "screens/play.h"

/* For a new game. */
void advice_begin(Play *play);

/* After each step. */
void advice_follow(Play *play, GameEvents events);

/* Words the opening banner's hint, and any advice, for the keys and pads that are in use now. */
void advice_write(Play *play);

/* Stores what has been learnt. */
void advice_end(Play *play);
