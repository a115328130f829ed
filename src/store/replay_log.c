#include "store/replay_log.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define ENTRY_KEY "more"

/* A seat's input is one letter, from `a`. */
enum { STEER_CODES = DIR_NONE + 1, BLOW_CODE = STEER_CODES, DIG_CODE = 2 * STEER_CODES };
enum { CODE_COUNT = 2 * DIG_CODE };

void replay_log_head(const Timeline *timeline, Buffer *text) {
    replay_write(&timeline->replay, timeline->course, text);
}

void replay_log_close(ReplayLog *log) {
    if (log->file)
        fclose(log->file);
    *log = (ReplayLog){0};
}

static int put(ReplayLog *log, Text text) {
    if (fwrite(text.start, 1, text.size, log->file) == text.size && fflush(log->file) == 0)
        return 0;
    int error = errno;
    replay_log_close(log);
    return error;
}

int replay_log_open(ReplayLog *log, const char *path, Text head) {
    bool is_new = !file_stamp(path);
    *log = (ReplayLog){.file = fopen(path, "ab")};
    return !log->file ? errno : put(log, is_new ? head : text_of(""));
}

void replay_log_rewind(ReplayLog *log, const Timeline *timeline) {
    if (log->ticks > timeline->game.tick)
        log->ticks = timeline->game.tick;
}

typedef struct {
    char letters[MAX_SEATS + 1];
} Codes;

static Codes codes_at(const Replay *replay, uint32_t tick) {
    Input inputs[MAX_SEATS];
    replay_inputs(replay, tick, inputs);
    Codes codes = {0};
    for (int seat = 0; seat < replay->options.seats; seat++)
        codes.letters[seat] = (char)('a' + inputs[seat].steer + inputs[seat].blow * BLOW_CODE +
                                     inputs[seat].dig * DIG_CODE);
    return codes;
}

static void write_inputs(Buffer *line, const Replay *replay, uint32_t from, uint32_t to) {
    while (from < to) {
        Codes held = codes_at(replay, from);
        uint32_t until = from + 1;
        while (until < to && strcmp(codes_at(replay, until).letters, held.letters) == 0)
            until++;
        buffer_printf(line, " %" PRIu32 "%s", until - from, held.letters);
        from = until;
    }
}

int replay_log_add(ReplayLog *log, const Timeline *timeline, Text notes) {
    const Game *game = &timeline->game;
    if (!log->file)
        return 0;
    Buffer entry = {0};
    buffer_append(&entry, notes);
    buffer_printf(&entry, ENTRY_KEY ": %" PRIu32 " %d %" PRIu64, log->ticks,
                  int_max(game->boards[0].level, game->boards[1].level), game_hash(game));
    write_inputs(&entry, &timeline->replay, log->ticks, game->tick);
    buffer_append(&entry, text_of("\n"));
    log->ticks = game->tick;
    int error = put(log, buffer_text(&entry));
    buffer_free(&entry);
    return error;
}

/* Reads on to the next line with this key that has its line end. */
static bool find_line(LineReader *lines, const char *wanted, Text *line, Text *value) {
    for (Text key; line_reader_next(lines, line);)
        if (line->start + line->size < lines->rest.start && text_key_value(*line, &key, value) &&
            text_is(key, wanted))
            return true;
    return false;
}

/* A reader of what follows the replay that a text starts with. */
static LineReader after_head(Text text) {
    LineReader lines = line_reader_open(text);
    Text line, value;
    find_line(&lines, "end", &line, &value);
    return lines;
}

bool replay_log_notes(Text text, Text *notes) {
    LineReader lines = after_head(text);
    const char *start = lines.rest.start;
    bool has_entry = false;
    for (Text line, value; find_line(&lines, ENTRY_KEY, &line, &value); has_entry = true) {
        *notes = (Text){start, (size_t)(line.start - start)};
        start = lines.rest.start;
    }
    return has_entry;
}

