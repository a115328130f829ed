#include "store/daily.h"

#include "core/hash.h"
#include "maze/generate.h"

#include <assert.h>
#include <string.h>

typedef struct {
    char text[32];
} DayText;

static struct tm date_of(Day day) {
    time_t moment = (time_t)(day * SECONDS_A_DAY);
    const struct tm *date = gmtime(&moment);
    return date ? *date : (struct tm){.tm_mday = 1};
}

static DayText date_text(Day day) {
    DayText text;
    struct tm date = date_of(day);
    strftime(text.text, sizeof text.text, "%Y-%m-%d", &date);
    return text;
}

const char *weekday_name(Day day) {
    static const char *const NAMES[] = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    return NAMES[date_of(day).tm_wday];
}

Daily daily_make(Day day) {
    Daily daily = {.day = day, .seed = hash_number(HASH_START, (uint64_t)day) | 1};
    struct tm date = date_of(day);
    Buffer text = {0};
    MazeFaults faults;
    maze_generate_daily(&text, date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
    bool is_playable = course_add(&daily.course, buffer_text(&text), &faults);
    assert(is_playable);
    (void)is_playable;
    buffer_free(&text);
    daily.record = pool_record(PACK_OF_DAYS, course_maze(&daily.course, 1)->content_hash, "",
                               date_text(day).text);
    return daily;
}

void daily_free(Daily *daily) {
    course_free(&daily->course);
    *daily = (Daily){0};
}

Shells daily_shells(const PoolProgress *progress, Day day) {
    DayText name = date_text(day);
    Shells shells = 0;
    for (size_t i = 0; i < progress->count; i++) {
        const PoolRecord *record = &progress->records[i];
        if (record->pack == PACK_OF_DAYS && strcmp(record->name, name.text) == 0)
            shells |= record->earned.shells;
    }
    return shells;
}

void daily_share(Buffer *out, const Daily *daily, const PoolProgress *progress) {
    Earned earned = progress_find(progress, &daily->record);
    if (!earned.best[0].ticks)
        return;
    buffer_printf(out, "Skitterpool %s: %d of %d shells in %s%s", daily->record.name,
                  shells_count(earned.shells), SHELL_COUNT, time_text(earned.best[0].ticks).text,
                  earned.best[0].assisted ? ", assisted" : "");
    int running = 0;
    while (daily_shells(progress, daily->day - running))
        running++;
    if (running > 1)
        buffer_printf(out, ", %d days running", running);
}
