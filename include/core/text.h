/* Reading text as people save it: lines, `key: value` pairs, numbers and UTF-8. Mazes, settings,
 * scores and replays are all read through this. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Part of a text that somebody else owns. It is not terminated. */
typedef struct {
    const char *start;
    size_t size;
} Text;

Text text_of(const char *string);

/* Without the spaces and tabs at its ends. */
Text text_trim(Text text);

/* Whether it is this word, in any ASCII letter case. */
bool text_is(Text text, const char *word);

/* Takes the part before the first `separator` off `rest`, trimmed; or all of it if there is none.
 * Returns false once there is nothing left. */
bool text_take(Text *rest, char separator, Text *part);

/* Splits `key: value` at the first colon, and trims both. Returns false if there is no colon. */
bool text_key_value(Text line, Text *key, Text *value);

/* Reads decimal digits, and nothing else, that make a number from least to most. */
bool text_to_number(Text text, uint64_t least, uint64_t most, uint64_t *number);

/* Reads a size such as `27x25`, with each side from least to most. Between the two may stand x, ×,
 * `by`, a star, a comma or only spaces. A refusal changes nothing. */
bool text_to_size(Text text, int least, int most, int *width, int *height);

/* Copies as many whole characters as fit, and terminates them. */
void text_copy(char *destination, size_t capacity, Text text);

/* Takes one character off a text that is not empty. A byte that is not UTF-8 gives -1. */
int32_t text_take_character(Text *rest);

typedef struct {
    Text rest;
    int number; /* of the line read last, from 1 */
} LineReader;

/* Skips a UTF-8 byte order mark. */
LineReader line_reader_open(Text text);

/* The next line, without its end: LF, CRLF or CR. Returns false after the last. */
bool line_reader_next(LineReader *reader, Text *line);
