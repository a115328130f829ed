/* Fuzzes a stored file's lines. Whatever is read must be written in a way that reads the same. */
#pragma once

#include "core/memory.h"
#include "fuzz.h"
#include "platform/stored_file.h"

#include <string.h>

static inline bool read_and_write(const StoredFormat *format, Text text, Buffer *written) {
    void *value = memory_allocate(1, format->size);
    format->reset(value);
    bool good = true;
    LineReader reader = line_reader_open(text);
    for (Text line, key, rest; good && line_reader_next(&reader, &line);)
        if (line.size && line.start[0] != '#')
            good = text_key_value(line, &key, &rest) && format->read(value, key, rest);
    if (good)
        format->write(value, written);
    format->reset(value);
    free(value);
    return good;
}

static inline void fuzz_stored_format(const StoredFormat *format, Text text) {
    Buffer first = {0};
    Buffer second = {0};
    if (read_and_write(format, text, &first)) {
        require(read_and_write(format, buffer_text(&first), &second), "what is written reads");
        require(strcmp(buffer_text(&first).start, buffer_text(&second).start) == 0,
                "it reads the same");
    }
    buffer_free(&first);
    buffer_free(&second);
}
