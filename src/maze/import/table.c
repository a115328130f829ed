/* Tables of numbers, bare or pasted from a program. The text is cut into tokens, and those into
 * rows. The table runs from the first row of three numbers or more to the last; what stands round
 * it, such as a name or a size, is passed over. */
#include "board.h"

#include "core/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char LEGEND[] = "a table has 0 empty, 1 wall, 2 pearl, 3 conch, and may have a few 4 "
                             "for doors, one each of 5 to 8 for hunters and one 9 for the crab";

enum { LEAST_SIDE = 3, DIGITS = 10, DOOR_DIGIT = 4, PEARLS_PER_DOOR = 8 };

/* A run of digits, or anything that has no place in a table. */
typedef struct {
    Text text;
    Place place;
    bool is_number;
} Token;

typedef struct {
    size_t first, last; /* its first and last number, as tokens */
    int numbers;
} Row;

typedef struct {
    Token *tokens;
    size_t token_count, token_capacity;
    Row *rows; /* only those that are long enough */
    size_t row_count, row_capacity;

    Row row; /* the one being read */
    int depth;
    bool follows_bracket, row_is_bracketed, in_comment;
    size_t quoted_digits;
} Table;

static bool is_among(char byte, const char *set) {
    return strchr(set, byte) != NULL;
}

