/* The maps of the Moving AI pathfinding benchmarks: `type`, `height`, `width`, `map`, the rows. */
#include "page.h"

enum { LARGEST_SIZE = 1 << 20 };

/* Out of bounds, trees and water. */
static const MarkSet IMPASSABLE = {{{'@', '@'}, {'O', 'O'}, {'T', 'T'}, {'W', 'W'}}, 4};

typedef struct {
    int width, height;
    Page rows;
} Map;

static void read_size(Text line, const char *name, int *size) {
    Text key;
    uint64_t number;
    if (text_take(&line, ' ', &key) && text_is(key, name) &&
        text_to_number(text_trim(line), 1, LARGEST_SIZE, &number))
        *size = (int)number;
}

static bool find_map(Map *map, Page page) {
    for (int i = 0; i < page.count; i++) {
        if (page.lines[i].source.size > IMPORT_MAX_SIDE)
            return false;
        Text line = text_trim(page.lines[i].source);
        if (text_is(line, "map") && map->width && map->height) {
            map->rows = (Page){.lines = page.lines + i + 1, .count = page.count - i - 1};
            return true;
        }
        read_size(line, "width", &map->width);
        read_size(line, "height", &map->height);
    }
    return false;
}

static void read_rows(Board *board, Page rows, Place header) {
    int row = 0;
    for (const Line *line = rows.lines; line < rows.lines + rows.count; line++) {
        if (line->count == 0 || (row >= board->height && line->glyphs[0].character == '`'))
            continue;
        if (line->count != board->width)
            faults_add(board->faults, line->number, 1,
                       "this row has %d cells, but the map's width is given as %d", line->count,
                       board->width);
        else if (row < board->height)
            board_copy_line(board, row, line, line->indent);
        row++;
    }
    if (row != board->height)
        faults_add(board->faults, header.line, header.column,
                   "the map has %d row%s, but its height is given as %d", row, plural(row),
                   board->height);
}

static void read_terrain(Board *board) {
    board_lay_rock(board, board->rock ? &board->rock->characters : &IMPASSABLE);
    for (int index = 0; index < board_size(board) && !board->rock; index++) {
        Square *square = &board->squares[index];
        if (mark_is_solid(square->mark)) {
            square->tile = TILE_WALL;
        } else if (!square_is_wall(square) && !mark_is_among(square->mark, ".GS")) {
            board_fault(board, index, "a map has only `.GS` for ground, and `@OTW`; " ROCK_ADVICE);
            return;
        }
    }
}

bool board_read_map(Board *board, Page page) {
    Map map = {0};
    if (!find_map(&map, page))
        return false;
    board->is_recognised = board->is_map = true;
    Place header = {page.lines[0].number, 1};
    if (board_make(board, map.width, map.height, header))
        read_rows(board, map.rows, header);
    if (board->faults->count == 0)
        read_terrain(board);
    buffer_printf(board->notes, "read a Moving AI map of %dx%d cells\n", map.width, map.height);
    return true;
}
