/* Which squares are joined, and what that says about a board. */
#include "board.h"

#include "core/memory.h"

#include <stdlib.h>

void area_find(Area *area, Board *board, int start, bool (*stops)(const Square *)) {
    area->count = 0;
    if (board->squares[start].is_seen || stops(&board->squares[start]))
        return;
    board->squares[start].is_seen = true;
    area->squares[area->count++] = start;
    for (int done = 0; done < area->count; done++) {
        for (Direction way = 0; way < DIR_COUNT; way++) {
            int next = board_next(board, area->squares[done], way);
            if (board->squares[next].is_seen || stops(&board->squares[next]) ||
                (!board->wraps && board_ends(board, area->squares[done], way)))
                continue;
            board->squares[next].is_seen = true;
            area->squares[area->count++] = next;
        }
    }
}

void board_forget_seen(Board *board) {
    for (int index = 0; index < board_size(board); index++)
        board->squares[index].is_seen = false;
}

int board_joined_share(Board *board, bool (*stops)(const Square *)) {
    Area area = {.squares = memory_allocate(board_size(board), sizeof(int))};
    int largest = 0, all = 0;
    for (int index = 0; index < board_size(board); index++) {
        area_find(&area, board, index, stops);
        largest = int_max(largest, area.count);
        all += area.count;
    }
    free(area.squares);
    board_forget_seen(board);
    return all ? 100 * largest / all : 0;
}

bool board_rim_is_wall(const Board *board, int parts, int whole) {
    int rim = 0, walls = 0;
    for (int index = 0; index < board_size(board); index++) {
        for (Direction way = 0; way < DIR_COUNT; way++) {
            if (!board_ends(board, index, way))
                continue;
            rim++;
            walls += square_is_wall(&board->squares[index]);
        }
    }
    return whole * walls >= parts * rim;
}

static bool is_open(const Square *square) {
    return !square_is_wall(square);
}

/* Channels hang together. Walls either enclose them, or lie about in pieces. */
bool board_walls_are_plain(Board *board) {
    int channels = board_joined_share(board, square_is_wall);
    int walls = board_joined_share(board, is_open);
    if (board_rim_is_wall(board, 3, 4))
        return channels >= (walls < 90 || board_rim_is_wall(board, 1, 1) ? 60 : 95);
    if (walls == 0)
        return false;
    return (channels >= 75 && walls <= 50) ||
           (channels == 100 && walls < 90 && board_rim_is_wall(board, 1, 8));
}
