/* What the numbers of a table mean. */
#include "board.h"

#include <inttypes.h>
#include <stdio.h>

enum { DIGITS = 10, PEARL_DIGIT = 2, DOOR_DIGIT = 4, CRAB_DIGIT = 9, PEARLS_PER_DOOR = 8 };

static bool is_digit(Mark mark) {
    return mark >= 0 && mark < DIGITS;
}

/* Other legends use the same digits for other things, and show it by how often they use them. */
static bool is_in_legend(Mark mark, const int counts[DIGITS]) {
    if (!is_digit(mark))
        return mark >= MARK_GOAL;
    if (mark == DOOR_DIGIT)
        return counts[CRAB_DIGIT] == 1 || counts[mark] <= 2 + counts[PEARL_DIGIT] / PEARLS_PER_DOOR;
    return mark < DOOR_DIGIT || counts[mark] == 1;
}

static bool refuse_other_legend(Board *board) {
    int counts[DIGITS] = {0};
    for (int index = 0; index < board_size(board); index++)
        if (is_digit(board->squares[index].mark))
            counts[board->squares[index].mark]++;
    Strangers strangers = {0};
    for (int index = 0; index < board_size(board) && !strangers.has_more; index++) {
        const Square *square = &board->squares[index];
        if (is_in_legend(square->mark, counts))
            continue;
        Quote name;
        snprintf(name.text, sizeof name.text, "`%" PRId64 "`", square->mark);
        strangers_add(&strangers, name, square->place);
    }
    return strangers_report(&strangers, board->faults, ROCK_ADVICE);
}

static void apply_legend(Board *board) {
    static const Tile TILES[DIGITS] = {TILE_EMPTY,  TILE_WALL,   TILE_PEARL,  TILE_CONCH,
                                       TILE_DOOR,   TILE_HUNTER, TILE_HUNTER, TILE_HUNTER,
                                       TILE_HUNTER, TILE_CRAB};
    for (Square *square = board->squares; square < board->squares + board_size(board); square++)
        square->tile = is_digit(square->mark) ? TILES[square->mark] : TILE_EMPTY;
    board->gets_hunters = board_count(board, TILE_HUNTER) + board_count(board, TILE_CRAB) == 0;
    bool has_pearls = board_count(board, TILE_PEARL) > 0;
    if (has_pearls && !board_rim_is_wall(board, 1, 3))
        board_fault(board, 0,
                    "the maze has no wall round it of `1`s, so its legend may be another "
                    "one; " ROCK_ADVICE);
    else if (!has_pearls && board_count(board, TILE_CONCH) > board_count(board, TILE_EMPTY) / 4)
        board_fault(board, 0, "the maze has too many `3`s for conches; " ROCK_ADVICE);
    else if (!has_pearls && !board_walls_are_plain(board))
        board_fault(board, 0,
                    "cannot tell whether `0` or `1` is the wall; say which, with "
                    "`import --rock 0` or `import --rock 1`");
}

static bool is_start(const Square *square) {
    return square->mark == MARK_START;
}

void board_read_numbers(Board *board) {
    if (board->rock)
        board_lay_rock(board, &board->rock->numbers);
    else if (!refuse_other_legend(board))
        apply_legend(board);
    int start = board_nearest(board, board_centre(board), is_start);
    if (start >= 0 && board_count(board, TILE_CRAB) == 0)
        board->squares[start].tile = TILE_CRAB;
}
