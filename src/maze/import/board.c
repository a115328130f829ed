#include "board.h"

#include "core/memory.h"

#include <limits.h>
#include <string.h>

bool board_make(Board *board, int width, int height, Place place) {
    if (width > IMPORT_MAX_SIDE || height > IMPORT_MAX_SIDE) {
        faults_add(board->faults, place.line, place.column,
                   "the maze is %dx%d cells; the limit is 256x256 inside its outer wall", width,
                   height);
        return false;
    }
    board->width = width;
    board->height = height;
    board->squares = memory_allocate(board_size(board), sizeof *board->squares);
    return true;
}

int board_count(const Board *board, Tile tile) {
    int count = 0;
    for (int index = 0; index < board_size(board); index++)
        count += board->squares[index].tile == tile;
    return count;
}

void board_replace(Board *board, Tile from, Tile to) {
    for (int index = 0; index < board_size(board); index++)
        if (board->squares[index].tile == from)
            board->squares[index].tile = to;
}

void board_fault(Board *board, int index, const char *message) {
    Place place = board->squares[index].place;
    faults_add(board->faults, place.line, place.column, "%s", message);
}

void board_lay_rock(Board *board, const MarkSet *rock) {
    for (Square *square = board->squares; square < board->squares + board_size(board); square++)
        square->tile = mark_set_has(rock, square->mark) ? TILE_WALL : TILE_EMPTY;
    board->is_bare = true;
    if (board->rock && board_count(board, TILE_WALL) == 0)
        board_fault(board, 0, "nothing that `--rock` lists is in this maze");
}

static Cell cell_of(const Board *board, int index) {
    return (Cell){(int16_t)(index % board->width), (int16_t)(index / board->width)};
}

bool board_ends(const Board *board, int index, Direction way) {
    Cell next = cell_next(cell_of(board, index), way);
    return next.column < 0 || next.row < 0 || next.column == board->width ||
           next.row == board->height;
}

int board_next(const Board *board, int index, Direction way) {
    Cell next = cell_next(cell_of(board, index), way);
    return (next.row + board->height) % board->height * board->width +
           (next.column + board->width) % board->width;
}

int board_nearest(const Board *board, Cell spot, bool (*suits)(const Square *)) {
    int nearest = -1, nearest_distance = INT_MAX;
    for (int index = 0; index < board_size(board); index++) {
        int distance = cell_distance_squared(cell_of(board, index), spot);
        if (distance < nearest_distance && suits(&board->squares[index])) {
            nearest = index;
            nearest_distance = distance;
        }
    }
    return nearest;
}

void strangers_add(Strangers *strangers, Quote name, Place place) {
    for (int i = 0; i < strangers->count; i++)
        if (strcmp(strangers->names[i].text, name.text) == 0)
            return;
    if (strangers->count == 0)
        strangers->first = place;
    if (strangers->count < MOST_STRANGERS)
        strangers->names[strangers->count++] = name;
    else
        strangers->has_more = true;
}

bool strangers_report(const Strangers *strangers, MazeFaults *faults, const char *advice) {
    if (strangers->count == 0)
        return false;
    Buffer message = {0};
    buffer_printf(&message, "cannot tell what is meant by");
    for (int i = 0; i < strangers->count; i++)
        buffer_printf(&message, "%s %s", i ? "," : "", strangers->names[i].text);
    buffer_printf(&message, "%s; %s", strangers->has_more ? " and more" : "", advice);
    MazeFault fault = {.line = strangers->first.line, .column = strangers->first.column};
    text_copy(fault.message, sizeof fault.message, buffer_text(&message));
    faults_insert(faults, &fault);
    buffer_free(&message);
    return true;
}
