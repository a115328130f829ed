/* A replay's lines, its version and its sums. */
#include "replay_reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { HASH_DIGITS = 16 };

bool reader_refuse(Reader *reader, int line, const char *format, ...) {
    reader->fault->line = int_max(line, 1);
    va_list values;
    va_start(values, format);
    vsnprintf(reader->fault->message, sizeof reader->fault->message, format, values);
    va_end(values);
    return false;
}

static void next_line(Reader *reader) {
    reader->taken = reader->lines.number;
    reader->line = text_of("");
    for (Text line; !reader->line.size && line_reader_next(&reader->lines, &line);)
        reader->line = text_trim(line);
}

static Reader reader_open(Text text, ReplayFault *fault) {
    Reader reader = {.lines = line_reader_open(text), .fault = fault};
    next_line(&reader);
    return reader;
}

static bool has_key(Text line, const char *key, Text *value) {
    Text found;
    return text_key_value(line, &found, value) && text_is(found, key);
}

bool text_is_hash(Text text, uint64_t hash) {
    char digits[HASH_DIGITS + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    return text_is(text, digits);
}

void reader_next_entry(Reader *reader) {
    int taken = reader->lines.number;
    Text sum;
    do
        next_line(reader);
    while (has_key(reader->line, "check", &sum));
    reader->taken = taken;
}

bool reader_take(Reader *reader, const char *key, Text *value) {
    if (!has_key(reader->line, key, value))
        return reader_refuse(reader, reader->lines.number, "a line with `%s:` should be here", key);
    reader_next_entry(reader);
    return true;
}

bool reader_number(Reader *reader, const char *key, Text value, uint64_t least, uint64_t most,
                   uint64_t *number) {
    return text_to_number(value, least, most, number) ||
           reader_refuse(reader, reader->taken,
                         "`%s:` must be a number from %" PRIu64 " to %" PRIu64, key, least, most);
}

static bool read_version(Reader *reader, Text text) {
    if (text.size > REPLAY_MAX_BYTES)
        return reader_refuse(reader, 1,
                             "the file is larger than %d MiB, which is the limit for a replay",
                             REPLAY_MAX_BYTES >> 20);
    if (!text_is(reader->line, REPLAY_TITLE))
        return reader_refuse(
            reader, reader->lines.number,
            "this is not a replay, or not saved as UTF-8 text; a replay starts with the "
            "line `" REPLAY_TITLE "`");
    next_line(reader);
    uint64_t version = 0;
    Text value;
    bool is_number = reader_take(reader, "version", &value) &&
                     reader_number(reader, "version", value, 1, INT32_MAX, &version);
    reader->version = (int)version;
    return is_number && (version <= REPLAY_VERSION ||
                         reader_refuse(reader, reader->taken,
                                       "this replay is of version %" PRIu64
                                       ", and this program reads up to version %d; it "
                                       "needs a newer Skitterpool",
                                       version, REPLAY_VERSION));
}

static bool check_sums(Reader reader) {
    uint64_t sum = HASH_START;
    for (int unchecked = 1; reader.line.size; next_line(&reader)) {
        int number = reader.lines.number;
        Text value;
        bool is_end = has_key(reader.line, "end", &value);
        if (is_end || has_key(reader.line, "check", &value)) {
            if (value.size < HASH_DIGITS && reader.lines.rest.size == 0)
                break;
            if (!text_is_hash(value, sum))
                return reader_refuse(
                    &reader, number,
                    "the replay has been altered: lines %d to %d do not match their sum", unchecked,
                    number);
            unchecked = number + 1;
        }
        if (is_end) {
            next_line(&reader);
            return !reader.line.size ||
                   reader_refuse(&reader, reader.lines.number,
                                 "the replay has been altered: there is text after its end");
        }
        sum = sum_line(sum, reader.line);
    }
    return reader_refuse(&reader, reader.lines.number,
                         "the replay is cut short: it does not close with a whole `end:` line");
}

bool reader_begin(Reader *reader, Text text, ReplayFault *fault) {
    *reader = reader_open(text, fault);
    return read_version(reader, text) && check_sums(reader_open(text, fault));
}
