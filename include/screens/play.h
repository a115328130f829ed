/* A game in the window: its input, ticks, sound and picture. What kind of game it is, and what
 * comes of it, are up to a PlayMode. A mode is a file in src/screens/modes, with a struct that
 * starts with a Play:
 *
 *     Race *race = play_push(app, &RACE_MODE, sizeof *race, source);
 *     race->laps = 3;
 *     race->play.party = *party; // unless it is for one person
 *     play_begin(&race->play); */
#pragma once

#include "app/records.h"
#include "game/timeline.h"
#include "ui/menu.h"

typedef struct Play Play;

/* What is stored of each game, however it ends. A replay is the latest game's, and the launch's. */
typedef enum { KEEPS_NOTHING, KEEPS_REPLAY, KEEPS_SCORES_TOO } Keeps;

/* Only `pause` and `afterwards` must be there. */
typedef struct {
    const char *label; /* for the panel */
    bool shows_best;   /* of the course's high scores */
    bool rewinds;      /* it has rewind and slow motion, and waits at its end for a rewind */
    bool is_brisk;     /* its banners are short, and the rewind key restarts it at once */
    Keeps keeps;

    /* Changes the options of a game that is about to start. */
    void (*adjust)(const Play *play, GameOptions *options);

    /* Each game has been set up, and has had no tick: the time to set the scene's ghost. */
    void (*began)(Play *play);

    /* After each tick of the game. It may call play_finish(). */
    void (*stepped)(Play *play, GameEvents events);

    /* Once for each game, whether it is over, restarted or left: the time to store things. */
    void (*ended)(Play *play);

    /* Once the last banner has shown, and again whenever what it opened has closed: opens the next
     * screen, restarts or leaves. */
    void (*afterwards)(Play *play);

    /* Opens a screen over the game, such as pause_menu_open(). */
    void (*pause)(Play *play);

    /* Sees each event of a game under way, and returns true to keep it. */
    bool (*intercept)(Play *play, const Event *event);

    /* Draws over the scene, while nothing covers it. */
    void (*draw)(Play *play, DrawList *list);

    /* As a screen's. */
    void (*wake)(Play *play);

    /* For the stock menus: the words of the row that leaves, if it does not lead to the title; and
     * rows of its own for the pause menu, with ids from MODE_ROW. */
    const char *way_back;
    void (*add_rows)(const Play *play, Menu *menu);
    void (*choose_row)(Play *play, MenuChoice choice);
} PlayMode;

enum { MODE_ROW = 100 };

typedef enum {
    STAGE_PLAYING,
    STAGE_OVER,       /* the last banner shows */
    STAGE_AFTERWARDS, /* the mode's screens show */
    STAGE_DONE,       /* the game over menu is up */
} Stage;

/* The game on its way to being stored. */
typedef struct {
    uint64_t game, origin; /* as in a Score */
    UnfinishedGame unfinished;
    ReplayLog recording; /* the launch's file */
    int unlogged_ticks;

    /* Once it has ended. */
    bool is_stored;
    Score placed[MAX_PLAYERS];
    int placed_count, named_count;
    bool table_is_due;
} Keeping;

typedef struct {
    MazeHint hint; /* the one that is showing, as it was written */
    int ticks_shown, ticks_left;
    uint8_t hints_given[64];        /* for each maze of the course, a bit for each hint */
    unsigned lessons_given, learnt; /* a bit for each Lesson */
    char banner[HINT_CAPACITY], text[2 * HINT_CAPACITY]; /* as they are shown */
} Advice;

struct Play {
    Screen screen;
    const PlayMode *mode;
    CourseSource source;
    Timeline timeline;
    Stage stage;
    Party party;

    /* A mode may set what it likes, but for the label, the best score, the hints, the seats' names
     * and the player's settings for sight. */
    SceneOptions scene;

    Pilot pilots[MAX_SEATS];
    Input pressed[MAX_SEATS]; /* since the last step */
    Steering rewinder;
    bool slow, rewinding;
    int frozen_ticks; /* left of the pause that a bump makes */
    Advice advice;
    KeyName seat_names[MAX_PLAYERS];
    Problem problem; /* shown over the game, unless it is empty */

    Keeping keeping;
    int stored_best;
    bool assisted, was_steered;
    int over_ticks; /* for which the last banner has shown */
};

/* As ui_push(). It takes over the source. Fill in the rest, and then call play_begin(). */
void *play_push(App *app, const PlayMode *mode, size_t size, CourseSource *source);
void play_begin(Play *play);

/* The options that a new game would have. */
GameOptions play_next_options(const Play *play);

/* Ends the game under way, as running out of lives does. */
void play_finish(Play *play);

/* Each ends the game so far, and starts another. The second takes over the course, and plays it
 * under the rules that it asks for. */
void play_restart(Play *play);
void play_restart_with(Play *play, const Course *course, const GameOptions *options);

static inline bool play_is_over(const Play *play) {
    return game_phase(&play->timeline.game) == PHASE_OVER;
}
