#include "store/journey.h"

#include "core/hash.h"
#include "core/memory.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <stdlib.h>
#include <string.h>

enum { OPEN_AHEAD = 2 };
enum { LIKE_IN_FILE = 1, LIKE_IN_NAME = 2, LIKE_IN_CONTENT = 4 };

char *journey_path(const char *data_folder) {
    return path_join(data_folder, "levels/journey");
}

/* The game's own is the same wherever the game is installed. */
static uint64_t identify(const Pack *pack, const char *data_folder) {
    char *own = journey_path(data_folder);
    char *resolved_own = folder_resolve(own);
    char *resolved = folder_resolve(pack->path);
    const char *path = resolved ? resolved : pack->path;
    uint64_t id = resolved_own && strcmp(path, resolved_own) == 0
                      ? PACK_OF_JOURNEY
                      : hash_bytes(HASH_START, path, strlen(path));
    free(resolved);
    free(resolved_own);
    free(own);
    return id;
}

bool journey_load_pool(Journey *journey, int index, CourseSource *source, Buffer *error) {
    const PackMaze *file = &journey->pack.mazes[index];
    JourneyPool *pool = &journey->pools[index];
    PackName title = pack_title(path_file_name(file->path));
    Earned earned = pool->record.earned;
    pool->has_fault = !course_source_load(source, (CourseChoice){.path = file->path}, NULL, error);
    if (pool->has_fault) {
        if (!pool->record.name[0])
            pool->record = pool_record(journey->id, 0, file->file, title.text);
        pool->offered = earned.shells;
        return false;
    }
    const Maze *maze = course_maze(&source->course, 1);
    pool->record = pool_record(journey->id, maze->content_hash, file->file,
                               maze->name[0] ? maze->name : title.text);
    pool->record.earned = earned;
    pool->offered = shells_offered(maze) | earned.shells;
    pool->theme = maze->theme;
    pool->is_set_piece =
        maze->challenge.goal_count > 1 || maze->challenge.goals[0].kind != GOAL_GATHER;
    return true;
}

bool journey_open(Journey *journey, const char *path, const char *data_folder, Buffer *error) {
    *journey = (Journey){0};
    if (!pack_open(&journey->pack, path, error))
        return false;
    journey->id = identify(&journey->pack, data_folder);
    journey->pools = memory_allocate((size_t)journey->pack.maze_count, sizeof(JourneyPool));
    journey->shores = memory_allocate((size_t)journey->pack.shore_count, sizeof(JourneyShore));
    for (int i = 0; i < journey->pack.maze_count; i++) {
        CourseSource source;
        Buffer fault = {0}; /* it is told when the pool is looked at */
        journey_load_pool(journey, i, &source, &fault);
        course_source_free(&source);
        buffer_free(&fault);
    }
    return true;
}

void journey_free(Journey *journey) {
    pack_free(&journey->pack);
    free(journey->pools);
    free(journey->shores);
    *journey = (Journey){0};
}

static int likeness(const PoolRecord *record, const PoolRecord *pool) {
    bool has_content = record->content == pool->content;
    if (!has_content && record->pack != pool->pack)
        return 0;
    int like = has_content * LIKE_IN_CONTENT + (record->file == pool->file) * LIKE_IN_FILE +
               (strcmp(record->name, pool->name) == 0) * LIKE_IN_NAME;
    return record->pack == pool->pack || like > LIKE_IN_CONTENT ? like : 0;
}

static void credit(Journey *journey, const PoolRecord *record) {
    JourneyPool *owner = NULL;
    int best = 0;
    for (int i = 0; i < journey->pack.maze_count; i++) {
        int like = likeness(record, &journey->pools[i].record);
        if (like > best) {
            best = like;
            owner = &journey->pools[i];
        }
    }
    if (!owner)
        return;
    Earned lasting = {.shells = record->earned.shells, .treasures = record->earned.treasures};
    earned_add(&owner->record.earned, best & LIKE_IN_CONTENT ? &record->earned : &lasting);
    owner->offered |= record->earned.shells;
}

static void add_up(JourneyShore *shore, const JourneyPool *pools, int count) {
    int votes[THEME_COUNT] = {0};
    *shore = (JourneyShore){0};
    for (const JourneyPool *pool = pools; pool < pools + count; pool++) {
        shore->shells += shells_count(pool->record.earned.shells);
        shore->offered += shells_count(pool->offered);
        votes[pool->theme] += !pool->has_fault;
        if (votes[pool->theme] > votes[shore->theme])
            shore->theme = pool->theme;
    }
}

