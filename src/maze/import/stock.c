/* Makes a game of a maze that came with nothing in it. */
#include "board.h"

/* A small maze gets fewer of each, to leave the crab room. */
enum { CELLS_PER_HUNTER = 30, CELLS_PER_CONCH = 15, CORNERS = 4 };

static bool is_crab(const Square *square) {
    return square->tile == TILE_CRAB;
}

/* They start apart, in the half of the maze that is farthest to swim to. */
static void add_hunters(Board *board, Area *area) {
    board_forget_seen(board);
    area_find(area, board, board_nearest(board, board_centre(board), is_crab), square_stops_crab);
    int wanted = int_min(USUAL_HUNTERS, 1 + area->count / CELLS_PER_HUNTER);
    for (int i = 0; i < wanted && board_count(board, TILE_PEARL) > 1; i++) {
        int at = area->count - 1 - i * area->count / (2 * USUAL_HUNTERS);
        while (at > 0 && !square_is_pearl(&board->squares[area->squares[at]]))
            at--;
        if (at > 0)
            board->squares[area->squares[at]].tile = TILE_HUNTER;
    }
}

static void add_conches(Board *board) {
    int16_t right = (int16_t)(board->width - 1), bottom = (int16_t)(board->height - 1);
    const Cell corners[CORNERS] = {{0, 0}, {right, bottom}, {right, 0}, {0, bottom}};
    int wanted = int_min(CORNERS, board_count(board, TILE_PEARL) / CELLS_PER_CONCH);
    for (int i = 0; i < wanted; i++)
        board->squares[board_nearest(board, corners[i], square_is_pearl)].tile = TILE_CONCH;
}

void board_stock(Board *board, Area *area) {
    if (board_count(board, TILE_HUNTER) == 0)
        add_hunters(board, area);
    if (board_count(board, TILE_CONCH) == 0)
        add_conches(board);
    buffer_printf(board->notes, "it had nothing to gather, so every channel got a pearl\n");
}
