/* Boards drawn with one character for each cell. */
#include "board.h"

static const char LEGEND[] = "a board has `#` or `%` for a wall, `.` pearl, `o` conch, `P` crab, "
                             "`G` hunter, `-` door and spaces";

static Tile tile_of(int32_t character) {
    switch (character) {
    case ' ':
        return TILE_EMPTY;
    case '#':
    case '%':
        return TILE_WALL;
    case '.':
        return TILE_PEARL;
    case 'o':
    case 'O':
        return TILE_CONCH;
    case '-':
        return TILE_DOOR;
    case 'g':
    case 'G':
        return TILE_HUNTER;
    case 'p':
    case 'P':
        return TILE_CRAB;
    default:
        return TILE_KINDS;
    }
}

/* A line that is not blank, without the blanks at its ends. */
typedef struct {
    Text cells;
    int indent;
} Row;

static bool next_row(LineReader *lines, Row *row) {
    for (Text line; line_reader_next(lines, &line);) {
        row->cells = text_trim(line);
        row->indent = (int)(row->cells.start - line.start);
        if (row->cells.size)
            return true;
    }
    return false;
}

static bool refuse_strangers(Board *board, LineReader lines) {
    Strangers strangers = {0};
    for (Row row; !strangers.has_more && next_row(&lines, &row);) {
        for (int column = row.indent + 1; row.cells.size; column++) {
            Text typed = row.cells;
            if (tile_of(text_take_character(&row.cells)) == TILE_KINDS)
                strangers_add(&strangers, quote_character(typed), (Place){lines.number, column});
        }
    }
    return strangers_report(&strangers, board->faults, LEGEND);
}

/* The indent that most rows of the full width have. */
static int usual_indent(LineReader lines, int width) {
    int indent = 0, lead = 0;
    for (Row row; next_row(&lines, &row);) {
        if ((int)row.cells.size != width)
            continue;
        if (lead == 0)
            indent = row.indent;
        lead += row.indent == indent ? 1 : -1;
    }
    return indent;
}

/* A row of the full width can lie in only one way. A shorter one starts or ends with empty cells,
 * as a tunnel's row does, and only its indent tells where it lies. */
static void read_row(Board *board, Square *squares, Row row, int line, int indent) {
    int size = (int)row.cells.size;
    int first = size == board->width ? 0 : row.indent - indent;
    if (first < 0 || first + size > board->width) {
        faults_add(board->faults, line, row.indent + 1,
                   "this row does not line up with the others; check the spaces before it");
        return;
    }
    for (int i = 0; i < board->width; i++) {
        bool is_typed = i >= first && i < first + size;
        int column = row.indent + 1 + i - first;
        squares[i] = (Square){.tile = is_typed ? tile_of(row.cells.start[i - first]) : TILE_EMPTY,
                              .place = {line, column}};
    }
}

/* One row that is wider than all others has a slip in it, and would open the whole outer wall. */
static bool measure(Board *board, LineReader lines) {
    int width = 0, height = 0, widest_rows = 0;
    Place widest = {1, 1};
    for (Row row; next_row(&lines, &row); height++) {
        if ((int)row.cells.size > width) {
            width = (int)row.cells.size;
            widest = (Place){lines.number, row.indent + width};
            widest_rows = 0;
        }
        widest_rows += (int)row.cells.size == width;
    }
    if (height < 3 || width < 3)
        faults_add(board->faults, 1, 1,
                   "there is no maze in this file; a board or a table has at least three rows of "
                   "three cells");
    else if (widest_rows == 1)
        faults_add(board->faults, widest.line, widest.column,
                   "this row is longer than all the others; take out the extra cells");
    else
        return board_make(board, width, height, widest);
    return false;
}

void board_read_characters(Board *board, Text text) {
    LineReader lines = line_reader_open(text);
    if (refuse_strangers(board, lines) || !measure(board, lines))
        return;
    int indent = usual_indent(lines, board->width);
    Square *squares = board->squares;
    for (Row row; next_row(&lines, &row); squares += board->width)
        read_row(board, squares, row, lines.number, indent);
    buffer_printf(board->notes, "read a board of %dx%d characters\n", board->width, board->height);
}
