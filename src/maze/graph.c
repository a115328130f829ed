/* The nodes of a maze, where they sit, and the straight edges between them. */
#include "loader.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SIDEWAYS = 1 << DIR_LEFT | 1 << DIR_RIGHT, UPRIGHT = 1 << DIR_UP | 1 << DIR_DOWN };

/* For the crab, a channel that runs straight into a den ends beside it. */
static bool ends_at_den(const Loader *loader, int index) {
    if (loader->marks[index] & MARK_DOOR)
        return false;
    for (Direction way = 0; way < DIR_COUNT; way++)
        if (loader->maze->cells[index].joins & way_of(way) &&
            loader->marks[maze_index_next(loader->maze, index, way)] & MARK_DEN)
            return true;
    return false;
}

static bool is_gate(const CellKind *kind) {
    return kind->shut || kind->flow;
}

/* Whoever may be turned away from a cell stops beside it. */
static bool is_at_gate(const Maze *maze, int index) {
    MazeCell cell = maze->cells[index];
    for (Direction way = 0; way < DIR_COUNT; way++)
        if (cell.joins & way_of(way) &&
            is_gate(cell_kind(maze->cells[maze_index_next(maze, index, way)].symbol)))
            return true;
    return is_gate(cell_kind(cell.symbol));
}

static bool is_node(const Loader *loader, int index) {
    MazeCell cell = loader->maze->cells[index];
    bool is_straight = cell.joins == SIDEWAYS || cell.joins == UPRIGHT;
    return cell.symbol != '.' &&
           (cell_kind(cell.symbol)->is_node || !is_straight || ends_at_den(loader, index) ||
            (loader->maze->has_terrain && is_at_gate(loader->maze, index)));
}

static bool is_centred_start(const Maze *maze, int index) {
    return maze->cells[index].symbol == 'M' && maze->width % 2 == 0 &&
           index % maze->width == maze->width / 2 && maze->cells[index].joins == SIDEWAYS &&
           maze->cells[index - 1].node == NO_NODE;
}

/* The way that a node lies from its cell's centre, by half a cell; or DIR_NONE. */
static Direction offset_of(const Maze *maze, int index) {
    MazeCell cell = maze->cells[index];
    if (cell.symbol == 'T' && ways_count(cell.joins) == 1)
        return direction_opposite(ways_first(cell.joins));
    return is_centred_start(maze, index) ? DIR_LEFT : DIR_NONE;
}

static PathNode make_node(const Loader *loader, int index) {
    const Maze *maze = loader->maze;
    Cell cell = maze_cell_of(maze, index);
    Vec2 centre = cell_centre(cell);
    Vec2 offset = direction_vector(offset_of(maze, index), FIXED(CELL_SIZE / 2));
    NodeType type = maze->cells[index].symbol == 'T' ? NODE_TUNNEL : NODE_DEFAULT;
    PathNode node = {
        .position = {centre.x + offset.x, centre.y + offset.y},
        .neighbour = {NO_NODE, NO_NODE, NO_NODE, NO_NODE},
        .cell = cell,
        .type = loader->marks[index] & (MARK_DEN | MARK_DOOR) ? NODE_DEN : (uint8_t)type,
        .tunnel = DIR_NONE,
        .ways = maze->cells[index].joins,
        .way_out = DIR_NONE,
    };
    memset(node.way_home, DIR_NONE, sizeof node.way_home);
    return node;
}

static void add_edge(Maze *maze, NodeId from_id, Direction way) {
    PathNode *from = &maze->nodes[from_id];
    int index = maze_index(maze, from->cell);
    do
        index = maze_index_next(maze, index, way);
    while (maze->cells[index].node == NO_NODE);
    PathNode *to = &maze->nodes[maze->cells[index].node];
    Direction back = direction_opposite(way);
    from->neighbour[way] = maze->cells[index].node;
    to->neighbour[back] = from_id;
    from->length[way] = to->length[back] =
        abs(to->position.x - from->position.x) + abs(to->position.y - from->position.y);
    maze->edge_count++;
}

void loader_build_graph(Loader *loader) {
    Maze *maze = loader->maze;
    for (int index = 0; index < maze_cell_count(maze); index++)
        if (is_node(loader, index))
            maze->cells[index].node = maze->node_count++;
    maze->nodes = memory_allocate(maze->node_count, sizeof *maze->nodes);
    for (int index = 0; index < maze_cell_count(maze); index++)
        if (maze->cells[index].node != NO_NODE)
            maze->nodes[maze->cells[index].node] = make_node(loader, index);
    for (NodeId node = 0; node < maze->node_count; node++)
        for (Direction way = DIR_DOWN; way <= DIR_RIGHT; way++)
            if (maze->nodes[node].ways & way_of(way))
                add_edge(maze, node, way);
    maze->crab_start = loader_node_of(loader, 'M');
}
