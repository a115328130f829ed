/* Reads a replay in three passes, the cheapest first: its sums, its meaning, and the game. */
#include "replay_text.h"

#include "game/minds.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { HASH_DIGITS = 16 };

typedef struct {
    LineReader lines;
    Text line; /* the one in hand, trimmed; empty after the last */
    int taken; /* the number of the line before it */
    ReplayFault *fault;
} Reader;

static bool refuse(Reader *reader, int line, const char *format, ...) PRINTF_LIKE(3, 4);
static bool refuse(Reader *reader, int line, const char *format, ...) {
    reader->fault->line = int_max(line, 1);
    va_list values;
    va_start(values, format);
    vsnprintf(reader->fault->message, sizeof reader->fault->message, format, values);
    va_end(values);
    return false;
}

static void next_line(Reader *reader) {
    reader->taken = reader->lines.number;
    reader->line = text_of("");
    for (Text line; !reader->line.size && line_reader_next(&reader->lines, &line);)
        reader->line = text_trim(line);
}

static Reader reader_open(Text text, ReplayFault *fault) {
    Reader reader = {.lines = line_reader_open(text), .fault = fault};
    next_line(&reader);
    return reader;
}

static bool has_key(Text line, const char *key, Text *value) {
    Text found;
    return text_key_value(line, &found, value) && text_is(found, key);
}

