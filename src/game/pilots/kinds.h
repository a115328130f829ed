/* What each kind of pilot gives to the table in pilot.c. */
#pragma once

#include "game/pilot.h"

void *casual_make(void);
Input casual_decide(Pilot *pilot, const Game *game, Course *course);
void casual_free(void *memory);

void *bot_make(void);
Input bot_decide(Pilot *pilot, const Game *game, Course *course);
void bot_free(void *memory);

Input script_decide(Pilot *pilot, const Game *game, Course *course);
void script_free(void *memory);
