#include "history.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

void buffer_splice(Buffer *buffer, size_t at, size_t size, Text text) {
    size_t tail = buffer->size - at - size;
    buffer->size = at + text.size + tail;
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->size + 1, 1);
    if (text.size != size)
        memmove(buffer->bytes + at + text.size, buffer->bytes + at + size, tail);
    memcpy(buffer->bytes + at, text.start, text.size);
    buffer->bytes[buffer->size] = '\0';
}

static void take_step(History *history, Step *step) {
    Buffer removed = {0};
    buffer_append(&removed, (Text){buffer_text(&history->text).start + step->at, step->size});
    buffer_splice(&history->text, step->at, step->size, buffer_text(&step->other));
    history->bytes += removed.capacity - step->other.capacity;
    step->size = step->other.size;
    buffer_free(&step->other);
    step->other = removed;
}

static void forget(History *history, size_t first, size_t count) {
    if (count == 0)
        return;
    Step *steps = history->steps + first;
    for (size_t i = 0; i < count; i++) {
        history->bytes -= sizeof(Step) + steps[i].other.capacity;
        buffer_free(&steps[i].other);
    }
    history->count -= count;
    memmove(steps, steps + count, (history->count - first) * sizeof(Step));
}

void history_record(History *history, Text now) {
    Text before = buffer_text(&history->text);
    size_t shorter = before.size < now.size ? before.size : now.size;
    size_t head = 0, tail = 0;
    while (head < shorter && before.start[head] == now.start[head])
        head++;
    if (head == before.size && head == now.size)
        return;
    while (head + tail < shorter &&
           before.start[before.size - 1 - tail] == now.start[now.size - 1 - tail])
        tail++;

    forget(history, history->done, history->count - history->done);
    history->steps =
        memory_reserve(history->steps, &history->capacity, history->count + 1, sizeof(Step));
    Step *step = &history->steps[history->count++];
    *step = (Step){.at = head, .size = before.size - head - tail};
    buffer_append(&step->other, (Text){now.start + head, now.size - head - tail});
    history->bytes += sizeof(Step) + step->other.capacity;
    take_step(history, step);
    while (history->bytes > HISTORY_MOST_BYTES)
        forget(history, 0, 1);
    history->done = history->count;
}

bool history_undo(History *history) {
    if (history->done == 0)
        return false;
    take_step(history, &history->steps[--history->done]);
    return true;
}

bool history_redo(History *history) {
    if (history->done == history->count)
        return false;
    take_step(history, &history->steps[history->done++]);
    return true;
}

void history_free(History *history) {
    forget(history, 0, history->count);
    free(history->steps);
    buffer_free(&history->text);
    *history = (History){0};
}
