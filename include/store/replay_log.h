/* The replay of a game that is still being played, in a file that only ever grows. It starts as a
 * replay of no ticks. Each entry after that is any notes of the writer's own, and then a line
 *
 *     more: FROM LEVEL HASH 12b 30e
 *
 * with the inputs from tick FROM on, and the highest level and the game_hash() that they lead to.
 * So an entry costs the same however long the game is, and a process that is killed leaves every
 * entry but the one that it was writing. Each int here is 0 or an errno value. */
#pragma once

#include "game/timeline.h"
#include "platform/files.h"

/* All zero is closed. */
typedef struct {
    FILE *file;
    uint32_t ticks; /* of the game, that are in the file */
} ReplayLog;

/* Appends the text that a log starts with, for a game that has had no tick. */
void replay_log_head(const Timeline *timeline, Buffer *text);

/* Opens a file to add to, and adds `head` to it, unless it has that already. */
int replay_log_open(ReplayLog *log, const char *path, Text head);
void replay_log_close(ReplayLog *log);

/* Call it whenever the game has been rewound. */
void replay_log_rewind(ReplayLog *log, const Timeline *timeline);

/* Adds an entry that brings it up to the game's tick; `notes` is whole lines. It does not wait for
 * the disk. A failure closes the log, and one that is closed takes nothing. */
int replay_log_add(ReplayLog *log, const Timeline *timeline, Text notes);

/* Whether it has a whole entry. If so `*notes` is part of `text`: those of the last. */
bool replay_log_notes(Text text, Text *notes);

/* As replay_read(), for a finished replay or a log. */
bool replay_log_read(Replay *replay, Course *course, Game *end, Text text, ReplayFault *fault);
