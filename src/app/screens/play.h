/* A game in the window. play.c runs it, play_results.c keeps what came of it, and play_menus.c
 * has its two menus. */
#pragma once

#include "game/pilot.h"
#include "game/timeline.h"
#include "screens.h"

typedef enum {
    STAGE_PLAYING,
    STAGE_OVER, /* the last banner shows, and the results are stored */
    STAGE_NAMING,
    STAGE_TABLE, /* of high scores, with the new one in it */
    STAGE_DONE,  /* its menu is up */
} Stage;

typedef struct {
    Screen screen;
    CourseSource source;
    Timeline timeline;
    Stage stage;
    bool is_test; /* of the editor's maze */
    bool practice, slow, rewinding;
    bool has_pilot;
    Pilot pilot;

    bool blow; /* pressed since the last tick */
    SceneOptions scene;
    char hint[160];
    Problem problem; /* with the maze's file as it is now */

    bool assisted;
    bool is_outdated;    /* its maze is no more, so nobody could look at its table */
    bool replay_is_kept; /* for its scores */
    int over_ticks;      /* for which the last banner has shown */
    Score placed[MAX_PLAYERS];
    int placed_count, named_count;
} Play;

/* Stores the results of the game so far, and starts another. */
void play_restart(Play *play);

/* Saves the replay, and enters the scores that earn a place under the last names used. */
void play_store_results(Play *play);

/* Opens whichever of name entry, the table and the last menu comes next. */
void play_show_results(Play *play);

void pause_menu_open(Play *play);
void game_over_menu_open(Play *play);
