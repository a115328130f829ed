/* Reading a document, its cells, and its history. document_edits.c has the edits. */
#include "rows.h"

#include "core/hash.h"
#include "core/memory.h"
#include "game/minds.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* As against prose or code, in which the parser would find a grid of unknown characters. */
static bool is_mostly_cells(Text text, bool *has_cells) {
    size_t all = 0, unknown = 0, letters = 0;
    LineReader lines = line_reader_open(text);
    for (Text line, key, value; line_reader_next(&lines, &line);) {
        line = text_trim(line);
        if (line.size == 0 || line.start[0] == '#' || text_key_value(line, &key, &value))
            continue;
        all += line.size;
        unknown += row_count_unknown(line);
        for (size_t i = 0; i < line.size; i++)
            letters += isalpha((unsigned char)line.start[i]) != 0;
    }
    *has_cells = all > 0;
    return unknown * 4 <= all && (unknown == 0 || letters * 2 <= all);
}

/* Whether the parser says of it what it says of an empty text, and has not refused to read it. */
static bool is_blank_maze(const MazeFaults *faults) {
    MazeDraft blank;
    maze_draft(&blank, text_of(""), NULL);
    maze_free(&blank.maze);
    for (int i = 0; i < faults->count; i++)
        if (strcmp(faults->list[i].message, blank.faults.list[0].message) == 0)
            return true;
    return false;
}

bool document_accepts(Text text, MazeFaults *faults) {
    MazeDraft draft;
    maze_draft(&draft, text, mind_name);
    bool has_grid = draft.maze.width > 0, has_cells;
    maze_free(&draft.maze);
    *faults = draft.faults;
    if (!is_mostly_cells(text, &has_cells))
        return faults->count == 0;
    return has_grid || (is_blank_maze(faults) && (has_cells || faults->count == 1));
}

uint64_t document_hash_of(Text text) {
    return hash_bytes(HASH_START, text.start, text.size) | 1;
}

/* How much of a grid to leave out before the board: as before, if the maze is then still on it. */
static int border_skipped(int before, int grid_size, int maze_start, int maze_size) {
    int skipped = int_clamp(before, maze_start + maze_size - MAZE_MAX_SIDE, maze_start);
    return int_clamp(skipped, 0, int_max(0, grid_size - MAZE_MAX_SIDE));
}

static int cells_in(Text row) {
    Text trimmed = text_trim(row);
    row.size = (size_t)(trimmed.start - row.start) + trimmed.size;
    return INT_MAX - row_skip(&row, INT_MAX);
}

static void measure_board(Document *document) {
    int width = 0, height = 0, rows_above = 0;
    RowReader reader = row_reader_open(document);
    document->grid_start = document->text.size;
    for (Text row; row_reader_next(&reader, &row); height++) {
        if (height == 0)
            document->grid_start = (size_t)(row.start - document->text.bytes);
        width = int_max(width, cells_in(row));
        rows_above += reader.maze_row == 0;
    }
    bool has_maze = document->maze_width > 0;
    int left = has_maze ? document->draft.layout.first_column - 1 : document->columns_skipped;
    int top = has_maze ? rows_above : document->rows_skipped;
    document->columns_skipped =
        border_skipped(document->columns_skipped, width, left, document->maze_width);
    document->rows_skipped =
        border_skipped(document->rows_skipped, height, top, document->maze_height);
    document->origin = has_maze ? (Cell){(int16_t)(left - document->columns_skipped),
                                         (int16_t)(top - document->rows_skipped)}
                                : (Cell){0, 0};
    document->has_rows = height > 0;
    document->width = height ? int_min(width, MAZE_MAX_SIDE) : BOARD_FIRST_WIDTH;
    document->height = height ? int_min(height, MAZE_MAX_SIDE) : BOARD_FIRST_HEIGHT;
}

static void index_rows(Document *document) {
    RowReader reader = row_reader_open(document);
    Text row;
    for (int i = -document->rows_skipped; i < document->height && row_reader_next(&reader, &row);
         i++)
        if (i >= 0)
            document->rows[i] = (BoardRow){(size_t)(row.start - document->text.bytes), row.size};
}

