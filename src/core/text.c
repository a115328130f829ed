#include "core/text.h"

#include <assert.h>
#include <string.h>

static Text text_after(Text text, size_t bytes) {
    return (Text){text.start + bytes, text.size - bytes};
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static int lower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

Text text_trim(Text text) {
    while (text.size && is_blank(text.start[0]))
        text = text_after(text, 1);
    while (text.size && is_blank(text.start[text.size - 1]))
        text.size--;
    return text;
}

bool text_is(Text text, const char *word) {
    if (strlen(word) != text.size)
        return false;
    for (size_t i = 0; i < text.size; i++)
        if (lower(text.start[i]) != lower(word[i]))
            return false;
    return true;
}

bool text_take(Text *rest, char separator, Text *part) {
    if (rest->size == 0)
        return false;
    const char *found = memchr(rest->start, separator, rest->size);
    size_t size = found ? (size_t)(found - rest->start) : rest->size;
    *part = text_trim((Text){rest->start, size});
    *rest = text_after(*rest, found ? size + 1 : size);
    return true;
}

bool text_key_value(Text line, Text *key, Text *value) {
    if (line.size == 0 || !memchr(line.start, ':', line.size))
        return false;
    text_take(&line, ':', key);
    *value = text_trim(line);
    return true;
}

bool text_to_number(Text text, uint64_t least, uint64_t most, uint64_t *number) {
    uint64_t value = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint64_t digit = (uint64_t)(text.start[i] - '0');
        if (digit > 9 || digit > most || value > (most - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (text.size == 0 || value < least)
        return false;
    *number = value;
    return true;
}

/* Takes the digits at its start off `rest`; or, if `digits` is false, all before the first. */
static Text take_run(Text *rest, bool digits) {
    Text run = {rest->start, 0};
    while (run.size < rest->size &&
           (run.start[run.size] >= '0' && run.start[run.size] <= '9') == digits)
        run.size++;
    *rest = text_after(*rest, run.size);
    return run;
}

static bool is_cross(Text text) {
    return text_is(text, "x") || text_is(text, "×") || text_is(text, "by") || text_is(text, "*") ||
           text_is(text, ",") || text.size == 0;
}

bool text_to_size(Text text, int least, int most, int *width, int *height) {
    Text rest = text_trim(text);
    uint64_t across, down;
    if (!text_to_number(take_run(&rest, true), least, most, &across) ||
        !is_cross(text_trim(take_run(&rest, false))) || !text_to_number(rest, least, most, &down))
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

void text_copy(char *destination, size_t capacity, Text text) {
    assert(capacity > 0);
    size_t size = text.size < capacity ? text.size : capacity - 1;
    while (size > 0 && size < text.size && is_continuation(text.start[size]))
        size--;
    if (size)
        memmove(destination, text.start, size);
    destination[size] = '\0';
}

int32_t text_take_character(Text *rest) {
    static const int32_t LEAST_OF_SIZE[] = {0, 0, 0x80, 0x800, 0x10000};
    assert(rest->size > 0);
    Text all = *rest;
    int32_t character = (unsigned char)all.start[0];
    *rest = text_after(all, 1);
    if (character < 0x80)
        return character;
    size_t size = character >= 0xf0 ? 4 : character >= 0xe0 ? 3 : 2;
    if (character < 0xc0 || character > 0xf4 || size > all.size)
        return -1;
    character &= 0x7f >> size;
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(all.start[i]))
            return -1;
        character = character << 6 | (all.start[i] & 0x3f);
    }
    bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < LEAST_OF_SIZE[size] || character > 0x10ffff || is_surrogate)
        return -1;
    *rest = text_after(all, size);
    return character;
}

LineReader line_reader_open(Text text) {
    bool has_mark = text.size >= 3 && memcmp(text.start, "\xef\xbb\xbf", 3) == 0;
    return (LineReader){.rest = has_mark ? text_after(text, 3) : text};
}

bool line_reader_next(LineReader *reader, Text *line) {
    Text rest = reader->rest;
    if (rest.size == 0)
        return false;
    size_t end = 0;
    while (end < rest.size && rest.start[end] != '\n' && rest.start[end] != '\r')
        end++;
    *line = (Text){rest.start, end};
    if (end + 1 < rest.size && rest.start[end] == '\r' && rest.start[end + 1] == '\n')
        end++;
    reader->rest = text_after(rest, end < rest.size ? end + 1 : end);
    reader->number++;
    return true;
}
