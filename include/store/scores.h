/* The high scores: a top ten for each course and rule set, all kept in scores.txt. */
#pragma once

#include "store/settings.h"

enum { TABLE_SIZE = 10, SCORES_MOST = 20000 /* in all tables */ };

typedef struct {
    uint64_t course; /* from course_identity() */
    int rules;
    int points, level;
    bool assisted;
    uint64_t game; /* names its replay; with `player`, it tells this score from any other */
    int player;
    char name[NAME_CAPACITY];
} Score;

/* A new list is all zero. */
typedef struct {
    Score *list; /* oldest first */
    size_t count, capacity;
} Scores;

typedef struct {
    Score rows[TABLE_SIZE]; /* best first; of equals, the older */
    int count;
} ScoreTable;

extern const StoredFormat SCORES_FORMAT;

/* Reads them afresh, as stored_file_load(). */
void scores_load(Scores *scores, const char *user_folder, Buffer *notice);
void scores_free(Scores *scores);

ScoreTable scores_table(const Scores *scores, uint64_t course, int rules);

/* Its row in its table, from 0; or -1. */
int scores_place(const Scores *scores, const Score *score);

/* Adds a score if it earns a place, or renames it if it has one, without losing what another copy
 * of the program has stored. The replay of a game that drops off the table is deleted. Returns
 * whether the file was saved; `scores` has the change either way. */
bool scores_put(Scores *scores, const char *user_folder, const Score *score, Buffer *notice);

#define REPLAY_FOLDER "replays"
enum { LATEST_GAME = 0 };

/* Where the replay of a score's game, or of LATEST_GAME, is kept. Release it with free(). */
char *kept_replay_path(const char *user_folder, uint64_t game);
