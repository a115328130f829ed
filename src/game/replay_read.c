/* Reads a replay in three passes, the cheapest first: its sums, its meaning, and the game. */
#include "replay_reader.h"

#include <inttypes.h>
#include <string.h>

static bool read_maze(Reader *reader, Course *course) {
    Text number;
    if (!reader_take(reader, "maze", &number))
        return false;
    int heading = reader->taken;
    Buffer text = {0};
    for (; reader->line.size > 2 && memcmp(reader->line.start, "| ", 2) == 0;
         reader_next_entry(reader)) {
        Text line = {reader->line.start + 2, reader->line.size - 2};
        buffer_append(&text, text_of(text.size ? "\n" : ""));
        buffer_append(&text, is_maze_comment(line) ? text_of("#") : line);
    }
    MazeFaults faults;
    bool added = course_add(course, buffer_text(&text), &faults);
    buffer_free(&text);
    return added || reader_refuse(reader, heading, "this maze cannot be played: in its line %d, %s",
                                  faults.list[0].line, faults.list[0].message);
}

static bool read_course(Reader *reader, Course *course, const ReplayHeading *fields) {
    if (fields->endless)
        *course = course_endless(fields->maze_seed, 1, fields->options.rules);
    course->seed = fields->maze_seed;
    course->levels_skipped = fields->levels_skipped;
    MazeTally tally = {0};
    for (int i = 0; i < fields->mazes; i++) {
        int heading = reader->lines.number;
        if (!read_maze(reader, course))
            return false;
        if (!maze_tally_add(&tally, course->mazes[i]))
            return reader_refuse(
                reader, heading,
                "the mazes come to more than %d MiB or %d cells, which is the limit",
                REPLAY_MAX_MAZE_BYTES >> 20, REPLAY_MAX_CELLS);
    }
    return !game_options_clash(&fields->options, course, NULL) ||
           reader_refuse(reader, fields->rules_line, "this game needs the `wild` rules");
}

static bool take_mark(Text *rest, char mark) {
    bool is_there = rest->size && rest->start[0] == mark;
    *rest = (Text){rest->start + is_there, rest->size - is_there};
    return is_there;
}

/* Records a word such as `12l` or `1n!`, with a letter for each seat, if it is of no more than
 * `most` ticks. */
static bool read_input(const Reader *reader, Replay *replay, Text word, uint32_t most) {
    Text count = {word.start, 0};
    while (count.size < word.size && word.start[count.size] >= '0' && word.start[count.size] <= '9')
        count.size++;
    Text rest = {word.start + count.size, word.size - count.size};
    Input inputs[MAX_SEATS];
    for (Input *input = inputs; input < inputs + replay->options.seats; input++) {
        for (input->steer = 0; !take_mark(&rest, STEER_LETTERS[input->steer]); input->steer++)
            if (input->steer == DIR_NONE)
                return false;
        input->blow = take_mark(&rest, '!');
        input->dig = reader->version >= 2 && take_mark(&rest, '_');
    }
    uint64_t ticks;
    if (rest.size || !text_to_number(count, 1, most, &ticks))
        return false;
    replay_record(replay, inputs, (uint32_t)ticks);
    return true;
}

static bool read_inputs(Reader *reader, Replay *replay, uint32_t ticks) {
    while (replay->ticks < ticks) {
        Text words;
        if (!reader_take(reader, "input", &words))
            return false;
        for (Text word; text_take(&words, ' ', &word);)
            if (word.size && !read_input(reader, replay, word, ticks - replay->ticks))
                return reader_refuse(reader, reader->taken,
                                     "the input at tick %" PRIu32
                                     " must be such as 12l or 1n!, and end "
                                     "by the last tick",
                                     replay->ticks);
    }
    return true;
}

static bool prove(Reader *reader, const Replay *replay, Course *course, Game *end) {
    static const char *const REASONS[] = {
        [STOP_GAME_OVER] = "the game is over",
        [STOP_TOO_LONG] = "the game, or the hunters' path searches, pass the limit for a replay",
        [STOP_NO_MAZE] = "there is no maze for the next level",
    };
    Text hash, sum;
    if (!reader_take(reader, "hash", &hash))
        return false;
    int line = reader->taken;
    if (!reader_take(reader, "end", &sum))
        return false;
    ReplayStop stop = replay_play(replay, course, course->count, end);
    if (stop != STOP_AT_END)
        return reader_refuse(reader, line,
                             "the replay has %" PRIu32 " ticks, but at tick %" PRIu32 " %s",
                             replay->ticks, end->tick, REASONS[stop]);
    return text_is_hash(hash, game_hash(end)) ||
           reader_refuse(
               reader, line,
               "these inputs do not give the game that was recorded; it was played under rules "
               "that differ from this program's");
}

bool replay_read(Replay *replay, Course *course, Game *end, Text text, ReplayFault *fault) {
    *replay = (Replay){0};
    *course = (Course){0};
    Reader reader;
    ReplayHeading heading;
    if (!reader_begin(&reader, text, fault) || !reader_take_heading(&reader, &heading))
        return false;
    *replay = replay_begin(&heading.options, heading.steered_by);
    bool good = read_course(&reader, course, &heading) &&
                read_inputs(&reader, replay, (uint32_t)heading.ticks) &&
                prove(&reader, replay, course, end);
    if (!good) {
        replay_free(replay);
        course_free(course);
    }
    return good;
}