static bool starts_with(Text text, const char *prefix) {
    return text.size >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

/* With nothing between the numbers, each digit is a cell. */
static int row_width(const Table *table, Row row) {
    return row.numbers == 1 ? (int)table->tokens[row.first].text.size : row.numbers;
}

static void end_row(Table *table) {
    if (table->row.numbers > 0 && row_width(table, table->row) >= LEAST_SIDE) {
        table->rows = memory_reserve(table->rows, &table->row_capacity, table->row_count + 1,
                                     sizeof *table->rows);
        table->rows[table->row_count++] = table->row;
    }
    table->row = (Row){0};
}

static void add_token(Table *table, Token token) {
    table->tokens = memory_reserve(table->tokens, &table->token_capacity, table->token_count + 1,
                                   sizeof *table->tokens);
    if (token.is_number) {
        if (table->row.numbers++ == 0) {
            table->row.first = table->token_count;
            table->row_is_bracketed = table->follows_bracket && table->depth >= 2;
        }
        table->row.last = table->token_count;
        table->quoted_digits += token.text.size;
    }
    table->follows_bracket = false;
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

static size_t token_size(Text rest) {
    if (isalpha((unsigned char)rest.start[0]))
        return name_size(rest);
    size_t size = 0;
    while (size < rest.size && isdigit((unsigned char)rest.start[size]))
        size++;
    if (size > 0)
        return size;
    const char *start = rest.start;
    text_take_character(&rest);
    return (size_t)(rest.start - start);
}

/* Returns false if the byte is not punctuation. */
static bool read_punctuation(Table *table, char byte) {
    if (is_among(byte, "[{(")) {
        end_row(table);
        table->depth++;
        table->follows_bracket = true;
    } else if (is_among(byte, "]})")) {
        end_row(table);
        table->depth -= table->depth > 0;
        table->follows_bracket = false;
    } else if (is_among(byte, "\"'`")) {
        if (table->quoted_digits >= LEAST_SIDE)
            end_row(table);
        table->quoted_digits = 0;
    } else {
        return is_among(byte, " \t,;");
    }
    return true;
}

/* Returns how many bytes it used. */
static size_t read_next(Table *table, Text rest, Place place) {
    if (starts_with(rest, table->in_comment ? "*/" : "/*")) {
        table->in_comment = !table->in_comment;
        return 2;
    }
    if (table->in_comment)
        return 1;
    if (starts_with(rest, "#") || starts_with(rest, "//"))
        return rest.size;
    if (read_punctuation(table, rest.start[0]))
        return 1;
    Text text = {rest.start, token_size(rest)};
    add_token(table, (Token){text, place, isdigit((unsigned char)text.start[0]) != 0});
    return text.size;
}

static void read_rows(Table *table, Text text) {
    LineReader lines = line_reader_open(text);
    for (Text line; line_reader_next(&lines, &line);) {
        for (int column = 1; line.size;) {
            const char *end = line.start + read_next(table, line, (Place){lines.number, column});
            for (; line.start < end; column++)
                text_take_character(&line);
        }
        /* A row in brackets of its own may be wrapped over several lines. */
        if (!table->row_is_bracketed)
            end_row(table);
    }
    end_row(table);
}

static Quote quote_token(Text text) {
    Text rest = text;
    text_take_character(&rest);
    if (rest.size == 0)
        return quote_character(text);
    Quote quote;
    snprintf(quote.text, sizeof quote.text, "`%.12s`", quote_text(text).text);
    return quote;
}

/* Between the table's first number and its last there may be nothing but its rows' digits. */
static bool refuse_strangers(Board *board, const Table *table) {
    Strangers strangers = {0};
    const Row *row = table->rows, *last = &table->rows[table->row_count - 1];
    for (size_t i = row->first; i <= last->last && !strangers.has_more; i++) {
        row += i > row->last;
        Token token = table->tokens[i];
        if (!token.is_number || i < row->first || (row->numbers > 1 && token.text.size > 1))
            strangers_add(&strangers, quote_token(token.text), token.place);
    }
    return strangers_report(&strangers, board->faults, LEGEND);
}

static bool refuse_ragged_rows(Board *board, const Table *table) {
    Place start = table->tokens[table->rows[0].first].place;
    int width = row_width(table, table->rows[0]);
    if (table->row_count < LEAST_SIDE)
        faults_add(board->faults, start.line, start.column,
                   "cannot tell where the rows of this table end; put each on a line of its own");
    for (size_t i = 1; i < table->row_count && board->faults->count == 0; i++) {
        Place place = table->tokens[table->rows[i].first].place;
        if (row_width(table, table->rows[i]) != width)
            faults_add(board->faults, place.line, place.column,
                       "this row has %d cells, but the first, on line %d, has %d; make them equal",
                       row_width(table, table->rows[i]), start.line, width);
    }
    return board->faults->count > 0;
}

/* Other legends use the same digits for other things, and show it by how often they use them. */
static void refuse_other_legend(Board *board, const int counts[DIGITS],
                                const Place firsts[DIGITS]) {
    Strangers strangers = {0};
    bool has_crab = counts[DIGITS - 1] == 1;
    for (int digit = DOOR_DIGIT; digit < DIGITS; digit++) {
        int most = digit > DOOR_DIGIT ? 1 : 2 + counts[2] / PEARLS_PER_DOOR;
        char name = (char)('0' + digit);
        if (counts[digit] > most && !(digit == DOOR_DIGIT && has_crab))
            strangers_add(&strangers, quote_character((Text){&name, 1}), firsts[digit]);
    }
    strangers_report(&strangers, board->faults, LEGEND);
}

static void fill_board(Board *board, const Table *table) {
    static const Tile TILES[DIGITS] = {TILE_EMPTY,  TILE_WALL,   TILE_PEARL,  TILE_CONCH,
                                       TILE_DOOR,   TILE_HUNTER, TILE_HUNTER, TILE_HUNTER,
                                       TILE_HUNTER, TILE_CRAB};
    int counts[DIGITS] = {0};
    Place firsts[DIGITS] = {{0}};
    Square *square = board->squares;
    for (size_t i = table->rows[0].first; i <= table->rows[table->row_count - 1].last; i++) {
        Token token = table->tokens[i];
        for (size_t at = 0; at < token.text.size; at++, token.place.column++) {
            int digit = token.text.start[at] - '0';
            *square++ = (Square){.tile = TILES[digit], .place = token.place};
            if (counts[digit]++ == 0)
                firsts[digit] = token.place;
        }
    }
    refuse_other_legend(board, counts, firsts);
    board->gets_hunters = board_count(board, TILE_HUNTER) + board_count(board, TILE_CRAB) == 0;
    buffer_printf(board->notes, "read a table of %dx%d numbers, on lines %d to %d\n", board->width,
                  board->height, board->squares[0].place.line, square[-1].place.line);
}

bool board_read_table(Board *board, Text text) {
    Table table = {0};
    read_rows(&table, text);
    bool is_table = table.row_count >= LEAST_SIDE ||
                    (table.row_count > 0 && !memchr(text.start, '#', text.size) &&
                     !memchr(text.start, '%', text.size));
    if (is_table && !refuse_strangers(board, &table) && !refuse_ragged_rows(board, &table) &&
        board_make(board, row_width(&table, table.rows[0]), (int)table.row_count,
                   table.tokens[table.rows[0].first].place))
        fill_board(board, &table);
    free(table.tokens);
    free(table.rows);
    return is_table;
}
