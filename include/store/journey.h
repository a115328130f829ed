/* A pack as the player stands in it: what each pool has given, and which pools are open.
 *
 * A record belongs to the pool that is most like it: in its maze, then its name, then its file. So
 * a pool that is renamed or moved keeps everything, and one that is edited keeps all but its times.
 * In another pack it takes the same maze, and the same name or file.
 *
 * A shore opens with half the shells of those before it, and never needs any one pool; or once the
 * shore before it is cleared. On an open shore, the first two pools that are not cleared are open.
 * A pool that has given a shell is never shut again. */
#pragma once

#include "store/course_source.h"
#include "store/pack.h"
#include "store/progress.h"

enum { NO_POOL = -1 };

typedef struct {
    PoolRecord record; /* with all that it has given */
    Shells offered;    /* none if it has a fault and has given none */
    Theme theme;
    bool has_fault;
    bool is_set_piece; /* it has a goal other than gathering */
    bool is_open;
} JourneyPool;

typedef struct {
    Theme theme; /* that of most of its pools */
    int shells, offered;
    int needed; /* in the whole pack, to open it */
    bool is_open;
} JourneyShore;

typedef struct {
    Pack pack;
    uint64_t id;
    JourneyPool *pools; /* one for each of the pack's mazes */
    JourneyShore *shores;
    int shells, offered;
} Journey;

/* The path of the game's own. Release it with free(). */
char *journey_path(const char *data_folder);

/* Reads every maze of a pack. One with a fault is a pool that cannot be played, and blocks nothing.
 * Call journey_settle() next. On failure it is all zero, and the reason is appended to `error`. */
bool journey_open(Journey *journey, const char *path, const char *data_folder, Buffer *error);
void journey_free(Journey *journey);

/* Reads a pool's maze as it is now, and notes any change to it. As course_source_load(). */
bool journey_load_pool(Journey *journey, int pool, CourseSource *source, Buffer *error);

/* Works out where the player stands. */
void journey_settle(Journey *journey, const PoolProgress *progress);

/* Files each pool's earnings under what it is now, if they are not, so that they follow it through
 * one change after another. */
void journey_refile(const Journey *journey, PoolProgress *progress, const char *user_folder,
                    Buffer *notice);

/* The first open pool after this one that can be played, or NO_POOL. */
int journey_pool_after(const Journey *journey, int pool);

/* Where to carry on: the next to clear, or else the first with a shell still to give. */
int journey_pool_to_play(const Journey *journey);

/* The last that can be played, or NO_POOL. Clearing it leads to the ending. */
int journey_last_pool(const Journey *journey);
bool journey_is_finished(const Journey *journey);

/* In how many pools that kind of treasure has been found. */
int journey_treasures(const Journey *journey, int kind);

static inline int journey_shore_of(const Journey *journey, int pool) {
    return journey->pack.mazes[pool].shore;
}

static inline bool pool_is_cleared(const JourneyPool *pool) {
    return pool->record.earned.shells & SHELL_CLEAR;
}
