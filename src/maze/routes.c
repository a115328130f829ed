/* Each hunter's places, and the shortest ways out of the den and home, worked out once so that no
 * tick has to search. */
#include "loader.h"

#include "core/search.h"

#include <limits.h>

enum { GATE_TOLL = 40 * CELL_SIZE }; /* px that a route will go round to avoid a wait */

static int edge_cost(const Maze *maze, const PathNode *from, Direction way) {
    bool may_wait = from->is_gated && cell_kind_is_shut(maze_node_kind(maze, from->neighbour[way]),
                                                        MOVER_BUBBLE, UINT8_MAX);
    return from->length[way] / FIXED_ONE + (may_wait ? GATE_TOLL : 0);
}

/* Spreads from the goals that have been offered, against the way of travel. */
static void spread_backwards(const Maze *maze, Search *search) {
    for (Reached here; search_next(search, &here);) {
        const PathNode *node = &maze->nodes[here.place];
        for (Ways rest = node->ways; rest; rest &= rest - 1) {
            NodeId id = node->neighbour[ways_first(rest)];
            Direction back = maze_way_back(maze, here.place, ways_first(rest));
            if (maze->nodes[id].passages & way_of(back))
                search_offer(
                    search,
                    (Reached){id, here.distance + edge_cost(maze, &maze->nodes[id], back), 0});
        }
    }
}

static uint8_t way_to_goal(const Maze *maze, const Search *search, NodeId id) {
    const PathNode *node = &maze->nodes[id];
    for (Ways rest = node->passages; rest; rest &= rest - 1) {
        Direction way = ways_first(rest);
        if (search_distance(search, node->neighbour[way]) ==
            search_distance(search, id) - edge_cost(maze, node, way))
            return (uint8_t)way;
    }
    return DIR_NONE;
}

static void route_out(Maze *maze, Search *search) {
    search_begin(search, maze->node_count);
    for (NodeId node = 0; node < maze->node_count; node++) {
        if (maze->nodes[node].in_den)
            continue;
        bool is_by_den = maze->nodes[node].ways != maze->nodes[node].channels;
        if (is_by_den)
            search_offer(search, (Reached){node, 0, 0});
        else
            search_exclude(search, node);
    }
    spread_backwards(maze, search);
    for (NodeId node = 0; node < maze->node_count; node++)
        if (maze->nodes[node].in_den)
            maze->nodes[node].way_out = way_to_goal(maze, search, node);
}

static void route_home(Maze *maze, Search *search, int slot) {
    NodeId home = maze->hunters[slot].home;
    if (slot > 0 && home == maze->hunters[slot - 1].home) {
        for (PathNode *node = maze->nodes; node < maze->nodes + maze->node_count; node++)
            node->way_home[slot] = node->way_home[slot - 1];
        return;
    }
    search_begin(search, maze->node_count);
    search_offer(search, (Reached){home, 0, 0});
    spread_backwards(maze, search);
    for (NodeId node = 0; node < maze->node_count; node++)
        maze->nodes[node].way_home[slot] = way_to_goal(maze, search, node);
}

/* The corners, and then the middles of the sides. */
static Cell usual_haunt(const Maze *maze, int slot) {
    static const Cell HALVES[MAX_HUNTERS] = {{0, 0}, {2, 0}, {0, 2}, {2, 2},
                                             {1, 2}, {0, 1}, {2, 1}, {1, 0}};
    return (Cell){(int16_t)(HALVES[slot].column * (maze->width - 1) / 2),
                  (int16_t)(HALVES[slot].row * (maze->height - 1) / 2)};
}

static NodeId find_haunt(const Loader *loader, int slot) {
    const Maze *maze = loader->maze;
    NodeId typed = slot < USUAL_HUNTERS ? loader_node_of(loader, 'A' + slot) : NO_NODE;
    Cell wanted = typed == NO_NODE ? usual_haunt(maze, slot) : maze->nodes[typed].cell;
    NodeId nearest = NO_NODE;
    int nearest_distance = INT_MAX;
    for (NodeId id = 0; id < maze->node_count; id++) {
        const PathNode *node = &maze->nodes[id];
        int distance = cell_distance_squared(node->cell, wanted);
        if (distance < nearest_distance && node->type == NODE_DEFAULT && !node->in_den &&
            !maze_node_kind(maze, id)->shut) {
            nearest = id;
            nearest_distance = distance;
        }
    }
    return nearest;
}

void loader_route_hunters(Loader *loader) {
    Maze *maze = loader->maze;
    NodeId shared_home = loader_node_of(loader, 'P');
    Search search = {0};
    route_out(maze, &search);
    for (int slot = 0; slot < MAX_HUNTERS; slot++) {
        MazeHunter *hunter = &maze->hunters[slot];
        hunter->start = loader_node_of(loader, '1' + slot);
        if (hunter->start == NO_NODE && slot >= USUAL_HUNTERS)
            continue;
        hunter->haunt = find_haunt(loader, slot);
        hunter->home = shared_home == NO_NODE ? hunter->start : shared_home;
        if (hunter->home == NO_NODE && slot < STEERED_HUNTERS)
            hunter->home = hunter->haunt;
        if (hunter->home != NO_NODE)
            route_home(maze, &search, slot);
    }
    search_free(&search);
}
