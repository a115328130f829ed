#include "store/scores.h"

#include "core/hash.h"
#include "core/memory.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES_MOST = 256 };

TableKey table_key_of(const Course *course, const GameOptions *options) {
    return (TableKey){.course = course_identity(course),
                      .rules = options->rules,
                      .mode = options->mode,
                      .seats = options->mode == MODE_SOLO ? 0 : options->seats};
}

bool table_key_equals(TableKey a, TableKey b) {
    return a.course == b.course && a.rules == b.rules && a.mode == b.mode && a.seats == b.seats &&
           a.assisted == b.assisted;
}

uint64_t course_origin(CourseChoice choice) {
    if (choice.endless)
        return 0;
    char *resolved = choice.path ? folder_resolve(choice.path) : NULL;
    const char *place = resolved ? resolved : choice.path ? choice.path : "";
    uint64_t origin = hash_bytes(HASH_START, place, strlen(place)) | 1;
    free(resolved);
    return origin;
}

void scores_free(Scores *scores) {
    free(scores->list);
    *scores = (Scores){0};
}

void scores_append(Scores *scores, const Score *score) {
    scores->list =
        memory_reserve(scores->list, &scores->capacity, scores->count + 1, sizeof *score);
    scores->list[scores->count++] = *score;
}

static bool take_number(Text *rest, uint64_t least, uint64_t most, uint64_t *number) {
    Text part;
    return text_take(rest, ',', &part) && text_to_number(part, least, most, number);
}

/* `COURSE`, or `COURSE from ORIGIN`. */
static bool read_course(Score *score, Text text) {
    Text word;
    return text_take(&text, ' ', &word) &&
           text_to_number(word, 0, UINT64_MAX, &score->table.course) &&
           (!text_take(&text, ' ', &word) ||
            (text_is(word, "from") &&
             text_to_number(text_trim(text), 1, UINT64_MAX, &score->origin)));
}

/* `RULES`, or `RULES MODE SEATS`. */
static bool read_game(TableKey *key, Text text) {
    Text word = text;
    text_take(&text, ' ', &word);
    key->rules = names_find(rules_name, word);
    if (!text_take(&text, ' ', &word))
        return key->rules >= 0;
    uint64_t seats = 0;
    bool has_seats = text_to_number(text_trim(text), 2, MAX_SEATS, &seats);
    key->mode = names_find(mode_name, word);
    key->seats = (int)seats;
    return key->rules >= 0 && key->mode > MODE_SOLO && has_seats;
}

static bool read_line(void *value, Text key, Text rest) {
    Scores *scores = value;
    Score score = {0};
    uint64_t points, level, player;
    Text course, game, help;
    if (!text_is(key, "score") || scores->count == SCORES_MOST || !text_take(&rest, ',', &course) ||
        !read_course(&score, course) || !text_take(&rest, ',', &game) ||
        !read_game(&score.table, game) || !take_number(&rest, 1, MAX_SCORE, &points) ||
        !take_number(&rest, 1, MAX_LEVEL, &level) || !text_take(&rest, ',', &help) ||
        !take_number(&rest, 1, UINT64_MAX, &score.game) ||
        !take_number(&rest, 1, MAX_PLAYERS, &player))
        return false;
    score.points = (int)points;
    score.level = (int)level;
    score.table.assisted = text_is(help, "assisted");
    score.player = (int)player - 1;
    name_copy(score.name, rest);
    if (!score.name[0] || !(score.table.assisted || text_is(help, "unaided")))
        return false;
    scores_append(scores, &score);
    return true;
}

void score_write(const Score *score, Buffer *lines) {
    buffer_printf(lines, "score: %" PRIu64, score->table.course);
    if (score->origin)
        buffer_printf(lines, " from %" PRIu64, score->origin);
    buffer_printf(lines, ", %s", rules_name(score->table.rules));
    if (score->table.mode != MODE_SOLO)
        buffer_printf(lines, " %s %d", mode_name(score->table.mode), score->table.seats);
    buffer_printf(lines, ", %d, %d, %s, %" PRIu64 ", %d, %s\n", score->points, score->level,
                  score->table.assisted ? "assisted" : "unaided", score->game, score->player + 1,
                  score->name);
}

static void write_lines(const void *value, Buffer *lines) {
    const Scores *scores = value;
    buffer_printf(lines, "# maze, rules, points, level, help, game, player, name\n");
    for (size_t i = 0; i < scores->count; i++)
        score_write(&scores->list[i], lines);
}

static void reset(void *value) {
    scores_free(value);
}

const StoredFormat SCORES_FORMAT = {.name = "scores.txt",
                                    .version = 2,
                                    .limit = SCORES_MOST * LINE_BYTES_MOST,
                                    .size = sizeof(Scores),
                                    .reset = reset,
                                    .read = read_line,
                                    .write = write_lines};

