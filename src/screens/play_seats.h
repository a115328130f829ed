/* From the seats of a game in the window to its inputs, and back as rumble. */
#pragma once

#include "screens/play.h"

/* For the panels and the results. */
void seats_name(Play *play);

/* Gives each computer seat a new pilot, and forgets what was pressed. */
void seats_begin(Play *play, uint64_t seed);
void seats_free(Play *play);

/* Notes a press for the next step. Returns whether the event is one of a seat's own controls. */
bool seats_handle(Play *play, const Event *event);
void seats_forget_presses(Play *play);

/* The inputs for the next step. */
void seats_take(Play *play, Input inputs[MAX_SEATS]);

/* Shakes the pad of each seat that the latest step's events name. */
void seats_rumble(const Play *play);

/* The first seat whose pad is unplugged, or NOBODY. */
int seats_missing(const Play *play);

/* A press on a pad that has no seat gives it that one. */
void seats_adopt(Play *play, const Event *event);

/* For a replay: "person", the kind of computer player, or "both". */
const char *seats_steered_by(const Play *play);
