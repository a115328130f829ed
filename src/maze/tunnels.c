/* Which way each tunnel mouth faces, and which other mouth it leads to. */
#include "loader.h"

/* The unpaired mouths of one row or column that face one way, in order. */
typedef struct {
    NodeId nodes[MAZE_MAX_SIDE];
    int first, last;
} Mouths;

static bool has_mouth_beside(const Maze *maze, Cell cell, Direction side) {
    Cell beside = cell_next(cell, side);
    return maze_contains(maze, beside) && maze->cells[maze_index(maze, beside)].symbol == 'T';
}

/* In a corner it faces sideways, unless it is part of a wide mouth along the top or bottom. */
static Direction facing_of(const Maze *maze, const PathNode *mouth) {
    if (ways_count(mouth->ways) == 1)
        return direction_opposite(ways_first(mouth->ways));
    static const Direction EDGES[][DIR_COUNT] = {{DIR_LEFT, DIR_RIGHT, DIR_UP, DIR_DOWN},
                                                 {DIR_UP, DIR_DOWN, DIR_LEFT, DIR_RIGHT}};
    bool is_wide = has_mouth_beside(maze, mouth->cell, DIR_LEFT) ||
                   has_mouth_beside(maze, mouth->cell, DIR_RIGHT);
    for (int i = 0; i < DIR_COUNT; i++)
        if (!maze_contains(maze, cell_next(mouth->cell, EDGES[is_wide][i])))
            return EDGES[is_wide][i];
    return DIR_NONE;
}

static bool is_unpaired(const PathNode *node) {
    return node->tunnel != DIR_NONE && node->neighbour[node->tunnel] == NO_NODE;
}

static void pair(Maze *maze, NodeId a_id, NodeId b_id) {
    PathNode *a = &maze->nodes[a_id], *b = &maze->nodes[b_id];
    a->neighbour[a->tunnel] = b_id;
    b->neighbour[b->tunnel] = a_id;
    a->length[a->tunnel] = b->length[b->tunnel] = distance_to_seam(a) + distance_to_seam(b);
    a->ways |= way_of((Direction)a->tunnel);
    b->ways |= way_of((Direction)b->tunnel);
    maze->edge_count++;
}

/* From the first mouth of one list to the last of the other. Nodes are in their cells' order. */
static int span(const Maze *maze, const Mouths *from, const Mouths *to) {
    return maze_index(maze, maze->nodes[to->nodes[to->last]].cell) -
           maze_index(maze, maze->nodes[from->nodes[from->first]].cell);
}

static void pair_farthest_first(Maze *maze, Mouths *a, Mouths *b) {
    while (a->first <= a->last && b->first <= b->last) {
        if (span(maze, a, b) >= span(maze, b, a))
            pair(maze, a->nodes[a->first++], b->nodes[b->last--]);
        else
            pair(maze, b->nodes[b->first++], a->nodes[a->last--]);
    }
}

static void pair_along(Maze *maze, Cell cell, Direction along) {
    Mouths facing[DIR_COUNT];
    for (Direction way = 0; way < DIR_COUNT; way++) {
        facing[way].first = 0;
        facing[way].last = -1;
    }
    for (; maze_contains(maze, cell); cell = cell_next(cell, along)) {
        NodeId node = maze->cells[maze_index(maze, cell)].node;
        if (node == NO_NODE || !is_unpaired(&maze->nodes[node]))
            continue;
        Mouths *mouths = &facing[maze->nodes[node].tunnel];
        mouths->nodes[++mouths->last] = node;
    }
    pair_farthest_first(maze, &facing[DIR_LEFT], &facing[DIR_RIGHT]);
    pair_farthest_first(maze, &facing[DIR_UP], &facing[DIR_DOWN]);
}

static void pair_left_over(Loader *loader) {
    Maze *maze = loader->maze;
    NodeId *left_over = loader->queue;
    int count = 0;
    for (NodeId node = 0; node < maze->node_count; node++)
        if (is_unpaired(&maze->nodes[node]))
            left_over[count++] = node;
    if (count == 2) {
        pair(maze, left_over[0], left_over[1]);
        return;
    }
    for (int i = 0; i < count; i++) {
        PathNode *mouth = &maze->nodes[left_over[i]];
        Direction way = (Direction)mouth->tunnel;
        mouth->tunnel = DIR_NONE;
        if (!loader->rows_may_be_shifted)
            loader_fault(loader, maze_index(maze, mouth->cell),
                         "this `T` faces %s and has no partner; put a `T` that faces %s in the "
                         "same %s",
                         direction_name(way), direction_name(direction_opposite(way)),
                         direction_is_sideways(way) ? "row" : "column");
    }
}

void loader_pair_tunnels(Loader *loader) {
    Maze *maze = loader->maze;
    for (NodeId node = 0; node < maze->node_count; node++) {
        PathNode *mouth = &maze->nodes[node];
        if (mouth->type != NODE_TUNNEL)
            continue;
        mouth->tunnel = (uint8_t)facing_of(maze, mouth);
        if (mouth->tunnel == DIR_NONE && !loader->rows_may_be_shifted)
            loader_fault(loader, maze_index(maze, mouth->cell),
                         "this `T` leads nowhere; put it at the end of a channel, or on the edge "
                         "of the maze");
    }
    for (int row = 0; row < maze->height; row++)
        pair_along(maze, (Cell){0, (int16_t)row}, DIR_RIGHT);
    for (int column = 0; column < maze->width; column++)
        pair_along(maze, (Cell){(int16_t)column, 0}, DIR_DOWN);
    pair_left_over(loader);
}
