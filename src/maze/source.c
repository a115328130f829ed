/* Sorts the lines of a file into comments, settings and rows, and reads the rows' symbols. */
#include "loader.h"

#include "core/memory.h"

#include <limits.h>
#include <string.h>

enum { ELLIPSIS = 0x2026, NO_BREAK_SPACE = 0xa0, LEAST_FOREIGN_ROWS = 3 };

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

static size_t count_among(Text line, const char *set) {
    size_t count = 0;
    for (size_t i = 0; i < line.size; i++)
        count += is_among(upper(line.start[i]), set);
    return count;
}

static bool is_all_symbols(Text line) {
    for (size_t i = 0; i < line.size; i++)
        if (!is_symbol(upper(line.start[i])))
            return false;
    return true;
}

/* A row of a character board or of a number table. */
static bool is_foreign_row(Text line) {
    size_t digits = count_among(line, "0123456789");
    bool is_board = count_among(line, "#%") >= 2 && count_among(line, "#%.OPG- ") == line.size;
    return is_board ||
           (digits >= 3 && digits * 2 > line.size - count_among(line, " \t,;[]{}()'\""));
}

static bool refuse_foreign_format(Loader *loader, Text text) {
    int foreign_rows = 0, first_line = 0;
    LineReader lines = line_reader_open(text);
    for (Text line; line_reader_next(&lines, &line);) {
        line = text_trim(line);
        if (count_among(line, "*M") && is_all_symbols(line))
            return false;
        if (!is_foreign_row(line))
            continue;
        /* A whole table may have been pasted on one line. */
        foreign_rows += 1 + (int)count_among(line, "[{");
        first_line = first_line ? first_line : lines.number;
    }
    if (foreign_rows < LEAST_FOREIGN_ROWS)
        return false;
    faults_add(loader->faults, first_line, 1,
               "this looks like a maze in another game's format; convert it with "
               "`skitterpool import FILE -o NEW.txt`");
    return true;
}

/* Words, as against a row with a slip or two in it. */
static bool is_title(Text line) {
    int32_t first_unknown = 0;
    bool has_cells = count_among(line, "*.-") > 0;
    while (line.size) {
        int32_t character = upper(text_take_character(&line));
        bool is_letter = (character >= 'A' && character <= 'Z') || character >= 0xc0;
        if (!is_letter || is_rock(character) || is_symbol(character))
            continue;
        if (!has_cells || (first_unknown && character != first_unknown))
            return true;
        first_unknown = character;
    }
    return false;
}

static bool is_comment(Text line) {
    return text_trim(line).start[0] == '#';
}

/* The next line that is not blank, without the blanks at its end. */
static bool next_line(LineReader *lines, Text *line) {
    while (line_reader_next(lines, line)) {
        Text trimmed = text_trim(*line);
        line->size = (size_t)(trimmed.start - line->start) + trimmed.size;
        if (trimmed.size)
            return true;
    }
    return false;
}

static int indent_column(Text line) {
    return column_of(line, text_trim(line).start);
}

/* Leaves `lines` before the first row of the grid. */
static void read_header(Loader *loader, LineReader *lines) {
    LineReader ahead = *lines;
    for (Text line; next_line(&ahead, &line); *lines = ahead) {
        if (is_comment(line))
            continue;
        if (line_is_setting(line))
            loader_read_setting(loader, line, ahead.number);
        else if (is_title(line))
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
        bool is_row_with_slip = count_among(*line, "*") > 0 && !is_title(*line);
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
    if (is_rock(character) || is_among(character, "#%"))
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
        if (!is_known && character != previous)
            report_unknown(loader, typed, line_number, column, cell);
        if (!is_rock(character))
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
    if (!faults_check_text(loader->faults, text) || refuse_foreign_format(loader, text))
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
