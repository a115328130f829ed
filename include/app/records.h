/* A game's scores and its replay, on their way into the user's folder.
 *
 * While a game is played it has a log in unfinished/, whose notes are its scores so far. The log is
 * removed once they are stored, so one that nobody has claimed is of a game that was cut short. */
#pragma once

#include "app/app.h"
#include "store/replay_log.h"

#define UNFINISHED_FOLDER "unfinished"

/* Enters those of one game's scores that earn a place, and then keeps its replay, unless that is
 * empty. Returns false, after a notice, if anything could not be saved. */
bool app_keep_scores(App *app, const Scores *scores, Text replay);

/* Saves the replay of a score's game, or of LATEST_GAME. Returns false after a notice. */
bool app_keep_replay(App *app, uint64_t game, Text replay);

/* All zero is none. */
typedef struct {
    ReplayLog log;
    FileClaim claim;
    char *path;
} UnfinishedGame;

/* Opens a log that starts with `head`. Returns 0 or an errno value. */
int unfinished_game_open(UnfinishedGame *unfinished, const App *app, uint64_t game, Text head);

/* Unless `is_stored`, the log stays for the next run to try again. */
void unfinished_game_close(UnfinishedGame *unfinished, bool is_stored);

/* Stores each game that was cut short, and says so. */
void app_recover_games(App *app);
