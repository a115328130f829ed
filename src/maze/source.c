/* Sorts the lines of a file into comments, settings and rows, and reads the rows' symbols. */
#include "loader.h"

#include "core/memory.h"
#include "foreign.h"
#include "rows.h"

#include <limits.h>
#include <string.h>

enum { ELLIPSIS = 0x2026, NO_BREAK_SPACE = 0xa0 };

/* The bounding box of the open cells, in the file's columns and in rows of the grid. */
typedef struct {
    int left, right, top, bottom;
} Box;

static bool is_among(int32_t character, const char *set) {
    return character > 0 && character < SYMBOL_COUNT && strchr(set, character);
}

static int32_t upper(int32_t character) {
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

static bool is_symbol(int32_t character) {
    return character == ' ' || is_cell_symbol(character);
}

static bool is_rock(int32_t character) {
    return is_among(character, ". \t") || character == ELLIPSIS || character == NO_BREAK_SPACE;
}

static bool is_comment(Text line) {
    return text_trim(line).start[0] == '#';
}

static int indent_column(Text line) {
    return column_of(line, text_trim(line).start);
}

/* Leaves `lines` before the first row of the grid. */
static void read_header(Loader *loader, LineReader *lines) {
    int first_row = find_row_like_comment(lines->rest);
    LineReader ahead = *lines;
    for (Text line; next_line(&ahead, &line) && ahead.number != first_row; *lines = ahead) {
        if (is_comment(line))
            continue;
        if (line_is_setting(line))
            loader_read_setting(loader, line, ahead.number);
        else if (text_trim(line).start[0] == '\x1b')
            faults_add(
                loader->faults, ahead.number, indent_column(line),
                "this line starts with a terminal's colour code; save the text without them");
        else if (line_is_title(line))
            faults_add(loader->faults, ahead.number, indent_column(line),
                       "this looks like a title; write `name: %s`, or start the line with `#`",
                       quote_text(text_trim(line)).text);
        else
            return;
    }
}

/* The next row of the grid. With `faults`, it reports the lines that belong above the grid. */
static bool next_row(LineReader *lines, Text *line, MazeFaults *faults) {
    while (next_line(lines, line)) {
        bool is_row_with_slip =
            line_is_drawn(*line) || (count_among(*line, "*") > 0 && !line_is_title(*line));
        if (!line_is_setting(*line) && (!is_comment(*line) || is_row_with_slip))
            return true;
        if (faults)
            faults_add(faults, lines->number, indent_column(*line),
                       "comments and settings go above the grid; move this line up, or write `.` "
                       "if you meant rock");
    }
    return false;
}

static bool measure_grid(Loader *loader, LineReader lines, Box *box) {
    *box = (Box){.left = INT_MAX, .top = INT_MAX};
    Text line;
    for (int row = 0; next_row(&lines, &line, loader->faults); row++) {
        for (int column = 1; line.size; column++) {
            if (is_rock(text_take_character(&line)))
                continue;
            box->left = column < box->left ? column : box->left;
            box->right = column > box->right ? column : box->right;
            box->top = row < box->top ? row : box->top;
            box->bottom = row;
            bool is_too_wide = box->right - box->left >= MAZE_MAX_SIDE;
            if (is_too_wide || box->bottom - box->top >= MAZE_MAX_SIDE) {
                faults_add(loader->faults, lines.number, column,
                           "the maze is too %s; the limit is 256x256 cells",
                           is_too_wide ? "wide" : "tall");
                return false;
            }
        }
    }
    if (box->right == 0)
        faults_add(loader->faults, 1, 1,
                   "there is no maze in this file; draw channels with `*`, and put an `M` where "
                   "the crab starts");
    return box->right > 0;
}

static const char *advice_for(int32_t character) {
    if (character == '0')
        return "for a conch, write the letter `O`";
    if (character == ELLIPSIS)
        return "a word processor made it from `...`, so type the three full stops again";
    if (character == '#')
        return "write `.` for each cell of rock; if this line is a comment, put a word in it and "
               "keep it above the grid";
    if (is_rock(character) || character == '%')
        return "write `.` or a plain space for each cell of rock";
    return character == '9' ? "the hunters are `1` to `8`" : NULL;
}

static void append_symbols(Buffer *out) {
    buffer_printf(out, "a cell is one of");
    for (int kind = 0; kind < CELL_KIND_COUNT; kind++)
        buffer_printf(out, " %c", CELL_KINDS[kind].symbol);
}

static void report_unknown(Loader *loader, Text typed, int line, int column, Cell cell) {
    Quote name = quote_character(typed);
    int32_t character = text_take_character(&typed);
    loader->rows_may_be_shifted |= character < ' ' || character >= SYMBOL_COUNT;
    Buffer message = {0};
    const char *advice = advice_for(character);
    buffer_printf(&message, "unknown character %s; %s", name.text, advice ? advice : "");
    if (!advice)
        append_symbols(&message);
    if (maze_contains(loader->maze, cell))
        loader_fault(loader, maze_index(loader->maze, cell), "%s", message.bytes);
    else
        faults_add(loader->faults, line, column, "%s", message.bytes);
    buffer_free(&message);
}

static void put_symbol(Loader *loader, Cell cell, char symbol) {
    int index = maze_index(loader->maze, cell);
    int *first = &loader->first_of[(int)symbol];
    loader->maze->cells[index].symbol = symbol;
    const CellKind *kind = cell_kind(symbol);
    int count = ++loader->count_of[(int)symbol];
    loader->maze->has_terrain |= kind->is_wild;
    if (count == 1) {
        *first = index;
    } else if (kind->most > 1 && count == kind->most + 1) {
        loader_fault(loader, index, "one `%c` too many; a maze may have %d", symbol, kind->most);
    } else if (kind->most == 1) {
        Cell earlier = maze_cell_of(loader->maze, *first);
        loader_fault(loader, index,
                     "a second `%c`, after the one at line %d, column %d; keep only one", symbol,
                     loader->layout->row_lines[earlier.row],
                     loader->layout->first_column + earlier.column);
    }
}

/* A place outside the maze becomes -1, however far off it is. */
static int16_t offset_within(int place, int first, int last) {
    return (int16_t)(place < first || place > last ? -1 : place - first);
}

static void read_row(Loader *loader, Text line, int line_number, int16_t row, Box box) {
    int32_t previous = 0;
    for (int column = 1; line.size; column++) {
        Text typed = line;
        int32_t character = upper(text_take_character(&line));
        Cell cell = {offset_within(column, box.left, box.right), row};
        bool is_known = is_symbol(character);
        /* Walls of `#` are one mistake, and are best drawn as the rock that was meant. */
        bool is_wall = character == '#', is_told = is_wall && loader->count_of['#']++ > 0;
        if (!is_known && character != previous && !is_told)
            report_unknown(loader, typed, line_number, column, cell);
        if (!is_rock(character) && !is_wall)
            put_symbol(loader, cell, (char)(is_known ? character : '-'));
        previous = character;
    }
}

static void make_room(Loader *loader, Box box) {
    Maze *maze = loader->maze;
    maze->width = box.right - box.left + 1;
    maze->height = box.bottom - box.top + 1;
    int count = maze_cell_count(maze);
    maze->cells = memory_allocate(count, sizeof *maze->cells);
    loader->marks = memory_allocate(count, sizeof *loader->marks);
    loader->queue = memory_allocate(count, sizeof *loader->queue);
    loader->layout->first_column = box.left;
    for (int i = 0; i < count; i++)
        maze->cells[i] = (MazeCell){.node = NO_NODE, .symbol = '.'};
}

bool loader_read_source(Loader *loader, Text text) {
    if (!faults_check_text(loader->faults, text) || refuse_foreign_maze(text, loader->faults))
        return false;
    LineReader lines = line_reader_open(text);
    read_header(loader, &lines);
    Box box;
    if (!measure_grid(loader, lines, &box))
        return false;
    make_room(loader, box);
    Text line;
    for (int row = 0; next_row(&lines, &line, NULL); row++) {
        int16_t maze_row = offset_within(row, box.top, box.bottom);
        if (maze_row >= 0)
            loader->layout->row_lines[maze_row] = lines.number;
        read_row(loader, line, lines.number, maze_row, box);
    }
    return true;
}