static bool is_hash(Text text, uint64_t hash) {
    char digits[HASH_DIGITS + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    return text_is(text, digits);
}

/* Moves on, past any `check:` lines. */
static void next_entry(Reader *reader) {
    int taken = reader->lines.number;
    Text sum;
    do
        next_line(reader);
    while (has_key(reader->line, "check", &sum));
    reader->taken = taken;
}

static bool take(Reader *reader, const char *key, Text *value) {
    if (!has_key(reader->line, key, value))
        return refuse(reader, reader->lines.number, "a line with `%s:` should be here", key);
    next_entry(reader);
    return true;
}

static bool take_number(Reader *reader, const char *key, uint64_t least, uint64_t most,
                        uint64_t *number) {
    Text value;
    return take(reader, key, &value) &&
           (text_to_number(value, least, most, number) ||
            refuse(reader, reader->taken, "`%s:` must be a number from %" PRIu64 " to %" PRIu64,
                   key, least, most));
}

static bool take_int(Reader *reader, const char *key, int least, int most, int *number) {
    uint64_t wide = 0;
    bool found = take_number(reader, key, least, most, &wide);
    *number = (int)wide;
    return found;
}

static bool take_flag(Reader *reader, const char *key, bool *flag) {
    Text value;
    if (!take(reader, key, &value))
        return false;
    *flag = text_is(value, "yes");
    return *flag || text_is(value, "no") ||
           refuse(reader, reader->taken, "`%s:` must be yes or no", key);
}

static bool read_version(Reader *reader, Text text) {
    if (text.size > REPLAY_MAX_BYTES)
        return refuse(reader, 1, "the file is larger than %d MiB, which is the limit for a replay",
                      REPLAY_MAX_BYTES >> 20);
    if (!text_is(reader->line, REPLAY_TITLE))
        return refuse(reader, reader->lines.number,
                      "this is not a replay, or not saved as UTF-8 text; a replay starts with the "
                      "line `" REPLAY_TITLE "`");
    next_line(reader);
    uint64_t version = 0;
    return take_number(reader, "version", 1, UINT32_MAX, &version) &&
           (version <= REPLAY_VERSION ||
            refuse(reader, reader->taken,
                   "this replay is of version %" PRIu64 ", and this program reads version %d; it "
                   "needs a newer Skitterpool",
                   version, REPLAY_VERSION));
}

static bool check_sums(Reader reader) {
    uint64_t sum = HASH_START;
    for (int unchecked = 1; reader.line.size; next_line(&reader)) {
        int number = reader.lines.number;
        Text value;
        bool is_end = has_key(reader.line, "end", &value);
        if (is_end || has_key(reader.line, "check", &value)) {
            if (value.size < HASH_DIGITS && reader.lines.rest.size == 0)
                break;
            if (!is_hash(value, sum))
                return refuse(&reader, number,
                              "the replay has been altered: lines %d to %d do not match their sum",
                              unchecked, number);
            unchecked = number + 1;
        }
        if (is_end) {
            next_line(&reader);
            return !reader.line.size ||
                   refuse(&reader, reader.lines.number,
                          "the replay has been altered: there is text after its end");
        }
        sum = sum_line(sum, reader.line);
    }
    return refuse(&reader, reader.lines.number,
                  "the replay is cut short: it does not close with a whole `end:` line");
}

static bool read_options(Reader *reader, GameOptions *options) {
    Text value, bad;
    if (!take(reader, "rules", &value))
        return false;
    options->rules = rule_set_find(value);
    if (options->rules < 0)
        return refuse(reader, reader->taken, "this program does not know these rules");
    return take_number(reader, "seed", 0, UINT64_MAX, &options->seed) &&
           take_int(reader, "level", 1, MAX_LEVEL, &options->level) &&
           take_int(reader, "lives", 1, MAX_LIVES, &options->lives) &&
           take_int(reader, "players", 1, MAX_PLAYERS, &options->players) &&
           take(reader, "hunters", &value) &&
           (minds_parse(value, options->minds, &bad) ||
            refuse(reader, reader->taken, "this program does not know these minds")) &&
           take_flag(reader, "invincible", &options->invincible) &&
           take_flag(reader, "auto-conch", &options->auto_conch);
}

static bool read_steerer(Reader *reader, Replay *replay) {
    Text name;
    if (!take(reader, "steered-by", &name))
        return false;
    text_copy(replay->steered_by, sizeof replay->steered_by, name);
    return is_steerer_name(name) ||
           refuse(reader, reader->taken, "`steered-by:` must be one short word");
}

static bool read_maze(Reader *reader, Course *course) {
    Text number;
    if (!take(reader, "maze", &number))
        return false;
    int heading = reader->taken;
    Buffer text = {0};
    for (; reader->line.size > 2 && memcmp(reader->line.start, "| ", 2) == 0; next_entry(reader)) {
        buffer_append(&text, text_of(text.size ? "\n" : ""));
        buffer_append(&text, (Text){reader->line.start + 2, reader->line.size - 2});
    }
    MazeFaults faults;
    bool added = course_add(course, buffer_text(&text), &faults);
    buffer_free(&text);
    return added || refuse(reader, heading, "this maze cannot be played: in its line %d, %s",
                           faults.list[0].line, faults.list[0].message);
}

static bool read_course(Reader *reader, Course *course, int first_level) {
    int count;
    if (!take_flag(reader, "endless", &course->endless) ||
        !take_number(reader, "maze-seed", 0, UINT64_MAX, &course->seed) ||
        !take_int(reader, "levels-skipped", 0, first_level - 1, &course->levels_skipped) ||
        !take_int(reader, "mazes", 1, REPLAY_MAX_MAZES, &count))
        return false;
    if (course->endless && course->levels_skipped + count < first_level)
        return refuse(reader, reader->taken, "there is no maze for level %d", first_level);
    MazeTally tally = {0};
    for (int i = 0; i < count; i++) {
        int heading = reader->lines.number;
        if (!read_maze(reader, course))
            return false;
        if (!maze_tally_add(&tally, course->mazes[i]))
            return refuse(reader, heading,
                          "the mazes come to more than %d MiB or %d cells, which is the limit",
                          REPLAY_MAX_MAZE_BYTES >> 20, REPLAY_MAX_CELLS);
    }
    return true;
}

/* Records a word such as `12l` or `1n!`, if it is of no more than `most` ticks. */
static bool read_input(Replay *replay, Text word, uint32_t most) {
    bool blow = word.start[word.size - 1] == '!';
    if (word.size < 2U + blow)
        return false;
    word.size -= 1 + blow;
    static const char LETTERS[] = STEER_LETTERS;
    const char *letter = memchr(LETTERS, word.start[word.size], DIR_NONE + 1);
    uint64_t ticks;
    if (!letter || !text_to_number(word, 1, most, &ticks))
        return false;
    replay_record(replay, (Input){(Direction)(letter - LETTERS), blow}, (uint32_t)ticks);
    return true;
}

static bool read_inputs(Reader *reader, Replay *replay, uint32_t ticks) {
    while (replay->ticks < ticks) {
        Text words;
        if (!take(reader, "input", &words))
            return false;
        for (Text word; text_take(&words, ' ', &word);)
            if (word.size && !read_input(replay, word, ticks - replay->ticks))
                return refuse(reader, reader->taken,
                              "the input at tick %" PRIu32 " must be such as 12l or 1n!, and end "
                              "by the last tick",
                              replay->ticks);
    }
    return true;
}

static bool prove(Reader *reader, const Replay *replay, Course *course, Game *end) {
    static const char *const REASONS[] = {
        [STOP_GAME_OVER] = "the game is over",
        [STOP_TOO_LONG] = "the hunters' path searches pass the limit for a replay",
        [STOP_NO_MAZE] = "there is no maze for the next level",
    };
    Text hash, sum;
    if (!take(reader, "hash", &hash))
        return false;
    int line = reader->taken;
    if (!take(reader, "end", &sum))
        return false;
    ReplayStop stop = replay_play(replay, course, course->count, end);
    if (stop != STOP_AT_END)
        return refuse(reader, line, "the replay has %" PRIu32 " ticks, but at tick %" PRIu32 " %s",
                      replay->ticks, end->tick, REASONS[stop]);
    return is_hash(hash, game_hash(end)) ||
           refuse(reader, line,
                  "these inputs do not give the game that was recorded; it was played under rules "
                  "that differ from this program's");
}

bool replay_read(Replay *replay, Course *course, Game *end, Text text, ReplayFault *fault) {
    *replay = (Replay){0};
    *course = (Course){0};
    Reader reader = reader_open(text, fault);
    int ticks;
    bool good = read_version(&reader, text) && check_sums(reader_open(text, fault)) &&
                read_options(&reader, &replay->options) && read_steerer(&reader, replay) &&
                take_int(&reader, "ticks", 0, REPLAY_MAX_TICKS, &ticks) &&
                read_course(&reader, course, replay->options.level) &&
                read_inputs(&reader, replay, (uint32_t)ticks) &&
                prove(&reader, replay, course, end);
    if (!good) {
        replay_free(replay);
        course_free(course);
    }
    return good;
}
