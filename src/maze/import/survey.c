/* Decides what the source leaves open: where everybody starts, and what is den, pocket or pool. */
#include "board.h"

#include "core/memory.h"

#include <stdlib.h>

/* The squares that are joined to one, through tunnels too. */
typedef struct {
    int *squares;
    int count;
} Area;

static bool has_item(const Square *square) {
    return square->tile == TILE_PEARL || square->tile == TILE_CONCH;
}

static bool stops_crab(const Square *square) {
    return square->tile == TILE_WALL || square->tile == TILE_DOOR;
}

static bool stops_hunter(const Square *square) {
    return square->tile == TILE_WALL;
}

/* Passes over squares that are seen already. */
static void area_find(Area *area, Board *board, int start, bool (*stops)(const Square *)) {
    area->count = 0;
    if (board->squares[start].is_seen || stops(&board->squares[start]))
        return;
    board->squares[start].is_seen = true;
    area->squares[area->count++] = start;
    for (int done = 0; done < area->count; done++) {
        for (Direction way = 0; way < DIR_COUNT; way++) {
            int next = board_next(board, area->squares[done], way);
            if (board->squares[next].is_seen || stops(&board->squares[next]))
                continue;
            board->squares[next].is_seen = true;
            area->squares[area->count++] = next;
        }
    }
}

static void forget_seen(Board *board) {
    for (int index = 0; index < board_size(board); index++)
        board->squares[index].is_seen = false;
}

static void fault_at(Board *board, int index, const char *message) {
    Place place = board->squares[index].place;
    faults_add(board->faults, place.line, place.column, "%s", message);
}

/* With another legend, what stands for a wall would be read as channels all round the maze. */
static bool is_walled(const Board *board) {
    int rim = 0, walls = 0;
    for (int index = 0; index < board_size(board); index++) {
        for (Direction way = 0; way < DIR_COUNT; way++) {
            rim += board_ends(board, index, way);
            walls += board_ends(board, index, way) && board->squares[index].tile == TILE_WALL;
        }
    }
    return 3 * walls >= rim;
}

static void check_legend(Board *board) {
    if (!is_walled(board))
        fault_at(board, 0,
                 "the maze has no wall round it, so its legend may be another one; "
                 "walls must be `1` in a table, and `#` or `%` on a board");
    else if (board_count(board, TILE_PEARL) == 0)
        fault_at(board, 0,
                 "the maze has no pearl to gather; a pearl is `2` in a table, and `.` "
                 "on a board");
    int crabs = 0;
    for (int index = 0; index < board_size(board); index++)
        if (board->squares[index].tile == TILE_CRAB && ++crabs == 2)
            fault_at(board, index, "a second `P`; it is where the crab starts, so keep only one");
}

/* The crab's square; or, with no crab, one in the area that has most to gather. */
static int find_pool(Board *board, Area *area) {
    for (int index = 0; index < board_size(board); index++)
        if (board->squares[index].tile == TILE_CRAB)
            return index;
    int richest = 0, most_items = 0;
    for (int index = 0; index < board_size(board); index++) {
        area_find(area, board, index, stops_crab);
        int items = 0;
        for (int i = 0; i < area->count; i++)
            items += has_item(&board->squares[area->squares[i]]);
        if (items > most_items) {
            richest = index;
            most_items = items;
        }
    }
    forget_seen(board);
    return richest;
}

static void mark_reach(Board *board, Area *area) {
    int start = find_pool(board, area);
    area_find(area, board, start, stops_hunter);
    for (int i = 0; i < area->count; i++)
        board->squares[area->squares[i]].is_connected = true;
    forget_seen(board);
    area_find(area, board, start, stops_crab);
    for (int i = 0; i < area->count; i++)
        board->squares[area->squares[i]].is_for_crab = true;
}

static void refuse_lost_items(Board *board, Area *area) {
    for (int index = 0; index < board_size(board); index++) {
        if (!has_item(&board->squares[index]) || board->squares[index].is_seen)
            continue;
        fault_at(board, index, "the crab cannot reach this; open a way to it, or empty the cell");
        area_find(area, board, index, stops_crab);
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

static bool is_pearl(const Square *square) {
    return square->tile == TILE_PEARL;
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
        index = board_nearest(board, spot, is_pearl);
    if (index < 0)
        return false;
    Square *square = &board->squares[index];
    buffer_printf(board->notes, "put %s at line %d, column %d%s\n",
                  actor == TILE_CRAB ? "the crab" : "a hunter", square->place.line,
                  square->place.column, is_pearl(square) ? ", in place of a pearl" : "");
    square->tile = actor;
    return true;
}

static void drop_spare_hunters(Board *board) {
    int count = board_count(board, TILE_HUNTER);
    if (count <= HUNTER_COUNT)
        return;
    forget_seen(board);
    for (int i = 0; i < HUNTER_COUNT; i++)
        board->squares[board_nearest(board, board_centre(board), is_spare_hunter)].is_seen = true;
    for (int index = 0; index < board_size(board); index++)
        if (is_spare_hunter(&board->squares[index]))
            board->squares[index].tile = TILE_EMPTY;
    buffer_printf(board->notes, "kept the 4 of %d hunters that are nearest the middle\n", count);
}

static void place_actors(Board *board, int shut_in) {
    Cell low = {board_centre(board).column, (int16_t)(board->height * 3 / 4)};
    if (board_count(board, TILE_CRAB) == 0 && !add_actor(board, TILE_CRAB, low, true))
        fault_at(board, 0, "there is no room for the crab; empty a cell for it to start on");
    drop_spare_hunters(board);
    if (shut_in > 0)
        buffer_printf(board->notes, "took %d hunter%s out of sealed cells\n", shut_in,
                      plural(shut_in));
    int missing = board->gets_hunters ? HUNTER_COUNT : shut_in;
    for (; missing > 0 && board_count(board, TILE_HUNTER) < HUNTER_COUNT; missing--)
        add_actor(board, TILE_HUNTER, board_centre(board), board->gets_hunters);
}

void board_survey(Board *board) {
    check_legend(board);
    if (board->faults->count > 0)
        return;
    Area area = {.squares = memory_allocate(board_size(board), sizeof(int))};
    mark_reach(board, &area);
    refuse_lost_items(board, &area);
    free(area.squares);
    if (board->faults->count == 0)
        place_actors(board, fill_pockets(board));
}
