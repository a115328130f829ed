/* Tables of numbers, bare or as a program or a spreadsheet wrote them: which rows are the maze, and
 * where each cell lies. What stands round them, such as a title, a size or labels, is passed over.
 */
#include "table.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* With nothing between the numbers, each digit is a cell. */
static bool is_packed(const Table *table, const Row *row) {
    return row->cells == 1 && table->tokens[row->first].kind == TOKEN_DIGITS;
}

static int row_width(const Table *table, const Row *row) {
    return is_packed(table, row) ? (int)table->tokens[row->first].text.size : row->cells;
}

static Place row_place(const Table *table, const Row *row) {
    return table->tokens[row->first].place;
}

static Row *last_row(const Table *table) {
    return &table->rows[table->row_count - 1];
}

static size_t count_rows_like(const Table *table, const Row *model) {
    size_t count = 0;
    for (size_t i = 0; i < table->row_count; i++)
        count += row_width(table, &table->rows[i]) == row_width(table, model);
    return count;
}

/* A row of the width that most long rows have, or else the widest; NULL if none is long. */
static const Row *usual_row(const Table *table) {
    const Row *usual = NULL, *widest = NULL;
    size_t long_rows = 0;
    int lead = 0;
    for (size_t i = 0; i < table->row_count; i++) {
        const Row *row = &table->rows[i];
        int width = row_width(table, row);
        if (width < LEAST_SIDE)
            continue;
        long_rows++;
        widest = widest && row_width(table, widest) >= width ? widest : row;
        usual = lead == 0 ? row : usual;
        lead += width == row_width(table, usual) ? 1 : -1;
    }
    return usual && 2 * count_rows_like(table, usual) > long_rows ? usual : widest;
}

static bool is_caption(const Table *table, const Row *row, const Row *usual) {
    if (row->others == 0 && row->separators >= LEAST_SIDE - 1 &&
        row->separators == usual->separators && table->tokens[row->last].field >= LEAST_SIDE - 1)
        return false;
    int width = row_width(table, row);
    if (width < LEAST_SIDE)
        return true;
    bool is_alike = is_packed(table, row) == is_packed(table, usual);
    if (is_alike && row->separators == usual->separators && width + 1 == row_width(table, usual))
        return false; /* a row with one cell spoilt */
    return width != row_width(table, usual) && (row->others >= width / 2 || !is_alike);
}

/* Column numbers, as pandas writes them above a table. */
static bool is_heading(const Table *table, const Row *row) {
    Mark next = table->tokens[row->first].mark;
    if (next < 0 || next > 1 || row->cells <= LEAST_SIDE)
        return false;
    for (size_t i = row->first; i <= row->last; i++)
        if (table->tokens[i].kind != TOKEN_OTHER && table->tokens[i].mark != next++)
            return false;
    return true;
}

/* Row numbers, as it writes them down the side. */
static bool has_index(const Table *table, bool has_heading) {
    Mark next = table->tokens[table->rows[0].first].mark;
    if (next < 0 || next > 1 || table->row_count < (size_t)LEAST_SIDE + !has_heading)
        return false;
    for (const Row *row = table->rows; row <= last_row(table); row++)
        if (row->cells < 2 || table->tokens[row->first].mark != next++)
            return false;
    return true;
}

static void trim_captions(Table *table) {
    const Row *usual = usual_row(table);
    if (!usual) {
        table->row_count = 0;
        return;
    }
    while (is_caption(table, last_row(table), usual))
        table->row_count--;
    for (; is_caption(table, table->rows, usual); table->row_count--)
        table->rows++;
}

