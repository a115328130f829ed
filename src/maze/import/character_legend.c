/* What the characters of a board mean. A game's board has pearls and actors; a bare one has walls,
 * floor, and perhaps letters for a start and a goal. */
#include "board.h"

enum { ASCII = 0x80, MOST_GOALS = 2 };

/* The characters that a bare board uses, where they are not the usual ones. */
typedef struct {
    int counts[ASCII];
    Mark wall, floor; /* or 0 */
} Legend;

bool mark_is_solid(Mark mark) {
    static const Mark BLOCKS[] = {0x2588, 0x2589, 0x2592, 0x2593, 0x25a0, 0x25fc, 0x2b1b, 0x1f9f1};
    for (size_t i = 0; mark >= ASCII && i < sizeof BLOCKS / sizeof *BLOCKS; i++)
        if (mark == BLOCKS[i])
            return true;
    return mark == '#' || mark == '%';
}

bool mark_is_start(Mark mark) {
    return mark_is_among(mark, "SsAaPp@");
}

/* Spaces, dots and pale squares. */
static bool is_floor(Mark mark) {
    return mark == ' ' || mark == '.' || mark == 0xb7 || mark == 0x2022 || mark == 0x2591 ||
           mark == 0x25a1 || mark == 0x25fb || mark == 0x2b1c;
}

static Tile game_tile(Mark mark) {
    static const char *const MARKS[TILE_KINDS] = {
        [TILE_EMPTY] = " ", [TILE_WALL] = "#%",   [TILE_PEARL] = ".", [TILE_CONCH] = "oO",
        [TILE_DOOR] = "-",  [TILE_HUNTER] = "gG", [TILE_CRAB] = "pP"};
    Tile tile = 0;
    while (tile < TILE_KINDS && !mark_is_among(mark, MARKS[tile]))
        tile++;
    return tile;
}

static Tile bare_tile(const Legend *legend, Mark mark) {
    if (mark_is_solid(mark) || mark == legend->wall)
        return TILE_WALL;
    bool is_start = mark_is_start(mark) && legend->counts[mark] == 1;
    bool is_goal = mark_is_among(mark, "EeGgBbFfTtXxDd$") && legend->counts[mark] <= MOST_GOALS;
    return is_floor(mark) || mark == legend->floor || is_start || is_goal ? TILE_EMPTY : TILE_KINDS;
}

static Mark commonest(const Legend *legend, const char *marks) {
    Mark best = 0;
    for (; *marks; marks++)
        if (legend->counts[(int)*marks] > legend->counts[best])
            best = (unsigned char)*marks;
    return best;
}

static Legend find_legend(const Board *board) {
    Legend legend = {0};
    bool has_wall = false, has_floor = false;
    for (int index = 0; index < board_size(board); index++) {
        Mark mark = board->squares[index].mark;
        if (mark < ASCII)
            legend.counts[mark]++;
        has_wall |= mark_is_solid(mark);
        has_floor |= is_floor(mark);
    }
    legend.wall = has_wall ? 0 : commonest(&legend, "*XxWw@+1");
    legend.floor = has_floor ? 0 : commonest(&legend, "-_oO0");
    return legend;
}

/* Gives the squares that are not rock yet their meaning in a game, if each has one. */
static bool read_as_game(Board *board) {
    for (int index = 0; index < board_size(board); index++)
        if (!square_is_wall(&board->squares[index]) &&
            game_tile(board->squares[index].mark) == TILE_KINDS)
            return false;
    for (Square *square = board->squares; square < board->squares + board_size(board); square++) {
        Tile tile = game_tile(square->mark);
        if (!square_is_wall(square) && !(board->rock && tile == TILE_WALL))
            square->tile = tile;
    }
    int extras = board_count(board, TILE_CONCH) + board_count(board, TILE_HUNTER) +
                 board_count(board, TILE_DOOR);
    board->is_bare = extras == 0 && !board_rim_is_wall(board, 1, 3);
    return true;
}

static Quote quote_mark(Mark mark) {
    static const unsigned LEADS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    char bytes[4];
    size_t size = mark < ASCII ? 1 : mark < 0x800 ? 2 : mark < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, mark >>= 6)
        bytes[i] = (char)(0x80 | (mark & 0x3f));
    bytes[0] = (char)(LEADS[size] | mark);
    return quote_character((Text){bytes, size});
}

/* Names what neither legend has; or, where the two are mixed, what a game's board lacks. */
static void report_strangers(Board *board) {
    Strangers strangers = {0};
    for (int pass = 0; pass < 2 && strangers.count == 0; pass++) {
        for (int index = 0; index < board_size(board) && !strangers.has_more; index++) {
            const Square *square = &board->squares[index];
            if (game_tile(square->mark) == TILE_KINDS && (pass > 0 || square->tile == TILE_KINDS))
                strangers_add(&strangers, quote_mark(square->mark), square->place);
        }
    }
    if (!strangers_report(&strangers, board->faults, "mend a slip, or " ROCK_ADVICE))
        board_fault(board, 0, "cannot tell the walls from the channels; " ROCK_ADVICE);
}

static void read_as_bare(Board *board, const Legend *legend) {
    for (Square *square = board->squares; square < board->squares + board_size(board); square++)
        square->tile = bare_tile(legend, square->mark);
    board->is_bare = true;
    if (board_count(board, TILE_KINDS) > 0 || board_count(board, TILE_WALL) == 0 ||
        (legend->wall == '1' && !board_walls_are_plain(board)))
        report_strangers(board);
    else if (legend->wall == '*' && !board_walls_are_plain(board))
        board_fault(
            board, 0,
            "cannot tell whether `*` is a wall or, as in our own mazes, a channel; " ROCK_ADVICE);
}

static void find_start(Board *board, const Legend *legend) {
    for (const char *letter = "SsPpAa@"; *letter; letter++) {
        if (legend->counts[(int)*letter] != 1)
            continue;
        for (Square *square = board->squares; square < board->squares + board_size(board); square++)
            if (square->mark == *letter && !square_is_wall(square)) {
                square->tile = TILE_CRAB;
                return;
            }
    }
}

void board_read_symbols(Board *board) {
    Legend legend = find_legend(board);
    bool has_pearls = legend.counts['.'] > 0, has_crab = commonest(&legend, "Pp") != 0;
    if (board->rock) {
        board_lay_rock(board, &board->rock->characters);
        bool has_only_goal = legend.counts['.'] == 1 && !commonest(&legend, "oOgG");
        if (has_pearls && has_crab && !has_only_goal && read_as_game(board))
            return;
    } else {
        bool may_be_game = has_pearls || ((has_crab || commonest(&legend, "Gg")) && !legend.floor);
        if (may_be_game && commonest(&legend, "#%") && read_as_game(board))
            return;
        read_as_bare(board, &legend);
    }
    find_start(board, &legend);
}
