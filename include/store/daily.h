/* The daily pool. Its day is that of UTC, so everybody has the same one at the same moment. */
#pragma once

#include "store/progress.h"

#include <time.h>

typedef int64_t Day; /* since the start of 1970 */
enum { SECONDS_A_DAY = 24 * 60 * 60 };

static inline Day day_of(time_t moment) {
    return moment / SECONDS_A_DAY;
}

/* Such as "Mon". */
const char *weekday_name(Day day);

typedef struct {
    Day day;
    Course course;
    uint64_t seed;     /* of its games */
    PoolRecord record; /* named by the date; nothing is earned at first */
} Daily;

Daily daily_make(Day day);
void daily_free(Daily *daily);

Shells daily_shells(const PoolProgress *progress, Day day);

/* Appends the line to share, if the pool has been cleared. */
void daily_share(Buffer *out, const Daily *daily, const PoolProgress *progress);