static void drop_labels(Board *board, Table *table) {
    bool has_heading = table->row_count > LEAST_SIDE && is_heading(table, table->rows);
    if (has_heading) {
        buffer_printf(board->notes, "passed over the column numbers on line %d\n",
                      row_place(table, table->rows).line);
        table->rows++;
        table->row_count--;
    }
    if (!has_index(table, has_heading))
        return;
    buffer_printf(board->notes, "passed over the row numbers\n");
    for (Row *row = table->rows; row <= last_row(table); row++) {
        table->tokens[row->first].text.size = 0;
        row->cells--;
        do
            row->first++;
        while (table->tokens[row->first].kind == TOKEN_OTHER);
    }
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

/* Between the table's first number and its last there may be nothing but its rows' cells, and the
 * row numbers, whose text is gone by now. */
static Strangers find_strangers(const Table *table, bool *is_abridged) {
    Strangers strangers = {0};
    const Row *row = table->rows;
    for (size_t i = row->first; i <= last_row(table)->last && !strangers.has_more; i++) {
        row += i > row->last;
        Token token = table->tokens[i];
        if (token.text.size == 0 || (token.kind != TOKEN_OTHER && i >= row->first))
            continue;
        strangers_add(&strangers, quote_token(token.text), token.place);
        *is_abridged |= text_is(token.text, "...");
    }
    return strangers;
}

/* A word where a row's first or last number should be, which no strangers between would show. */
static bool refuse_spoilt_end(Board *board, const Table *table) {
    const Row *first = table->rows, *last = last_row(table);
    bool is_first = first->others > 0 && table->tokens[first->first].field > 0;
    bool is_last = last->others > 0 && table->tokens[last->last].field < last->separators;
    if (!is_first && !is_last)
        return false;
    Token token = table->tokens[is_first ? first->first - 1 : last->last + 1];
    faults_add(board->faults, token.place.line, token.place.column,
               "cannot tell what is meant by %s; put a whole number in each cell",
               quote_token(token.text).text);
    return true;
}

/* A spreadsheet leaves a cell blank, and has as many separators in every row. */
static bool has_blank_cells(const Table *table) {
    const Row *top = table->rows;
    bool rows_differ = false;
    for (const Row *row = top; row <= last_row(table); row++) {
        if (row->separators != top->separators || row->separators < LEAST_SIDE - 1)
            return false;
        for (size_t i = row->first; i < row->last; i++)
            if (table->tokens[i].field == table->tokens[i + 1].field)
                return false;
        rows_differ |= row->cells != top->cells;
        for (size_t i = 0; !rows_differ && i < (size_t)row->cells; i++)
            rows_differ = table->tokens[row->first + i].field - table->tokens[top->first + i].field;
    }
    return rows_differ;
}

/* Blank cells are 0. Beside a typed 0 they would mean something else, or be slips. */
static void refuse_blank_beside_zero(Board *board) {
    int blank = -1, zero = -1;
    for (int index = board_size(board) - 1; index >= 0; index--) {
        const Square *square = &board->squares[index];
        blank = square->is_seen ? blank : index;
        zero = square->is_seen && square->mark == 0 ? index : zero;
    }
    board_forget_seen(board);
    if (blank >= 0 && zero >= 0)
        board_fault(board, blank, "this row has an empty cell, though others hold `0`; fill it in");
}

static void fill_from_fields(Board *board, const Table *table) {
    int left = INT_MAX, right = 0, empty_rows = 0;
    for (const Row *row = table->rows; row <= last_row(table); row++) {
        left = int_min(left, table->tokens[row->first].field);
        right = int_max(right, table->tokens[row->last].field);
        empty_rows += row > table->rows ? row->empty_rows_before : 0;
    }
    /* Inside an outer wall, no row of the maze can be empty. */
    int width = right - left + 1;
    empty_rows = 4 * table->rows->cells >= 3 * width ? 0 : empty_rows;
    if (!board_make(board, width, (int)table->row_count + empty_rows,
                    row_place(table, table->rows)))
        return;
    Square *squares = board->squares;
    for (const Row *row = table->rows; row <= last_row(table); row++) {
        int rows = 1 + (empty_rows && row > table->rows ? row->empty_rows_before : 0);
        for (int i = 0; i < rows * width; i++)
            (squares++)->place = row_place(table, row);
        for (const Token *token = &table->tokens[row->first]; token <= &table->tokens[row->last];
             token++)
            squares[token->field - left - width] =
                (Square){.mark = token->mark, .place = token->place, .is_seen = true};
    }
    refuse_blank_beside_zero(board);
}

static Square square_in_row(const Table *table, const Row *row, int column) {
    if (!is_packed(table, row)) {
        const Token *token = &table->tokens[row->first + column];
        return (Square){.mark = token->mark, .place = token->place};
    }
    const Token *token = &table->tokens[row->first];
    return (Square){.mark = token->text.start[column] - '0',
                    .place = {token->place.line, token->place.column + column}};
}

static bool ends_in_two_walls(const Board *board, const Table *table, const Row *row) {
    for (int column = row_width(table, row) - 2; column < row_width(table, row); column++) {
        Mark mark = square_in_row(table, row, column).mark;
        if (board->rock ? !mark_set_has(&board->rock->numbers, mark) : mark != 1)
            return false;
    }
    return true;
}

static bool refuse_ragged_rows(Board *board, const Table *table, const Row *usual) {
    int width = row_width(table, usual), strays = 0;
    for (const Row *row = table->rows; row <= last_row(table); row++) {
        Place place = row_place(table, row);
        if (row_width(table, row) == width)
            continue;
        if (row_width(table, row) == width + 1 && ends_in_two_walls(board, table, row) &&
            strays++ == 0) {
            buffer_printf(board->notes, STRAY_WALL_NOTE, place.line);
            continue;
        }
        faults_add(board->faults, place.line, place.column,
                   "this row has %d cell%s, but the one on line %d has %d; make them equal",
                   row_width(table, row), plural(row_width(table, row)),
                   row_place(table, usual).line, width);
        return true;
    }
    return false;
}

static void fill_from_rows(Board *board, const Table *table) {
    const Row *usual = usual_row(table);
    usual = usual ? usual : table->rows;
    if (refuse_ragged_rows(board, table, usual) ||
        !board_make(board, row_width(table, usual), (int)table->row_count,
                    row_place(table, table->rows)))
        return;
    for (int index = 0; index < board_size(board); index++)
        board->squares[index] =
            square_in_row(table, &table->rows[index / board->width], index % board->width);
}

static void fill_board(Board *board, const Table *table) {
    Place start = row_place(table, table->rows);
    if (table->row_count < LEAST_SIDE)
        faults_add(board->faults, start.line, start.column,
                   "cannot tell where the rows of this table end; put each on a line of its own");
    else if (board->rock && !board->rock->is_numeric)
        faults_add(board->faults, start.line, start.column,
                   "this is a table of numbers, so `--rock` takes numbers and ranges with commas "
                   "between, as in `-1,4-9`");
    else if (!has_blank_cells(table))
        fill_from_rows(board, table);
    else if (!refuse_spoilt_end(board, table))
        fill_from_fields(board, table);
    if (board->faults->count > 0)
        return;
    buffer_printf(board->notes, "read a table of %dx%d numbers, on lines %d to %d\n", board->width,
                  board->height, start.line, table->tokens[last_row(table)->last].place.line);
    board_read_numbers(board);
}

/* A few numbers may be a board's title, or a table that has lost its line ends. */
static bool looks_like_table(const Table *table, Text text) {
    size_t long_rows = 0, cells = 0;
    for (size_t i = 0; i < table->row_count; i++) {
        int width = row_width(table, &table->rows[i]);
        long_rows += width >= LEAST_SIDE || table->rows[i].separators >= LEAST_SIDE - 1;
        cells += (size_t)width;
    }
    return long_rows >= LEAST_SIDE ||
           (long_rows > 0 && 2 * cells > table->token_count &&
            !memchr(text.start, '#', text.size) && !memchr(text.start, '%', text.size));
}

static bool read_table(Board *board, Table table, Text text) {
    trim_captions(&table);
    if (!looks_like_table(&table, text))
        return false;
    drop_labels(board, &table);
    bool is_abridged = false;
    Strangers strangers = find_strangers(&table, &is_abridged);
    bool may_be_board = is_packed(&table, table.rows) || (board->rock && !board->rock->is_numeric);
    if (strangers.count > 0 && may_be_board)
        return false;
    board->is_recognised = table.rows->others == 0 || strangers.count == 0;
    if (!strangers_report(&strangers, board->faults,
                          is_abridged ? "the middle was left out when the table was printed, so "
                                        "save it whole, as `numpy.savetxt` and `to_csv` do"
                                      : "put a whole number in each cell"))
        fill_board(board, &table);
    return true;
}

bool board_read_table(Board *board, Text text) {
    Table table = table_scan(text, board->rock != NULL);
    bool is_table = read_table(board, table, text);
    free(table.tokens);
    free(table.rows);
    return is_table;
}
