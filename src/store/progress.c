#include "store/progress.h"

#include "core/hash.h"
#include "core/memory.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES_MOST = 240 };
enum { ALL_SHELLS = (1 << SHELL_COUNT) - 1, ALL_TREASURES = (1 << TREASURE_KINDS) - 1 };

bool time_is_better(BestTime time, BestTime best) {
    if (!time.ticks || !best.ticks)
        return time.ticks != 0;
    return time.assisted == best.assisted ? time.ticks < best.ticks : best.assisted;
}

bool earned_add(Earned *earned, const Earned *more) {
    bool gains = more->shells & ~earned->shells || more->treasures & ~earned->treasures;
    earned->shells |= more->shells;
    earned->treasures |= more->treasures;
    for (int i = 0; i < MAX_SEATS; i++) {
        if (time_is_better(more->best[i], earned->best[i])) {
            earned->best[i] = more->best[i];
            gains = true;
        }
    }
    return gains;
}

int shells_count(Shells shells) {
    return !!(shells & SHELL_CLEAR) + !!(shells & SHELL_PAR) + !!(shells & SHELL_FEAT);
}

static PoolRecord record_named(Text name) {
    PoolRecord record = {0};
    char cut[MAZE_NAME_CAPACITY];
    Buffer printable = {0};
    buffer_append_printable(&printable, text_trim(name));
    text_copy(cut, sizeof cut, printable.size ? buffer_text(&printable) : text_of("?"));
    text_copy(record.name, sizeof record.name, text_trim(text_of(cut)));
    buffer_free(&printable);
    return record;
}

PoolRecord pool_record(uint64_t pack, uint64_t content, const char *file, const char *name) {
    PoolRecord record = record_named(text_of(name));
    record.pack = pack;
    record.content = content;
    record.file = hash_bytes(HASH_START, file, strlen(file));
    return record;
}

void progress_free(PoolProgress *progress) {
    free(progress->records);
    *progress = (PoolProgress){0};
}

static void append(PoolProgress *progress, const PoolRecord *record) {
    progress->records =
        memory_reserve(progress->records, &progress->capacity, progress->count + 1, sizeof *record);
    progress->records[progress->count++] = *record;
}

static bool read_time(Text *rest, BestTime *time) {
    Text part;
    uint64_t ticks;
    if (!text_take(rest, ',', &part))
        return false;
    bool is_marked = part.size && part.start[part.size - 1] == '*';
    part.size -= is_marked;
    if (!text_to_number(part, 0, UINT32_MAX, &ticks))
        return false;
    *time = (BestTime){(uint32_t)ticks, is_marked && ticks};
    return true;
}

static bool read_record(PoolProgress *progress, Text rest) {
    static const uint64_t MOST[] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, ALL_SHELLS, ALL_TREASURES};
    uint64_t numbers[COUNT_OF(MOST)];
    Text part;
    for (int i = 0; i < COUNT_OF(MOST); i++)
        if (!text_take(&rest, ',', &part) || !text_to_number(part, 0, MOST[i], &numbers[i]))
            return false;
    Earned earned = {.shells = (Shells)numbers[3], .treasures = (unsigned)numbers[4]};
    for (int i = 0; i < MAX_SEATS; i++)
        if (!read_time(&rest, &earned.best[i]))
            return false;
    if (!text_trim(rest).size || progress->count == RECORDS_MOST)
        return false;
    PoolRecord record = record_named(rest);
    record.pack = numbers[0];
    record.content = numbers[1];
    record.file = numbers[2];
    record.earned = earned;
    append(progress, &record);
    return true;
}

static bool read_line(void *value, Text key, Text rest) {
    PoolProgress *progress = value;
    if (text_is(key, "pool"))
        return read_record(progress, rest);
    if (!text_is(key, "outline") || !(text_is(rest, "on") || text_is(rest, "off")))
        return false;
    progress->hides_outline = text_is(rest, "off");
    return true;
}

static void write_lines(const void *value, Buffer *lines) {
    const PoolProgress *progress = value;
    buffer_printf(lines, "outline: %s\n", progress->hides_outline ? "off" : "on");
    buffer_printf(lines,
                  "# pack, maze, file, shells, treasures, best ticks for 1 to 4 crabs, name\n");
    for (size_t i = 0; i < progress->count; i++) {
        const PoolRecord *record = &progress->records[i];
        buffer_printf(lines, "pool: %" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %u, %u, ", record->pack,
                      record->content, record->file, record->earned.shells,
                      record->earned.treasures);
        for (const BestTime *best = record->earned.best; best < record->earned.best + MAX_SEATS;
             best++)
            buffer_printf(lines, "%" PRIu32 "%s, ", best->ticks, best->assisted ? "*" : "");
        buffer_printf(lines, "%s\n", record->name);
    }
}

static void reset(void *value) {
    progress_free(value);
}

const StoredFormat PROGRESS_FORMAT = {.name = "progress.txt",
                                      .version = 1,
                                      .limit = RECORDS_MOST * LINE_BYTES_MOST,
                                      .size = sizeof(PoolProgress),
                                      .reset = reset,
                                      .read = read_line,
                                      .write = write_lines};

