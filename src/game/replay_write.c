#include "replay_text.h"

#include "game/minds.h"

#include <assert.h>
#include <inttypes.h>

enum { INPUT_LINE_WIDTH = 88, INPUT_LINES_TO_A_CHECK = 40 };

typedef struct {
    Buffer *text;
    size_t summed; /* bytes */
    uint64_t sum;
} Writer;

static void write_sum(Writer *writer, const char *key) {
    Buffer *text = writer->text;
    LineReader lines = {.rest = {text->bytes + writer->summed, text->size - writer->summed}};
    for (Text line; line_reader_next(&lines, &line);)
        writer->sum = sum_line(writer->sum, line);
    writer->summed = text->size;
    buffer_printf(text, "%s: %016" PRIx64 "\n", key, writer->sum);
}

static const char *yes_or_no(bool yes) {
    return yes ? "yes" : "no";
}

static void write_options(Buffer *text, const GameOptions *options) {
    buffer_printf(text,
                  "rules: %s\nseed: %" PRIu64 "\nlevel: %d\nlives: %d\nplayers: %d\nhunters: ",
                  rules_name(options->rules), options->seed, options->level, options->lives,
                  options->players);
    minds_write(text, options->minds);
    buffer_printf(text, "\ninvincible: %s\nauto-conch: %s\n", yes_or_no(options->invincible),
                  yes_or_no(options->auto_conch));
    if (options->seats > 1)
        buffer_printf(text, "mode: %s\nseats: %d\n", mode_name(options->mode), options->seats);
    if (options->levels)
        buffer_printf(text, "levels: %d\n", options->levels);
}

/* Leaves out what a maze's reader passes over: a byte order mark, comments and blanks. */
static void write_maze(Buffer *text, Text maze) {
    LineReader lines = line_reader_open(maze);
    for (Text line; line_reader_next(&lines, &line);) {
        Text trimmed = text_trim(line);
        if (trimmed.size && !is_maze_comment(line))
            buffer_printf(text, "| %.*s\n", (int)(trimmed.start + trimmed.size - line.start),
                          line.start);
    }
}

static void write_input(Buffer *text, uint8_t packed) {
    buffer_printf(text, "%c%s%s", STEER_LETTERS[packed & PACKED_STEER],
                  packed & PACKED_BLOW ? "!" : "", packed & PACKED_DIG ? "_" : "");
}

static void write_inputs(Writer *writer, const Replay *replay, uint32_t ticks) {
    Buffer *text = writer->text;
    const InputChange *changes = replay->changes;
    size_t next = 0;
    for (uint32_t tick = 0, line = 1; tick < ticks; line++) {
        size_t line_start = text->size;
        buffer_append(text, text_of("input:"));
        while (tick < ticks && text->size - line_start < INPUT_LINE_WIDTH) {
            InputChange held = changes[next++];
            tick = next < replay->count && changes[next].tick < ticks ? changes[next].tick : ticks;
            buffer_printf(text, " %" PRIu32, tick - held.tick);
            for (int seat = 0; seat < replay->options.seats; seat++)
                write_input(text, held.seats[seat]);
        }
        buffer_append(text, text_of("\n"));
        if (line % INPUT_LINES_TO_A_CHECK == 0)
            write_sum(writer, "check");
    }
}

static size_t mazes_used(const Course *course, const Game *end) {
    int highest_level = int_max(end->boards[0].level, end->boards[1].level);
    return course->endless ? (size_t)(highest_level - course->levels_skipped) : course->count;
}

ReplayExtent replay_write(const Replay *replay, Course *course, Buffer *text) {
    size_t fitting = replay_mazes_that_fit(course);
    assert(course->endless || fitting == course->count);
    Game end;
    ReplayStop stop = replay_play(replay, course, fitting, &end);
    size_t maze_count = mazes_used(course, &end);

    Writer writer = {text, text->size, HASH_START};
    buffer_printf(text, REPLAY_TITLE "\nversion: %d\n", REPLAY_VERSION);
    write_options(text, &end.options);
    buffer_printf(text, "steered-by: %s\nticks: %" PRIu32 "\n", replay->steered_by, end.tick);
    buffer_printf(text, "endless: %s\nmaze-seed: %" PRIu64 "\nlevels-skipped: %d\nmazes: %zu\n",
                  yes_or_no(course->endless), course->seed, course->levels_skipped, maze_count);
    write_sum(&writer, "check");
    for (size_t i = 0; i < maze_count; i++) {
        buffer_printf(text, "maze: %zu\n", i + 1);
        write_maze(text, buffer_text(&course->mazes[i]->text));
        write_sum(&writer, "check");
    }
    write_inputs(&writer, replay, end.tick);
    buffer_printf(text, "hash: %016" PRIx64 "\n", game_hash(&end));
    write_sum(&writer, "end");
    return (ReplayExtent){end.tick, stop == STOP_AT_END || stop == STOP_GAME_OVER};
}
