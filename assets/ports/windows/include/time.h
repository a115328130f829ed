/* C11's timespec_get(), which the C library that every Windows has lacks. */
#pragma once

#include_next <time.h>

#ifndef TIME_UTC
#define TIME_UTC 1

static inline int timespec_get(struct timespec *now, int base) {
    return clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}
#endif
