/* Small packs for tests. Each of their pools is cleared by steering left. */
#pragma once

#include "driver.h"

/* A pool with all three shells to give, which differs from that of any other `number`. */
typedef struct {
    char text[256];
} PoolText;

PoolText fixture_pool(const char *name, int number);

/* Makes the folder, with shores `1-shore` and so on of mazes `1.txt` and so on, which are named
 * "Pool 1" and so on through the whole pack. Returns the folder. */
const char *fixture_pack(const char *folder, int shores, int pools_each);
