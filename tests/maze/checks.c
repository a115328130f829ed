#include "checks.h"

#include "support/test.h"

#include <ctype.h>
#include <string.h>

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text ? text : "");
}

void assert_one_fault(const MazeFaults *faults, int line, int column, const char *words) {
    assert_contains(faults->list[0].message, words);
    if (faults->count != 1)
        fail_msg("after \"%s\" came \"%s\"", words, faults->list[1].message);
    if (faults->list[0].line != line || faults->list[0].column != column)
        fail_msg("\"%s\" is at %d:%d", words, faults->list[0].line, faults->list[0].column);
}

const MazeCell *cell_of_maze(const Maze *maze, int column, int row) {
    Cell cell = {(int16_t)column, (int16_t)row};
    assert_true(maze_contains(maze, cell));
    return &maze->cells[maze_index(maze, cell)];
}

const PathNode *node_of_maze(const Maze *maze, int column, int row) {
    NodeId node = cell_of_maze(maze, column, row)->node;
    assert_int_not_equal(node, NO_NODE);
    return &maze->nodes[node];
}

void save_differently(const char *text, int saving, Buffer *out) {
    static const struct {
        const char *start, *indent, *line_end;
        int (*letter)(int);
        bool ends_abruptly;
    } SAVINGS[SAVING_COUNT] = {
        {"", "", "\r\n", NULL, false},
        {"", "", "\r", NULL, false},
        {"\xef\xbb\xbf", "", "\n", NULL, true},
        {"", "", " \t \n", NULL, false},
        {"\n \n", "", "\n\n", NULL, false},
        {"", "   ", "\n", NULL, false},
        {"", "", "\n", tolower, false},
        {"", "", "\n", toupper, false},
        {"\xef\xbb\xbf", " ", " \r\r\n", tolower, true},
    };
    buffer_printf(out, "%s", SAVINGS[saving].start);
    LineReader lines = line_reader_open(text_of(text));
    for (Text line; line_reader_next(&lines, &line);) {
        buffer_printf(out, "%s", SAVINGS[saving].indent);
        for (size_t i = 0; i < line.size; i++) {
            int byte = (unsigned char)line.start[i];
            buffer_printf(out, "%c", SAVINGS[saving].letter ? SAVINGS[saving].letter(byte) : byte);
        }
        if (lines.rest.size || !SAVINGS[saving].ends_abruptly)
            buffer_printf(out, "%s", SAVINGS[saving].line_end);
    }
}

static bool is_in_den(const Maze *maze, NodeId node) {
    return maze->cells[maze_index(maze, maze->nodes[node].cell)].in_den;
}

static void assert_edge_sound(const Maze *maze, NodeId id, Direction way) {
    const PathNode *from = &maze->nodes[id], *to = &maze->nodes[from->neighbour[way]];
    Direction back = direction_opposite(maze_arrival_direction(maze, id, way));
    assert_int_equal(to->neighbour[back], id);
    assert_int_equal(to->length[back], from->length[way]);
    assert_true(from->length[way] > 0);
    assert_int_equal((from->channels & way_of(way)) != 0,
                     !is_in_den(maze, id) && !is_in_den(maze, from->neighbour[way]));
    if (way == from->tunnel)
        return;
    Vec2 span = direction_vector(way, from->length[way]);
    assert_int_equal(from->position.x + span.x, to->position.x);
    assert_int_equal(from->position.y + span.y, to->position.y);
    for (Cell cell = cell_next(from->cell, way);
         maze_index(maze, cell) != maze_index(maze, to->cell); cell = cell_next(cell, way)) {
        assert_true(maze_is_open(maze, cell));
        assert_int_equal(maze->cells[maze_index(maze, cell)].in_den,
                         !(from->channels & way_of(way)));
    }
}

static void assert_node_sound(const Maze *maze, NodeId id) {
    const PathNode *node = &maze->nodes[id];
    assert_int_equal(maze->cells[maze_index(maze, node->cell)].node, id);
    assert_int_equal(node->channels == 0, is_in_den(maze, id));
    assert_int_equal(node->way_out != DIR_NONE, is_in_den(maze, id));
    assert_int_equal(node->tunnel != DIR_NONE, node->type == NODE_TUNNEL);
    assert_true(node->type != NODE_DEN || is_in_den(maze, id));
    for (Direction way = 0; way < DIR_COUNT; way++) {
        assert_int_equal(node->neighbour[way] != NO_NODE, (node->ways & way_of(way)) != 0);
        if (node->neighbour[way] != NO_NODE)
            assert_edge_sound(maze, id, way);
    }
}

void assert_sound(const Maze *maze) {
    int items[3] = {0};
    for (int index = 0; index < maze->width * maze->height; index++) {
        MazeCell cell = maze->cells[index];
        items[cell.item]++;
        assert_true(cell.item == ITEM_NONE || (cell.symbol != '.' && !cell.in_den));
    }
    assert_true(maze->pearl_count > 0);
    assert_int_equal(items[ITEM_PEARL], maze->pearl_count);
    assert_int_equal(items[ITEM_CONCH], maze->conch_count);
    for (NodeId node = 0; node < maze->node_count; node++)
        assert_node_sound(maze, node);
    assert_false(is_in_den(maze, maze->crab_start));
    for (int i = 0; i < USUAL_HUNTERS; i++)
        assert_false(is_in_den(maze, maze->hunters[i].haunt));
    Cell treasure = cell_at(maze->treasure_spot);
    assert_true(maze_is_open(maze, treasure));
    assert_false(maze->cells[maze_index(maze, treasure)].in_den);
}