static bool is_same_pool(const PoolRecord *a, const PoolRecord *b) {
    return a->content == b->content && a->pack == b->pack && a->file == b->file &&
           strcmp(a->name, b->name) == 0;
}

Earned progress_find(const PoolProgress *progress, const PoolRecord *pool) {
    Earned earned = {0};
    for (size_t i = 0; i < progress->count; i++) /* a file that was merged by hand has several */
        if (is_same_pool(&progress->records[i], pool))
            earned_add(&earned, &progress->records[i].earned);
    return earned;
}

/* Returns false if there is no room. */
static bool enter(PoolProgress *progress, const PoolRecord *record) {
    for (size_t i = 0; i < progress->count; i++) {
        if (is_same_pool(&progress->records[i], record)) {
            earned_add(&progress->records[i].earned, &record->earned);
            return true;
        }
    }
    if (progress->count == RECORDS_MOST)
        return false;
    append(progress, record);
    return true;
}

typedef struct {
    PoolProgress *held; /* as it is in memory */
    bool sets_outline, is_full;
} Change;

static void carry_unsaved(void *value, void *context) {
    PoolProgress *stored = value;
    Change *change = context;
    const PoolProgress *held = change->held;
    if (change->sets_outline)
        stored->hides_outline = held->hides_outline;
    for (size_t i = held->count - held->unsaved; i < held->count; i++)
        change->is_full |= !enter(stored, &held->records[i]);
}

/* Takes what was read from the file, and keeps the unsaved records after it. */
static void adopt(PoolProgress *progress, PoolProgress *stored) {
    for (size_t i = progress->count - progress->unsaved; i < progress->count; i++)
        append(stored, &progress->records[i]);
    stored->unsaved = progress->unsaved;
    progress_free(progress);
    *progress = *stored;
}

/* What progress.txt would not take waits in a file of the same format, for a later run. */
static StoredFormat waiting_format(void) {
    StoredFormat format = PROGRESS_FORMAT;
    format.name = "progress-waiting.txt";
    return format;
}

static void take_waiting(PoolProgress *progress, const char *user_folder, Buffer *notice) {
    StoredFormat format = waiting_format();
    PoolProgress waiting = {0};
    stored_file_load(&format, user_folder, &waiting, notice);
    for (size_t i = 0; i < waiting.count; i++) {
        Earned known = progress_find(progress, &waiting.records[i]);
        if (earned_add(&known, &waiting.records[i].earned)) {
            append(progress, &waiting.records[i]);
            progress->unsaved++;
        }
    }
    progress_free(&waiting);
}

static void keep_waiting(PoolProgress *progress, const char *user_folder) {
    StoredFormat format = waiting_format();
    PoolProgress waiting = {0};
    Buffer told_already = {0};
    char *path = path_join(user_folder, format.name);
    if (progress->unsaved)
        stored_file_update(&format, user_folder, &waiting, carry_unsaved,
                           &(Change){.held = progress}, &told_already);
    else
        file_remove(path);
    free(path);
    buffer_free(&told_already);
    progress_free(&waiting);
}

void progress_load(PoolProgress *progress, const char *user_folder, Buffer *notice) {
    PoolProgress stored = {0};
    stored_file_load(&PROGRESS_FORMAT, user_folder, &stored, notice);
    adopt(progress, &stored);
    take_waiting(progress, user_folder, notice);
}

static bool save(Change change, const char *user_folder, Buffer *notice) {
    PoolProgress stored = {0};
    take_waiting(change.held, user_folder, notice);
    bool saved =
        stored_file_update(&PROGRESS_FORMAT, user_folder, &stored, carry_unsaved, &change, notice);
    if (change.is_full)
        buffer_printf(notice, "%s is full, at %d pools, so this one was not kept.",
                      PROGRESS_FORMAT.name, RECORDS_MOST);
    saved &= !change.is_full;
    if (saved)
        change.held->unsaved = 0;
    adopt(change.held, &stored);
    if (user_folder)
        keep_waiting(change.held, user_folder);
    return saved;
}

bool progress_put(PoolProgress *progress, const char *user_folder, const PoolRecord *records,
                  size_t count, Buffer *notice) {
    for (size_t i = 0; i < count; i++)
        append(progress, &records[i]);
    progress->unsaved += count;
    return save((Change){.held = progress}, user_folder, notice);
}

void progress_hide_outline(PoolProgress *progress, const char *user_folder, bool hides,
                           Buffer *notice) {
    progress->hides_outline = hides;
    save((Change){.held = progress, .sets_outline = true}, user_folder, notice);
}

TimeText time_text(uint32_t ticks) {
    TimeText time;
    unsigned tenths = (unsigned)(((uint64_t)ticks * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    snprintf(time.text, sizeof time.text, "%u:%02u.%u", tenths / 600, tenths / 10 % 60,
             tenths % 10);
    return time;
}

TimeText par_text(int seconds) {
    TimeText time;
    snprintf(time.text, sizeof time.text, "%d:%02d", seconds / 60, seconds % 60);
    return time;
}