/* Returns whether the shore is cleared. */
static bool open_pools(JourneyPool *pools, int count, bool is_shore_open) {
    int last_cleared = NO_POOL;
    for (int i = 0; i < count; i++)
        last_cleared = pool_is_cleared(&pools[i]) ? i : last_cleared;
    int waiting = 0;
    for (int i = 0; i < count; i++) {
        pools[i].is_open = is_shore_open && (waiting < OPEN_AHEAD || i <= last_cleared);
        waiting += !pool_is_cleared(&pools[i]) && !pools[i].has_fault;
    }
    return is_shore_open && waiting == 0;
}

static void open_shores(Journey *journey) {
    int furthest = 0; /* that has given a shell */
    for (int i = 0; i < journey->pack.shore_count; i++)
        furthest = journey->shores[i].shells ? i : furthest;
    int within_reach = 0;
    int most_of_one = 0;
    bool is_way_clear = true;
    for (int i = 0; i < journey->pack.shore_count; i++) {
        JourneyShore *shore = &journey->shores[i];
        JourneyPool *pools = &journey->pools[journey->pack.shores[i].first];
        int count = journey->pack.shores[i].count;
        shore->needed = int_min(within_reach / 2, within_reach - most_of_one);
        shore->is_open = is_way_clear || i <= furthest || journey->shells >= shore->needed;
        is_way_clear = open_pools(pools, count, shore->is_open);
        for (const JourneyPool *pool = pools; pool < pools + count; pool++) {
            within_reach += shells_count(pool->offered);
            most_of_one = int_max(most_of_one, shells_count(pool->offered));
        }
    }
}

void journey_settle(Journey *journey, const PoolProgress *progress) {
    for (int i = 0; i < journey->pack.maze_count; i++)
        journey->pools[i].record.earned = (Earned){0};
    for (size_t i = 0; i < progress->count; i++)
        credit(journey, &progress->records[i]);
    journey->shells = journey->offered = 0;
    for (int i = 0; i < journey->pack.shore_count; i++) {
        const PackShore *shore = &journey->pack.shores[i];
        add_up(&journey->shores[i], &journey->pools[shore->first], shore->count);
        journey->shells += journey->shores[i].shells;
        journey->offered += journey->shores[i].offered;
    }
    open_shores(journey);
}

void journey_refile(const Journey *journey, PoolProgress *progress, const char *user_folder,
                    Buffer *notice) {
    PoolRecord *due = memory_allocate((size_t)journey->pack.maze_count, sizeof *due);
    size_t count = 0;
    for (int i = 0; i < journey->pack.maze_count; i++) {
        const PoolRecord *record = &journey->pools[i].record;
        Earned filed = progress_find(progress, record);
        if (!journey->pools[i].has_fault && earned_add(&filed, &record->earned))
            due[count++] = *record;
    }
    if (count)
        progress_put(progress, user_folder, due, count, notice);
    free(due);
}

static bool can_be_played(const JourneyPool *pool) {
    return pool->is_open && !pool->has_fault;
}

int journey_pool_after(const Journey *journey, int pool) {
    for (int i = pool + 1; i < journey->pack.maze_count; i++)
        if (can_be_played(&journey->pools[i]))
            return i;
    return NO_POOL;
}

static int first_to_give(const Journey *journey, int from, Shells wanted) {
    for (int i = from; i < journey->pack.maze_count; i++) {
        const JourneyPool *pool = &journey->pools[i];
        if (can_be_played(pool) && wanted & pool->offered & ~pool->record.earned.shells)
            return i;
    }
    return NO_POOL;
}

int journey_pool_to_play(const Journey *journey) {
    int furthest = 0;
    for (int i = 0; i < journey->pack.maze_count; i++)
        furthest = pool_is_cleared(&journey->pools[i]) ? i : furthest;
    int pool = first_to_give(journey, furthest, SHELL_CLEAR);
    if (pool == NO_POOL)
        pool = first_to_give(journey, 0, SHELL_CLEAR);
    if (pool == NO_POOL)
        pool = first_to_give(journey, 0, SHELL_PAR | SHELL_FEAT);
    return pool == NO_POOL ? furthest : pool;
}

int journey_last_pool(const Journey *journey) {
    int last = journey->pack.maze_count - 1;
    while (last >= 0 && journey->pools[last].has_fault)
        last--;
    return last;
}

bool journey_is_finished(const Journey *journey) {
    int last = journey_last_pool(journey);
    return last != NO_POOL && pool_is_cleared(&journey->pools[last]);
}

int journey_treasures(const Journey *journey, int kind) {
    int count = 0;
    for (int i = 0; i < journey->pack.maze_count; i++)
        count += journey->pools[i].record.earned.treasures >> kind & 1;
    return count;
}
