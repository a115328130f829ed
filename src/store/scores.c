#include "store/scores.h"

#include "core/memory.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_BYTES_MOST = 200 };

void scores_free(Scores *scores) {
    free(scores->list);
    *scores = (Scores){0};
}

static void append(Scores *scores, const Score *score) {
    scores->list =
        memory_reserve(scores->list, &scores->capacity, scores->count + 1, sizeof *score);
    scores->list[scores->count++] = *score;
}

static bool take_number(Text *rest, uint64_t least, uint64_t most, uint64_t *number) {
    Text part;
    return text_take(rest, ',', &part) && text_to_number(part, least, most, number);
}

static bool read_line(void *value, Text key, Text rest) {
    Scores *scores = value;
    Score score = {0};
    uint64_t points, level, player;
    Text rules, help;
    if (!text_is(key, "score") || scores->count == SCORES_MOST ||
        !take_number(&rest, 0, UINT64_MAX, &score.course) || !text_take(&rest, ',', &rules) ||
        !take_number(&rest, 1, MAX_SCORE, &points) || !take_number(&rest, 1, MAX_LEVEL, &level) ||
        !text_take(&rest, ',', &help) || !take_number(&rest, 1, UINT64_MAX, &score.game) ||
        !take_number(&rest, 1, MAX_TURNS, &player))
        return false;
    score.rules = names_find(rules_name, rules);
    score.points = (int)points;
    score.level = (int)level;
    score.assisted = text_is(help, "assisted");
    score.player = (int)player - 1;
    name_copy(score.name, rest);
    if (score.rules < 0 || !score.name[0] || !(score.assisted || text_is(help, "unaided")))
        return false;
    append(scores, &score);
    return true;
}

static void write_lines(const void *value, Buffer *lines) {
    const Scores *scores = value;
    buffer_printf(lines, "# maze, rules, points, level, help, game, player, name\n");
    for (size_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->list[i];
        buffer_printf(lines, "score: %" PRIu64 ", %s, %d, %d, %s, %" PRIu64 ", %d, %s\n",
                      score->course, rules_name(score->rules), score->points, score->level,
                      score->assisted ? "assisted" : "unaided", score->game, score->player + 1,
                      score->name);
    }
}

static void reset(void *value) {
    scores_free(value);
}

const StoredFormat SCORES_FORMAT = {.name = "scores.txt",
                                    .version = 1,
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

ScoreTable scores_table(const Scores *scores, uint64_t course, int rules) {
    ScoreTable table = {0};
    for (size_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->list[i];
        int row = row_for(&table, score->points);
        if (score->course != course || score->rules != rules || row == TABLE_SIZE)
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
    ScoreTable table = scores_table(scores, score->course, score->rules);
    for (int row = 0; row < table.count; row++)
        if (is_same(&table.rows[row], score))
            return row;
    return -1;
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
    ScoreTable table = scores_table(scores, entry->score->course, entry->score->rules);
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
        append(scores, entry->score);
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
