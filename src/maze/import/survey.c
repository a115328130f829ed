/* Decides what the source leaves open: where everybody starts, and what is den, pocket or pool. */
#include "board.h"

#include "core/memory.h"

#include <stdlib.h>

static bool has_item(const Square *square) {
    return square->tile == TILE_PEARL || square->tile == TILE_CONCH;
}

static void refuse_second_crab(Board *board) {
    int crabs = 0;
    for (int index = 0; index < board_size(board); index++)
        if (board->squares[index].tile == TILE_CRAB && ++crabs == 2)
            board_fault(board, index,
                        "a second `P`; it is where the crab starts, so keep only one");
}

/* The crab's square; or, with no crab, one in the area that has most to gather. */
static int find_pool(Board *board, Area *area) {
    for (int index = 0; index < board_size(board); index++)
        if (board->squares[index].tile == TILE_CRAB)
            return index;
    int richest = 0, most_items = 0;
    for (int index = 0; index < board_size(board); index++) {
        area_find(area, board, index, square_stops_crab);
        int items = 0;
        for (int i = 0; i < area->count; i++)
            items += has_item(&board->squares[area->squares[i]]);
        if (items > most_items) {
            richest = index;
            most_items = items;
        }
    }
    board_forget_seen(board);
    return richest;
}

static void mark_reach(Board *board, Area *area) {
    int start = find_pool(board, area);
    area_find(area, board, start, square_is_wall);
    for (int i = 0; i < area->count; i++)
        board->squares[area->squares[i]].is_connected = true;
    board_forget_seen(board);
    area_find(area, board, start, square_stops_crab);
    for (int i = 0; i < area->count; i++)
        board->squares[area->squares[i]].is_for_crab = true;
}

static bool is_lost(const Square *square) {
    return has_item(square) && !square->is_for_crab;
}

/* Where every channel has a pearl and there is nothing else, a pearl stands for plain floor. */
static bool has_lost_floor(const Board *board) {
    return board_count(board, TILE_WALL) + board_count(board, TILE_PEARL) == board_size(board) &&
           board_nearest(board, board_centre(board), is_lost) >= 0;
}

static void take_back_lost_pearls(Board *board) {
    int lost = 0;
    for (Square *square = board->squares; square < board->squares + board_size(board); square++) {
        if (square_is_pearl(square) && is_lost(square)) {
            square->tile = TILE_EMPTY;
            lost++;
        }
    }
    int kept = board_count(board, TILE_PEARL);
    if (kept == 0)
        board_fault(board, 0, "there is no room for the crab to swim and gather pearls");
    else if (lost > 3 * kept && !board->rock && !board->is_map)
        board_fault(board, 0,
                    "most of the channels are cut off from the rest; join them, or " ROCK_ADVICE);
}

static void refuse_lost_items(Board *board, Area *area) {
    for (int index = 0; index < board_size(board); index++) {
        if (!has_item(&board->squares[index]) || board->squares[index].is_seen)
            continue;
        board_fault(board, index,
                    "the crab cannot reach this; open a way to it, or empty the cell");
        area_find(area, board, index, square_stops_crab);
    }
}

/* Returns how many hunters were shut in them. */
static int fill_pockets(Board *board) {
    int cells = 0, hunters = 0;
    for (int index = 0; index < board_size(board); index++) {
        Square *square = &board->squares[index];
        if (square->tile == TILE_WALL || square->is_connected)
            continue;
        cells++;
        hunters += square->tile == TILE_HUNTER;
        square->tile = TILE_WALL;
    }
    if (cells > 0)
        buffer_printf(board->notes, "filled %d sealed cell%s with rock\n", cells, plural(cells));
    return hunters;
}

static bool is_empty_channel(const Square *square) {
    return square->tile == TILE_EMPTY && square->is_for_crab;
}

static bool is_spare_hunter(const Square *square) {
    return square->tile == TILE_HUNTER && !square->is_seen;
}

/* On an empty square if there is one; the last pearl always stays. Returns false without room. */
static bool add_actor(Board *board, Tile actor, Cell spot, bool may_take_pearl) {
    int index = actor == TILE_HUNTER ? board_nearest(board, spot, square_is_empty_den) : -1;
    if (index < 0)
        index = board_nearest(board, spot, is_empty_channel);
    if (index < 0 && may_take_pearl && board_count(board, TILE_PEARL) > 1)
        index = board_nearest(board, spot, square_is_pearl);
    if (index < 0)
        return false;
    Square *square = &board->squares[index];
    buffer_printf(board->notes, "put %s at line %d, column %d%s\n",
                  actor == TILE_CRAB ? "the crab" : "a hunter", square->place.line,
                  square->place.column, square_is_pearl(square) ? ", in place of a pearl" : "");
    square->tile = actor;
    return true;
}

static void drop_spare_hunters(Board *board) {
    int count = board_count(board, TILE_HUNTER);
    if (count <= USUAL_HUNTERS)
        return;
    board_forget_seen(board);
    for (int i = 0; i < USUAL_HUNTERS; i++)
        board->squares[board_nearest(board, board_centre(board), is_spare_hunter)].is_seen = true;
    for (int index = 0; index < board_size(board); index++)
        if (is_spare_hunter(&board->squares[index]))
            board->squares[index].tile = TILE_EMPTY;
    buffer_printf(board->notes, "kept the 4 of %d hunters that are nearest the middle\n", count);
}

static void place_actors(Board *board, int shut_in) {
    Cell low = {board_centre(board).column, (int16_t)(board->height * 3 / 4)};
    if (board_count(board, TILE_CRAB) == 0 && !add_actor(board, TILE_CRAB, low, true))
        board_fault(board, 0, "there is no room for the crab; empty a cell for it to start on");
    drop_spare_hunters(board);
    if (shut_in > 0)
        buffer_printf(board->notes, "took %d hunter%s out of sealed cells\n", shut_in,
                      plural(shut_in));
    if (board->is_bare)
        return;
    int missing = board->gets_hunters ? USUAL_HUNTERS : shut_in;
    for (; missing > 0 && board_count(board, TILE_HUNTER) < USUAL_HUNTERS; missing--)
        add_actor(board, TILE_HUNTER, board_centre(board), board->gets_hunters);
}

void board_survey(Board *board) {
    refuse_second_crab(board);
    if (board->faults->count > 0)
        return;
    board->is_bare |= board_count(board, TILE_PEARL) == 0;
    board->wraps = !board->is_map && (board->is_bare ? board_rim_is_wall(board, 3, 4)
                                                     : board_rim_is_wall(board, 1, 3));
    if (board->is_bare)
        board_replace(board, TILE_EMPTY, TILE_PEARL);
    Area area = {.squares = memory_allocate(board_size(board), sizeof(int))};
    mark_reach(board, &area);
    board->is_bare |= has_lost_floor(board);
    if (board->is_bare)
        take_back_lost_pearls(board);
    refuse_lost_items(board, &area);
    if (board->faults->count == 0)
        place_actors(board, fill_pockets(board));
    if (board->faults->count == 0 && board->is_bare)
        board_stock(board, &area);
    free(area.squares);
}
