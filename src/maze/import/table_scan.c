#include "table.h"

#include "core/memory.h"

#include <ctype.h>
#include <stdlib.h>

enum { LONGEST_NUMBER = 40, LONGEST_TILE = 4 };

typedef struct {
    Table table;
    size_t token_capacity, row_capacity;
    bool has_tiles;

    Row row;            /* the one being read */
    char separator;     /* of this line's fields */
    const char *points; /* what may be a decimal point on this line */
    int depth;
    bool follows_bracket, row_is_bracketed, row_has_semicolon, in_comment;
    size_t quoted_digits;
} Scanner;

static bool starts_with(Text text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static void end_row(Scanner *scanner) {
    Table *table = &scanner->table;
    Row row = scanner->row;
    scanner->row = (Row){0};
    scanner->row_has_semicolon = false;
    if (row.numbers == 0) {
        bool is_empty = row.cells + row.others == 0 && row.separators >= LEAST_SIDE - 1;
        scanner->row.empty_rows_before = row.empty_rows_before + is_empty;
        return;
    }
    table->rows =
        memory_reserve(table->rows, &scanner->row_capacity, table->row_count + 1, sizeof row);
    table->rows[table->row_count++] = row;
}

static void add_token(Scanner *scanner, Token token) {
    Table *table = &scanner->table;
    Row *row = &scanner->row;
    token.field = row->separators;
    if (token.kind == TOKEN_OTHER) {
        row->others++;
    } else {
        if (row->cells++ == 0) {
            row->first = table->token_count;
            scanner->row_is_bracketed = scanner->follows_bracket && scanner->depth >= 2;
        }
        row->last = table->token_count;
        row->numbers += token.kind != TOKEN_LETTER;
        scanner->quoted_digits += token.kind == TOKEN_DIGITS ? token.text.size : 1;
    }
    scanner->follows_bracket = false;
    table->tokens = memory_reserve(table->tokens, &scanner->token_capacity, table->token_count + 1,
                                   sizeof token);
    table->tokens[table->token_count++] = token;
}

/* A name runs on through its subscripts, as in `map[31][28]`. */
static size_t name_size(Text rest) {
    size_t size = 0;
    for (bool in_subscript = false; size < rest.size; size++) {
        unsigned char byte = (unsigned char)rest.start[size];
        if (!isalnum(byte) && byte != '_' && byte != '[' && !(in_subscript && byte == ']'))
            break;
        in_subscript = byte == '[' || (in_subscript && byte != ']');
    }
    return size;
}

static Token read_name(Text rest) {
    Text name = {rest.start, name_size(rest)};
    if (text_is(name, "true") || text_is(name, "false"))
        return (Token){.text = name, .kind = TOKEN_NUMBER, .mark = text_is(name, "true")};
    if (name.size == 1 && mark_is_among(name.start[0], "SEG"))
        return (Token){.text = name,
                       .kind = TOKEN_LETTER,
                       .mark = name.start[0] == 'S' ? MARK_START : MARK_GOAL};
    return (Token){.text = name};
}

static bool has_at(Text text, size_t at, const char *set) {
    return at < text.size && mark_is_among(text.start[at], set);
}

static size_t skip_digits(Text text, size_t at) {
    while (at < text.size && isdigit((unsigned char)text.start[at]))
        at++;
    return at;
}

/* Where a number ends, given where its whole part does. */
static size_t skip_fraction(Text rest, size_t end, const char *points) {
    if (has_at(rest, end, points))
        end = skip_digits(rest, end + 1);
    size_t power = end + 1 + has_at(rest, end + 1, "+-");
    bool has_power = has_at(rest, end, "eE") && skip_digits(rest, power) > power;
    return has_power ? skip_digits(rest, power) : end;
}

static Token read_number(Text rest, size_t whole_end, const char *points) {
    Token token = {.text = {rest.start, skip_fraction(rest, whole_end, points)}};
    char spelling[LONGEST_NUMBER];
    text_copy(spelling, sizeof spelling, token.text);
    double value = token.text.size == 1 ? spelling[0] - '0' : strtod(spelling, NULL);
    bool is_small = value >= -(double)UINT32_MAX && value <= UINT32_MAX;
    token.mark = is_small ? (Mark)value : UINT32_MAX;
    if (token.text.size == whole_end && rest.start[0] != '-')
        token.kind = TOKEN_DIGITS;
    else if (is_small && (double)token.mark == value)
        token.kind = TOKEN_NUMBER;
    return token;
}

/* A spreadsheet's `#N/A` or `#REF!` is no comment. Returns 0 for anything else. */
static size_t error_size(Text rest) {
    if (rest.start[0] != '#')
        return 0;
    size_t size = 1;
    while (has_at(rest, size, "ACDEFILMNRUV/0"))
        size++;
    if (starts_with(rest, "#N/A"))
        return size;
    return size > 3 && has_at(rest, size, "!?") ? size + 1 : 0;
}

static Token read_token(Text rest, const char *points) {
    if (isalpha((unsigned char)rest.start[0]))
        return read_name(rest);
    size_t sign = rest.start[0] == '-', whole_end = skip_digits(rest, sign);
    if (whole_end > sign)
        return read_number(rest, whole_end, points);
    if (error_size(rest) > 0)
        return (Token){.text = {rest.start, error_size(rest)}};
    if (starts_with(rest, "..."))
        return (Token){.text = {rest.start, strlen("...")}};
    Text after = rest;
    text_take_character(&after);
    return (Token){.text = {rest.start, rest.size - after.size}};
}

static void read_quote(Scanner *scanner) {
    bool may_be_tile = scanner->has_tiles && scanner->depth == 0;
    if (scanner->quoted_digits >= (may_be_tile ? LONGEST_TILE + 1 : LEAST_SIDE))
        end_row(scanner);
    scanner->quoted_digits = 0;
}

/* Returns false if the byte is not punctuation. */
static bool read_punctuation(Scanner *scanner, char byte) {
    if (mark_is_among(byte, "[{(")) {
        end_row(scanner);
        scanner->depth++;
        scanner->follows_bracket = true;
    } else if (mark_is_among(byte, "]})")) {
        end_row(scanner);
        scanner->depth -= scanner->depth > 0;
        scanner->follows_bracket = false;
    } else if (mark_is_among(byte, "\"'`")) {
        read_quote(scanner);
    } else if (byte == ';' && scanner->depth > 0 && !scanner->row_has_semicolon &&
               scanner->row.cells >= LEAST_SIDE) {
        end_row(scanner); /* as in MATLAB */
    } else {
        scanner->row_has_semicolon |= byte == ';';
        scanner->row.separators += byte == scanner->separator;
        return mark_is_among(byte, " \t,;|");
    }
    return true;
}

/* Returns how many bytes it used. */
static size_t read_next(Scanner *scanner, Text rest, Place place) {
    if (starts_with(rest, scanner->in_comment ? "*/" : "/*")) {
        scanner->in_comment = !scanner->in_comment;
        return 2;
    }
    if (scanner->in_comment)
        return 1;
    if ((starts_with(rest, "#") && error_size(rest) == 0) || starts_with(rest, "//"))
        return rest.size;
    bool is_yaml_item = starts_with(rest, "- [");
    if (is_yaml_item || read_punctuation(scanner, rest.start[0]))
        return 1;
    Token token = read_token(rest, scanner->points);
    token.place = place;
    add_token(scanner, token);
    return token.text.size;
}

/* As in `1,0;0,0;1,0`: every comma has only zeros between it and the end of its field. */
static bool has_decimal_commas(Text line) {
    int commas = 0;
    for (size_t at = 0; at < line.size; at++) {
        if (line.start[at] != ',')
            continue;
        size_t end = at + 1;
        while (has_at(line, end, "0"))
            end++;
        if (end == at + 1 || (end < line.size && !has_at(line, end, ";\t")))
            return false;
        commas++;
    }
    return commas >= LEAST_SIDE;
}

static char separator_of(Text line, bool may_be_comma) {
    const char *separator = may_be_comma ? ",;\t" : ";\t";
    while (*separator && !memchr(line.start, *separator, line.size))
        separator++;
    return *separator;
}

Table table_scan(Text text, bool has_tiles) {
    Scanner scanner = {.has_tiles = has_tiles};
    LineReader lines = line_reader_open(text);
    for (Text line; line_reader_next(&lines, &line);) {
        bool is_continental = has_decimal_commas(line);
        scanner.points = is_continental ? "," : ".";
        scanner.separator = separator_of(line, !is_continental);
        for (int column = 1; line.size;) {
            const char *end = line.start + read_next(&scanner, line, (Place){lines.number, column});
            for (; line.start < end; column++)
                text_take_character(&line);
        }
        /* A row in brackets of its own may be wrapped over several lines. */
        if (!scanner.row_is_bracketed)
            end_row(&scanner);
    }
    end_row(&scanner);
    return scanner.table;
}
