/* Lays the cells of the `wild` rules on a sheet of plain channels. */
#pragma once

#include "sheet.h"

/* In the order in which they are laid. */
typedef enum {
    FEATURE_RILL_LOOP,
    FEATURE_SANDBAR,
    FEATURE_OYSTER,
    FEATURE_WEIR,
    FEATURE_KELP_BED,
    FEATURE_ANEMONE,
    FEATURE_COUNT
} Feature;

/* Lays up to so many pairs of each, where they fit best. The maze stays playable. */
void terrain_lay(Sheet sheet, Random *random, const int pairs[FEATURE_COUNT]);

/* Starts one more hunter on a pearl, well away from the crab. */
void terrain_add_hunter(Sheet sheet, Random *random, char symbol);
