/* What the parts that read a replay share. */
#pragma once

#include "replay_text.h"

typedef struct {
    LineReader lines;
    Text line; /* the one in hand, trimmed; empty after the last */
    int taken; /* the number of the line before it */
    int version;
    ReplayFault *fault;
} Reader;

/* replay_lines.c. Each that returns false has filled in the fault. */

/* Checks the title, the version and every sum, and stands on the line after the version. */
bool reader_begin(Reader *reader, Text text, ReplayFault *fault);
bool reader_refuse(Reader *reader, int line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Moves on, past any `check:` lines. */
void reader_next_entry(Reader *reader);
bool reader_take(Reader *reader, const char *key, Text *value);

/* Reads the value of the line just taken. */
bool reader_number(Reader *reader, const char *key, Text value, uint64_t least, uint64_t most,
                   uint64_t *number);
bool text_is_hash(Text text, uint64_t hash);

typedef struct {
    GameOptions options;
    char steered_by[sizeof((Replay){0}.steered_by)];
    bool endless;
    uint64_t maze_seed;
    int ticks, levels_skipped, mazes;
    int rules_line;
} ReplayHeading;

/* replay_heading.c: the fields above the first maze. */
bool reader_take_heading(Reader *reader, ReplayHeading *heading);
