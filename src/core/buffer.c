#include "core/buffer.h"

#include "core/memory.h"

#include <assert.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes the buffer `size` bytes longer, and returns where they go. */
static char *extend(Buffer *buffer, size_t size) {
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    char *room = buffer->bytes + buffer->size;
    buffer->size += size;
    room[size] = '\0';
    return room;
}

void buffer_append(Buffer *buffer, Text text) {
    char *room = extend(buffer, text.size);
    if (text.size)
        memcpy(room, text.start, text.size);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int size = vsnprintf(NULL, 0, format, values);
    va_end(values);
    assert(size >= 0);
    va_start(values, format);
    vsnprintf(extend(buffer, (size_t)size), (size_t)size + 1, format, values);
    va_end(values);
}

/* The marks that turn text right to left count, since they can disguise what follows. */
static bool is_control(int32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

void buffer_append_json(Buffer *buffer, Text text) {
    buffer_append(buffer, text_of("\""));
    while (text.size) {
        const char *start = text.start;
        int32_t character = text_take_character(&text);
        if (is_control(character))
            buffer_printf(buffer, "\\u%04x", character < 0 ? 0xfffdU : (unsigned)character);
        else if (character == '"' || character == '\\')
            buffer_printf(buffer, "\\%c", (char)character);
        else
            buffer_append(buffer, (Text){start, (size_t)(text.start - start)});
    }
    buffer_append(buffer, text_of("\""));
}

void buffer_append_printable(Buffer *buffer, Text text) {
    extend(buffer, 0);
    while (text.size) {
        const char *start = text.start;
        bool hide = is_control(text_take_character(&text));
        buffer_append(buffer, hide ? text_of("?") : (Text){start, (size_t)(text.start - start)});
    }
}

int buffer_read_file(Buffer *buffer, const char *path, size_t limit) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno;
    char block[8192];
    size_t total = 0;
    size_t size;
    do {
        size = fread(block, 1, sizeof block, file);
        total += size;
        buffer_append(buffer, (Text){block, size});
    } while (size == sizeof block && total <= limit);
    int error = ferror(file) ? errno : total > limit ? EFBIG : 0;
    fclose(file);
    return error;
}

Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->bytes ? buffer->bytes : "", buffer->size};
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

char *text_duplicate(Text text) {
    Buffer copy = {0};
    buffer_append(&copy, text);
    return copy.bytes;
}
