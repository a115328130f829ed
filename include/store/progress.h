/* What has been earned in single pools, kept in progress.txt. A record only ever gains, so that two
 * copies of the program can add to it in any order. store/journey.h finds a pack's records. */
#pragma once

#include "game/goal.h"
#include "platform/stored_file.h"

enum { RECORDS_MOST = 20000 };

/* Any other pack goes by a hash of its path. */
enum { PACK_OF_JOURNEY = 1, PACK_OF_DAYS = 2 };

typedef struct {
    uint32_t ticks; /* 0 for none */
    bool assisted;
} BestTime;

/* Any unaided time is better than any assisted one. */
bool time_is_better(BestTime time, BestTime best);

typedef struct {
    Shells shells;
    unsigned treasures;       /* a bit for each kind */
    BestTime best[MAX_SEATS]; /* for one crab, two, and so on */
} Earned;

/* Adds what is new or better in `more`, and returns whether anything was. */
bool earned_add(Earned *earned, const Earned *more);

int shells_count(Shells shells);

typedef struct {
    uint64_t pack;
    uint64_t content;              /* the maze's hash */
    uint64_t file;                 /* a hash of its path within the pack */
    char name[MAZE_NAME_CAPACITY]; /* printable, trimmed, and not empty */
    Earned earned;
} PoolRecord;

/* A new one is all zero. */
typedef struct {
    PoolRecord *records;
    size_t count, capacity;
    size_t unsaved;     /* so many at the end are not in the file: each save tries them again */
    bool hides_outline; /* of the best run */
} PoolProgress;

extern const StoredFormat PROGRESS_FORMAT;

/* A record of nothing earned. */
PoolRecord pool_record(uint64_t pack, uint64_t content, const char *file, const char *name);

/* Reads it afresh, as stored_file_load(). Records that could not be saved stay, also from an
 * earlier run. */
void progress_load(PoolProgress *progress, const char *user_folder, Buffer *notice);
void progress_free(PoolProgress *progress);

/* What is recorded for the same pack, content, file and name. */
Earned progress_find(const PoolProgress *progress, const PoolRecord *pool);

/* Adds to the records, without losing what another copy of the program has stored. Returns whether
 * the file was saved; `progress` has the change either way. */
bool progress_put(PoolProgress *progress, const char *user_folder, const PoolRecord *records,
                  size_t count, Buffer *notice);

void progress_hide_outline(PoolProgress *progress, const char *user_folder, bool hides,
                           Buffer *notice);

/* Such as "1:07.4". It is rounded up, so that a time that shows as par is within par. */
typedef struct {
    char text[24];
} TimeText;

TimeText time_text(uint32_t ticks);
TimeText par_text(int seconds);
