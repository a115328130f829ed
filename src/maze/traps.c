/* Whatever shuts opens again, and anybody can wait for it. So only rills can trap somebody for
 * good, and nobody is trapped if the channels lead from the start to every node and back, and each
 * hunter has its ways home and out. */
#include "loader.h"

#include "core/search.h"

/* The first node outside the den that the crab cannot get to, or else back from; or NO_NODE. */
static NodeId find_cut_off(const Maze *maze, Search *search, bool backwards) {
    search_begin(search, maze->node_count);
    search_offer(search, (Reached){maze->crab_start, 0, 0});
    for (Reached here; search_next(search, &here);) {
        const PathNode *node = &maze->nodes[here.place];
        for (Ways rest = node->ways; rest; rest &= rest - 1) {
            Direction way = ways_first(rest);
            NodeId next = node->neighbour[way];
            if (backwards
                    ? maze->nodes[next].channels & way_of(maze_way_back(maze, here.place, way))
                    : node->channels & way_of(way))
                search_offer(search, (Reached){next, 0, 0});
        }
    }
    for (NodeId node = 0; node < maze->node_count; node++)
        if (!maze->nodes[node].in_den && search_distance(search, node) == UNREACHABLE)
            return node;
    return NO_NODE;
}

static bool check_channels(Loader *loader) {
    const Maze *maze = loader->maze;
    Search search = {0};
    NodeId unreached = find_cut_off(maze, &search, false);
    NodeId trap = find_cut_off(maze, &search, true);
    search_free(&search);
    if (trap != NO_NODE)
        loader_fault(loader, maze_node_index(maze, trap),
                     "whoever comes here can never get back to `M`, as the rills run only in; turn "
                     "one round, or open another way out");
    else if (unreached != NO_NODE)
        loader_fault(loader, maze_node_index(maze, unreached),
                     "the crab cannot get here at any tide, as the rills run only out; turn one "
                     "round, or open another way in");
    return trap == NO_NODE && unreached == NO_NODE;
}

static void check_den(Loader *loader) {
    const Maze *maze = loader->maze;
    for (NodeId node = 0; node < maze->node_count; node++) {
        if (maze->nodes[node].in_den && maze->nodes[node].way_out == DIR_NONE) {
            loader_fault(loader, maze_node_index(maze, node),
                         "a hunter here can never leave the den, as a rill runs into its door");
            return;
        }
    }
    for (int slot = 0; slot < MAX_HUNTERS; slot++) {
        NodeId home = maze->hunters[slot].home;
        if (home != NO_NODE && home != maze->crab_start &&
            maze->nodes[maze->crab_start].way_home[slot] == DIR_NONE) {
            loader_fault(loader, maze_node_index(maze, home),
                         "a bumped hunter can never get home to here, as a rill runs out of the "
                         "den's door");
            return;
        }
    }
}

void loader_check_traps(Loader *loader) {
    if (loader->maze->has_terrain && loader->faults->count == 0 && check_channels(loader))
        check_den(loader);
}
