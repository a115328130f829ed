/* A game kept as its options and its inputs. With its course, that is enough to play it again.
 * docs/replays.md describes the text. To record, rewind or watch a game, see game/timeline.h. */
#pragma once

#include "game/game.h"

enum {
    REPLAY_VERSION = 2,
    REPLAY_MAX_BYTES = 24 << 20,
    REPLAY_MAX_TICKS = 12 * 60 * 60 * TICKS_PER_SECOND, /* divided by the seats */
    REPLAY_MAX_MAZES = 4096,
    REPLAY_MAX_MAZE_BYTES = 4 << 20,        /* of all its mazes together */
    REPLAY_MAX_CELLS = 64 * MAZE_MAX_CELLS, /* likewise */
    REPLAY_MAX_SEARCH = 40 * 1000 * 1000,   /* the maze's nodes, counted at each path search */
};

/* The seats' inputs, held from the step that leaves `tick` until the next change. */
typedef struct {
    uint32_t tick;
    uint8_t seats[MAX_SEATS]; /* packed */
} InputChange;

typedef struct {
    GameOptions options;
    char steered_by[16]; /* "person", or such as "bot" */
    uint32_t ticks;
    InputChange *changes; /* the first is at tick 0 */
    size_t count, capacity;
} Replay;

/* A recording of no ticks. `steered_by` is one word of the letters a to z. */
Replay replay_begin(const GameOptions *options, const char *steered_by);
void replay_free(Replay *replay);

/* Adds `ticks` steps of these inputs, one for each seat. */
void replay_record(Replay *replay, const Input *inputs, uint32_t ticks);

/* Forgets everything after `tick`. */
void replay_truncate(Replay *replay, uint32_t tick);

/* The inputs of the step that leaves `tick`, which must be before the end. */
void replay_inputs(const Replay *replay, uint32_t tick, Input inputs[MAX_SEATS]);

/* How many of the course's mazes, from the first, are within a replay's limits. */
size_t replay_mazes_that_fit(const Course *course);

typedef struct {
    uint32_t ticks; /* none is kept after the game was over */
    bool is_whole;  /* false if the game went past a limit, and only its start is kept */
} ReplayExtent;

/* Appends text that replay_read() accepts. Unless the course is endless, all its mazes must fit. */
ReplayExtent replay_write(const Replay *replay, Course *course, Buffer *text);

typedef struct {
    int line;
    char message[320]; /* printable */
} ReplayFault;

/* Reads a replay and proves it by playing it, which leaves `end` at its last tick. Returns false,
 * with nothing to free, unless it is whole, unaltered, and the game that was recorded. */
bool replay_read(Replay *replay, Course *course, Game *end, Text text, ReplayFault *fault);
