/* What is kept of a game: its replay and its scores. They are logged every second, and stored the
 * moment it ends. A name typed afterwards only renames a score, so nothing waits for the player. */
#pragma once

#include "screens/play.h"

/* For a game that has had no tick. */
void keeping_begin(Play *play);

/* After each step or rewind. */
void keeping_follow(Play *play);

/* Brings the logs up to date now, for when no step may follow for a while. */
void keeping_catch_up(Play *play);

void keeping_end(Play *play);

/* Stores one of the game's `placed` scores under another name; or tries again to store it. */
void keeping_rename(Play *play, const Score *score);

/* The table that the game's scores go to. */
TableKey keeping_table(const Play *play);

/* Whether any of them could go there: a person plays for points, and can be caught. */
bool keeping_has_scores(const Play *play);