static bool take_number(Text *rest, uint64_t most, uint64_t *number) {
    Text word;
    return text_take(rest, ' ', &word) && text_to_number(word, 0, most, number);
}

static bool read_inputs(Replay *replay, Text word) {
    size_t seats = (size_t)replay->options.seats;
    uint64_t ticks;
    if (word.size <= seats || !text_to_number((Text){word.start, word.size - seats}, 1,
                                              UINT32_MAX - replay->ticks, &ticks))
        return false;
    Input inputs[MAX_SEATS];
    for (size_t seat = 0; seat < seats; seat++) {
        int code = word.start[word.size - seats + seat] - 'a';
        if (code < 0 || code >= CODE_COUNT)
            return false;
        inputs[seat] = (Input){(Direction)(code % STEER_CODES), code % DIG_CODE >= BLOW_CODE,
                               code >= DIG_CODE};
    }
    replay_record(replay, inputs, (uint32_t)ticks);
    return true;
}

/* What the last entry says of the game. */
typedef struct {
    uint64_t level, hash;
    int line;
} Claim;

static bool read_entry(Replay *replay, Text value, Claim *claim) {
    uint64_t from;
    if (!take_number(&value, replay->ticks, &from) ||
        !take_number(&value, MAX_LEVEL, &claim->level) ||
        !take_number(&value, UINT64_MAX, &claim->hash))
        return false;
    replay_truncate(replay, (uint32_t)from);
    for (Text word; text_take(&value, ' ', &word);)
        if (!read_inputs(replay, word))
            return false;
    return true;
}

static bool refuse(ReplayFault *fault, int line, const char *message) {
    fault->line = line;
    text_copy(fault->message, sizeof fault->message, text_of(message));
    return false;
}

/* A level takes over a second, which bounds the mazes that a short file can ask for. */
static void grow(Course *course, const Replay *replay, int level) {
    int most = int_min((int)(replay->ticks / TICKS_PER_SECOND) + 1, REPLAY_MAX_MAZES);
    if (course->endless && level > course->levels_skipped)
        course_find(course, int_min(level, course->levels_skipped + most));
}

/* Appends the finished replay that the head and its entries come to. */
static bool finish(Replay *head, Course *course, LineReader lines, Buffer *text, Claim *claim) {
    for (Text line, value; find_line(&lines, ENTRY_KEY, &line, &value);) {
        claim->line = lines.number;
        if (!read_entry(head, value, claim))
            return false;
    }
    grow(course, head, (int)claim->level);
    replay_write(head, course, text);
    return true;
}

/* A first entry may have been cut short anywhere. */
static bool is_log(Text text, Text tail) {
    Text notes;
    size_t size = tail.size < sizeof ENTRY_KEY ? tail.size : sizeof ENTRY_KEY;
    return replay_log_notes(text, &notes) || (size && memcmp(tail.start, ENTRY_KEY ":", size) == 0);
}

bool replay_log_read(Replay *replay, Course *course, Game *end, Text text, ReplayFault *fault) {
    LineReader lines = after_head(text);
    if (text.size > REPLAY_MAX_BYTES || !is_log(text, lines.rest))
        return replay_read(replay, course, end, text, fault);
    if (!replay_read(replay, course, end, (Text){text.start, text.size - lines.rest.size}, fault))
        return false;
    Claim claim = {.hash = game_hash(end)};
    Buffer finished = {0};
    bool good = finish(replay, course, lines, &finished, &claim) ||
                refuse(fault, claim.line, "this line of an unfinished replay is damaged");
    uint32_t ticks = replay->ticks;
    replay_free(replay);
    course_free(course);
    good = good && replay_read(replay, course, end, buffer_text(&finished), fault);
    buffer_free(&finished);
    if (!good || end->tick < ticks || game_hash(end) == claim.hash) /* short at a limit */
        return good;
    replay_free(replay);
    course_free(course);
    return refuse(fault, claim.line, "these inputs do not give the game that was being recorded");
}
