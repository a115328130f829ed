/* What is kept of a game: its replay and its scores. They are stored the moment it ends, and a
 * name typed afterwards only renames a score, so quitting at any point loses nothing. */
#pragma once

#include "screens/play.h"

/* The scores of the latest game that earned a place. */
typedef struct {
    Play *play;
    Score placed[MAX_TURNS];
    int placed_count, named_count;
    bool replay_is_kept; /* for its scores */
    bool table_is_due;
} Results;

/* For a mode's `ended`: saves the game as the latest, and to any file that the launch names. */
void results_save_replay(Play *play);

/* For a mode's `ended`: enters the scores that earn a place, under the last names used. A game that
 * the computer played, or an invincible one, earns none. */
void results_enter_scores(Results *results, Play *play);

/* For a mode's `afterwards`: asks for the next name, or shows the table. Returns false once there
 * is nothing left to show. */
bool results_show_next(Results *results);
