/* Undo and redo for a text. Each step holds only the stretch that differs, and the oldest steps are
 * forgotten once they pass HISTORY_MOST_BYTES. A new History is all zero. */
#pragma once

#include "core/buffer.h"

enum { HISTORY_MOST_BYTES = 16 << 20 };

/* Taking a step, either way, swaps `size` bytes of the text for the `other` ones. */
typedef struct {
    size_t at, size;
    Buffer other;
} Step;

typedef struct {
    Buffer text; /* as of the latest step */
    Step *steps;
    size_t count, capacity;
    size_t done; /* those after it can be redone */
    size_t bytes;
} History;

/* Makes a step of whatever differs from `history->text`, if anything does. */
void history_record(History *history, Text now);

/* Each changes `history->text`, or returns false if there is no such step. */
bool history_undo(History *history);
bool history_redo(History *history);

void history_free(History *history);

/* Replaces `size` bytes with a text that lies outside the buffer. */
void buffer_splice(Buffer *buffer, size_t at, size_t size, Text text);