void scores_load(Scores *scores, const char *user_folder, Buffer *notice) {
    stored_file_load(&SCORES_FORMAT, user_folder, scores, notice);
}

static int row_for(const ScoreTable *table, int points) {
    int row = table->count;
    while (row > 0 && table->rows[row - 1].points < points)
        row--;
    return row;
}

ScoreTable scores_table(const Scores *scores, TableKey key) {
    ScoreTable table = {0};
    for (size_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->list[i];
        int row = row_for(&table, score->points);
        if (!table_key_equals(score->table, key) || row == TABLE_SIZE)
            continue;
        table.count = int_min(table.count + 1, TABLE_SIZE);
        for (int lower = table.count - 1; lower > row; lower--)
            table.rows[lower] = table.rows[lower - 1];
        table.rows[row] = *score;
    }
    return table;
}

static bool is_same(const Score *a, const Score *b) {
    return a->game == b->game && a->player == b->player;
}

int scores_place(const Scores *scores, const Score *score) {
    ScoreTable table = scores_table(scores, score->table);
    for (int row = 0; row < table.count; row++)
        if (is_same(&table.rows[row], score))
            return row;
    return -1;
}

typedef struct {
    uint64_t course;
    size_t index;
} Mention;

static int newest_first(const void *a, const void *b) {
    size_t first = ((const Mention *)a)->index, second = ((const Mention *)b)->index;
    return (first < second) - (first > second);
}

static int by_course(const void *a, const void *b) {
    uint64_t first = ((const Mention *)a)->course, second = ((const Mention *)b)->course;
    return first == second ? newest_first(a, b) : first < second ? -1 : 1;
}

Scores scores_one_for_each_course(Scores scores) {
    Mention *mentions = memory_allocate(scores.count + 1, sizeof *mentions);
    for (size_t i = 0; i < scores.count; i++)
        mentions[i] = (Mention){scores.list[i].table.course, i};
    qsort(mentions, scores.count, sizeof *mentions, by_course);
    size_t count = 0;
    for (size_t i = 0; i < scores.count; i++)
        if (!count || mentions[i].course != mentions[count - 1].course)
            mentions[count++] = mentions[i];
    qsort(mentions, count, sizeof *mentions, newest_first);
    Scores newest = {0};
    for (size_t i = 0; i < count; i++)
        scores_append(&newest, &scores.list[mentions[i].index]);
    free(mentions);
    scores_free(&scores);
    return newest;
}

static Score *find(Scores *scores, const Score *score) {
    for (size_t i = 0; i < scores->count; i++)
        if (is_same(&scores->list[i], score))
            return &scores->list[i];
    return NULL;
}

static bool has_game(const Scores *scores, uint64_t game) {
    for (size_t i = 0; i < scores->count; i++)
        if (scores->list[i].game == game)
            return true;
    return false;
}

typedef struct {
    const Score *score;
    uint64_t dropped_game; /* or 0 */
    bool no_room;
} Entry;

static void enter(void *value, void *context) {
    Scores *scores = value;
    Entry *entry = context;
    Score *known = find(scores, entry->score);
    if (known) {
        *known = *entry->score;
        return;
    }
    ScoreTable table = scores_table(scores, entry->score->table);
    if (row_for(&table, entry->score->points) == TABLE_SIZE)
        return;
    if (table.count == TABLE_SIZE) {
        Score *last = find(scores, &table.rows[TABLE_SIZE - 1]);
        entry->dropped_game = last->game;
        scores->count--;
        memmove(last, last + 1, (size_t)(scores->list + scores->count - last) * sizeof *last);
    }
    entry->no_room = scores->count == SCORES_MOST;
    if (!entry->no_room)
        scores_append(scores, entry->score);
}

bool scores_put(Scores *scores, const char *user_folder, const Score *score, Buffer *notice) {
    Entry entry = {.score = score};
    bool saved = stored_file_update(&SCORES_FORMAT, user_folder, scores, enter, &entry, notice);
    if (entry.no_room)
        buffer_printf(notice, "%s is full, at %d scores, so this one was not kept.",
                      SCORES_FORMAT.name, SCORES_MOST);
    if (saved && entry.dropped_game && !has_game(scores, entry.dropped_game)) {
        char *path = kept_replay_path(user_folder, entry.dropped_game);
        file_remove(path);
        free(path);
    }
    return saved;
}

char *kept_replay_path(const char *user_folder, uint64_t game) {
    char name[64] = REPLAY_FOLDER "/latest.txt";
    if (game != LATEST_GAME)
        snprintf(name, sizeof name, REPLAY_FOLDER "/%" PRIu64 ".txt", game);
    return path_join(user_folder, name);
}
