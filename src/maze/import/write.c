/* Spells a surveyed board in our symbols. */
#include "board.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

/* The board's symbols, with a margin of one cell all round. */
typedef struct {
    const Board *board;
    int width, height;
    char *symbols;
} Sheet;

static char *symbol_of(Sheet sheet, int square) {
    int width = sheet.board->width;
    return &sheet.symbols[(square / width + 1) * sheet.width + square % width + 1];
}

static int stride(Sheet sheet, Direction way) {
    return direction_step(way).row * sheet.width + direction_step(way).column;
}

static void draw_squares(Sheet sheet) {
    static const char SYMBOLS[TILE_KINDS] = {
        [TILE_EMPTY] = '-', [TILE_WALL] = '.',   [TILE_PEARL] = '*', [TILE_CONCH] = 'O',
        [TILE_DOOR] = 'G',  [TILE_HUNTER] = '-', [TILE_CRAB] = 'M'};
    for (int index = 0; index < board_size(sheet.board); index++) {
        const Square *square = &sheet.board->squares[index];
        bool is_den = square->is_connected && !square->is_for_crab;
        *symbol_of(sheet, index) = (char)(is_den ? 'G' : SYMBOLS[square->tile]);
    }
}

/* Returns the next free digit. */
static char number_hunters(Sheet sheet, char digit, bool in_den) {
    for (int index = 0; index < board_size(sheet.board); index++) {
        const Square *square = &sheet.board->squares[index];
        if (square->tile == TILE_HUNTER && square->is_for_crab != in_den)
            *symbol_of(sheet, index) = digit++;
    }
    return digit;
}

/* Beside a `P`, the digits 3 and 4 would bar the crab. So hunters in the open get the low digits,
 * and with three or more of them there is no `P`. */
static void draw_hunters(Sheet sheet) {
    char next = number_hunters(sheet, '1', false);
    number_hunters(sheet, next, true);
    int home = board_nearest(sheet.board, board_centre(sheet.board), square_is_empty_den);
    if (home >= 0 && next <= '3')
        *symbol_of(sheet, home) = 'P';
}

/* A straight run from a den to a typed node would be read as a door, and lose its pearls. Making
 * the first of them a node keeps them all. */
static void guard_pearls(Sheet sheet) {
    for (int index = 0; index < board_size(sheet.board); index++) {
        if (sheet.board->squares[index].tile != TILE_DOOR)
            continue;
        for (Direction way = 0; way < DIR_COUNT; way++) {
            char *symbol = symbol_of(sheet, index) + stride(sheet, way);
            while (*symbol == '-')
                symbol += stride(sheet, way);
            if (*symbol == '*')
                *symbol = 'X';
        }
    }
}

/* The `T` takes the place of an empty cell that ends a channel, and else goes in the margin. */
static void draw_mouth(Sheet sheet, int index, Direction way) {
    char *symbol = symbol_of(sheet, index);
    int outward = stride(sheet, way), along = stride(sheet, (Direction)(way ^ 1));
    bool ends_channel = symbol[along] == '.' && symbol[-along] == '.' && symbol[-outward] != '.';
    symbol[*symbol == '-' && ends_channel ? 0 : outward] = 'T';
}

static void draw_tunnels(Sheet sheet) {
    const Board *board = sheet.board;
    for (int index = 0; index < board_size(board); index++)
        for (Direction way = 0; way < DIR_COUNT; way++)
            if (board->wraps && board->squares[index].is_connected &&
                board_ends(board, index, way) &&
                board->squares[board_next(board, index, way)].is_connected)
                draw_mouth(sheet, index, way);
}

static bool is_rock(const char *symbols, int count, int step) {
    for (int i = 0; i < count; i++)
        if (symbols[i * step] != '.')
            return false;
    return true;
}

/* Leaves out the rock round the maze. */
static void write_rows(Sheet sheet, Buffer *out) {
    int left = 0, right = sheet.width - 1, top = 0, bottom = sheet.height - 1;
    while (is_rock(&sheet.symbols[left], sheet.height, sheet.width))
        left++;
    while (is_rock(&sheet.symbols[right], sheet.height, sheet.width))
        right--;
    while (is_rock(&sheet.symbols[top * sheet.width], sheet.width, 1))
        top++;
    while (is_rock(&sheet.symbols[bottom * sheet.width], sheet.width, 1))
        bottom--;
    for (int row = top; row <= bottom; row++)
        buffer_printf(out, "%.*s\n", right - left + 1, &sheet.symbols[row * sheet.width + left]);
}

void board_write(const Board *board, Buffer *out) {
    Sheet sheet = {.board = board, .width = board->width + 2, .height = board->height + 2};
    sheet.symbols = memory_allocate(sheet.width, sheet.height);
    memset(sheet.symbols, '.', sheet.width * sheet.height);
    draw_squares(sheet);
    draw_hunters(sheet);
    guard_pearls(sheet);
    draw_tunnels(sheet);
    buffer_printf(out, "pearls: drawn\n\n");
    write_rows(sheet, out);
    free(sheet.symbols);
}