static Cell cell_plus(Cell a, Cell b) {
    return (Cell){(int16_t)(a.column + b.column), (int16_t)(a.row + b.row)};
}

/* The pool's ornaments follow from where a cell is in its maze, so they would all move whenever
 * the maze grew up or to the left. A maze as large as the board keeps them still. */
static void spread_over_board(Document *document) {
    Maze *maze = &document->draft.maze;
    Cell origin = document->origin;
    int count = document->width * document->height;
    if (maze->width * maze->height == count)
        return;
    MazeCell *cells = memory_allocate(count, sizeof *cells);
    for (int i = 0; i < count; i++)
        cells[i] = (MazeCell){.node = NO_NODE, .symbol = SYMBOL_ROCK};
    for (int row = 0; row < maze->height; row++)
        memcpy(cells + (origin.row + row) * document->width + origin.column,
               maze->cells + row * maze->width, maze->width * sizeof *cells);
    free(maze->cells);
    maze->cells = cells;
    maze->width = document->width;
    maze->height = document->height;
    for (NodeId id = 0; id < maze->node_count; id++) {
        maze->nodes[id].cell = cell_plus(maze->nodes[id].cell, origin);
        maze->nodes[id].position = vec2_add(maze->nodes[id].position, cell_centre(origin));
    }
    MazeFaults *faults = &document->draft.faults;
    for (int i = 0; i < faults->count; i++)
        faults->list[i].cell = cell_plus(faults->list[i].cell, origin);
}

void document_refresh(Document *document) {
    if (!document->is_stale)
        return;
    document->is_stale = false;
    document->hash = document_hash_of(buffer_text(&document->text));
    maze_free(&document->draft.maze);
    maze_draft(&document->draft, buffer_text(&document->text), mind_name);
    document->maze_width = document->draft.maze.width;
    document->maze_height = document->draft.maze.height;
    measure_board(document);
    index_rows(document);
    spread_over_board(document);
}

void document_replace(Document *document, Text text) {
    if (text.size > MAZE_MAX_BYTES)
        return;
    buffer_splice(&document->text, 0, document->text.size, text);
    document->is_stale = document->rows_have_moved = true;
    document_refresh(document);
}

void document_open(Document *document, Text text) {
    *document = (Document){0};
    buffer_append(&document->history.text, text);
    document_replace(document, text);
}

void document_free(Document *document) {
    buffer_free(&document->text);
    history_free(&document->history);
    maze_free(&document->draft.maze);
}

Text document_row(const Document *document, int row) {
    if (!document->has_rows)
        return text_of("");
    return (Text){document->text.bytes + document->rows[row].start, document->rows[row].size};
}

char document_symbol(const Document *document, Cell cell) {
    if (!document_contains(document, cell))
        return SYMBOL_ROCK;
    Text rest = document_row(document, cell.row);
    row_skip(&rest, document->columns_skipped + cell.column);
    return row_take_symbol(&rest);
}

bool document_find(const Document *document, char symbol, Cell *cell) {
    for (cell->row = 0; cell->row < document->height; cell->row++) {
        Text rest = document_row(document, cell->row);
        row_skip(&rest, document->columns_skipped);
        for (cell->column = 0; cell->column < document->width; cell->column++)
            if (row_take_symbol(&rest) == symbol)
                return true;
    }
    return false;
}

void document_commit(Document *document) {
    history_record(&document->history, buffer_text(&document->text));
    document->rows_have_moved = false;
}

void document_revert(Document *document) {
    Text committed = buffer_text(&document->history.text);
    buffer_splice(&document->text, 0, document->text.size, committed);
    document->is_stale = true;
    /* A ruled line is taken back at each move of the mouse, so spare the parser if possible. */
    if (document->rows_have_moved)
        document_refresh(document);
    document->rows_have_moved = false;
}

static bool travel(Document *document, bool step(History *history)) {
    document_commit(document);
    if (!step(&document->history))
        return false;
    document_replace(document, buffer_text(&document->history.text));
    return true;
}

bool document_undo(Document *document) {
    return travel(document, history_undo);
}

bool document_redo(Document *document) {
    return travel(document, history_redo);
}
