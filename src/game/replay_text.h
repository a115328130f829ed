/* What the writer and the reader of replays agree on. */
#pragma once

#include "core/hash.h"
#include "game/replay.h"

#define REPLAY_TITLE "skitterpool replay"
#define STEER_LETTERS "uldrn" /* by Direction */

enum { PACKED_STEER = 7, PACKED_BLOW = 8, PACKED_DIG = 16 };

static inline uint32_t replay_most_ticks(const GameOptions *options) {
    return (uint32_t)(REPLAY_MAX_TICKS / options->seats);
}

/* A replay is for sharing, and its maze's comments are the maker's own. */
static inline bool is_maze_comment(Text line) {
    line = text_trim(line);
    return line.size && line.start[0] == '#';
}

/* Each `check:` line, and the closing `end:` line, holds the sum of all the lines above it. */
static inline uint64_t sum_line(uint64_t sum, Text trimmed) {
    return hash_number(hash_bytes(sum, trimmed.start, trimmed.size), trimmed.size);
}

static inline bool is_steerer_name(Text name) {
    for (size_t i = 0; i < name.size; i++)
        if (name.start[i] < 'a' || name.start[i] > 'z')
            return false;
    return name.size > 0 && name.size < sizeof((Replay){0}.steered_by);
}

/* A new tally is all zero. */
typedef struct {
    size_t mazes, bytes, cells;
} MazeTally;

/* Returns whether the mazes so far are within a replay's limits. */
bool maze_tally_add(MazeTally *tally, const CourseMaze *level);

typedef enum { STOP_AT_END, STOP_GAME_OVER, STOP_TOO_LONG, STOP_NO_MAZE } ReplayStop;

/* Plays from the start for as long as a replay may go on, with the first `maze_count` mazes of an
 * endless course. The writer keeps what this plays, and the reader accepts nothing else. */
ReplayStop replay_play(const Replay *replay, Course *course, size_t maze_count, Game *game);
