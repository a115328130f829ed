/* The high scores: a top ten for each course and each kind of game, all kept in scores.txt. */
#pragma once

#include "store/course_source.h"
#include "store/settings.h"

enum { TABLE_SIZE = 10, SCORES_MOST = 20000 /* in all tables */ };

/* Scores compete only with those that have all of this in common. */
typedef struct {
    uint64_t course; /* from course_identity() */
    int rules;
    int mode, seats; /* both are 0 for MODE_SOLO */
    bool assisted;
} TableKey;

/* For an unaided game with these settled options. */
TableKey table_key_of(const Course *course, const GameOptions *options);
bool table_key_equals(TableKey a, TableKey b);

/* Stands for where a course comes from, so that it stays the same when a maze is changed. */
uint64_t course_origin(CourseChoice choice);

typedef struct {
    TableKey table;
    uint64_t origin; /* or 0 if that is not known */
    int points, level;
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

/* Adds to the list, whatever its table holds. */
void scores_append(Scores *scores, const Score *score);

/* Appends a score's line of the file. */
void score_write(const Score *score, Buffer *lines);

ScoreTable scores_table(const Scores *scores, TableKey key);

/* Its row in its table, from 0; or -1. */
int scores_place(const Scores *scores, const Score *score);

/* The newest score of each course in a list, newest first. It takes the list over. */
Scores scores_one_for_each_course(Scores scores);

/* Adds a score if it earns a place, or renames it if it has one, without losing what another copy
 * of the program has stored. The replay of a game that drops off its table is deleted. Returns
 * whether the file was saved; `scores` has the change either way. */
bool scores_put(Scores *scores, const char *user_folder, const Score *score, Buffer *notice);

#define REPLAY_FOLDER "replays"
enum { LATEST_GAME = 0 };

/* Where the replay of a score's game, or of LATEST_GAME, is kept. Release it with free(). */
char *kept_replay_path(const char *user_folder, uint64_t game);
