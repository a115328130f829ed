/* Each hunter's places, and the shortest ways out of the den and home, worked out once so that no
 * tick has to search. */
#include "loader.h"

#include "core/memory.h"

#include <limits.h>
#include <stdlib.h>

/* Every edge is a whole number of half cells long, and none is longer than the maze is wide. So
 * the search keeps its open nodes in a ring of lists, one for each distance, and needs no heap. */
enum { RING_SIZE = 1024, UNREACHED = INT_MAX };

typedef struct {
    NodeId node;
    int next; /* the entry after it in its list, or 0 */
} Entry;

typedef struct {
    const Maze *maze;
    int *distances; /* of each node from the nearest goal, in half cells */
    Entry *entries; /* from 1 */
    int entry_count, waiting;
    int ring[RING_SIZE];
} Search;

static int edge_steps(const PathNode *node, Direction way) {
    return node->length[way] / FIXED(CELL_SIZE / 2);
}

static void search_reset(Search *search) {
    search->entry_count = 0;
    for (NodeId node = 0; node < search->maze->node_count; node++)
        search->distances[node] = UNREACHED;
}

static void search_offer(Search *search, NodeId node, int distance) {
    if (distance >= search->distances[node])
        return;
    int *list = &search->ring[distance % RING_SIZE];
    search->distances[node] = distance;
    search->entries[++search->entry_count] = (Entry){node, *list};
    *list = search->entry_count;
    search->waiting++;
}

static void search_run(Search *search) {
    for (int distance = 0; search->waiting > 0; distance++) {
        for (int *list = &search->ring[distance % RING_SIZE]; *list; search->waiting--) {
            Entry entry = search->entries[*list];
            *list = entry.next;
            if (search->distances[entry.node] != distance)
                continue;
            const PathNode *node = &search->maze->nodes[entry.node];
            for (Direction way = 0; way < DIR_COUNT; way++)
                if (node->ways & way_of(way))
                    search_offer(search, node->neighbour[way], distance + edge_steps(node, way));
        }
    }
}

static uint8_t search_way_from(const Search *search, NodeId id) {
    const PathNode *node = &search->maze->nodes[id];
    for (Direction way = 0; way < DIR_COUNT; way++)
        if (node->ways & way_of(way) && search->distances[node->neighbour[way]] ==
                                            search->distances[id] - edge_steps(node, way))
            return (uint8_t)way;
    return DIR_NONE;
}

static void route_out(Maze *maze, Search *search) {
    search_reset(search);
    for (NodeId node = 0; node < maze->node_count; node++)
        if (maze->nodes[node].crab_ways)
            search_offer(search, node, 0);
    search_run(search);
    for (NodeId node = 0; node < maze->node_count; node++)
        maze->nodes[node].way_out = search_way_from(search, node);
}

static void route_home(Maze *maze, Search *search) {
    NodeId searched = NO_NODE;
    for (int hunter = 0; hunter < HUNTER_COUNT; hunter++) {
        NodeId home = maze->hunters[hunter].home;
        if (home == NO_NODE)
            continue;
        if (home != searched) {
            search_reset(search);
            search_offer(search, home, 0);
            search_run(search);
            searched = home;
        }
        for (NodeId node = 0; node < maze->node_count; node++)
            maze->nodes[node].way_home[hunter] = search_way_from(search, node);
    }
}

static NodeId find_haunt(const Loader *loader, int hunter) {
    const Maze *maze = loader->maze;
    Cell corner = {(int16_t)(hunter % 2 * (maze->width - 1)),
                   (int16_t)(hunter / 2 * (maze->height - 1))};
    NodeId typed = loader_node_of(loader, 'A' + hunter);
    Cell wanted = typed == NO_NODE ? corner : maze->nodes[typed].cell;
    NodeId nearest = NO_NODE;
    int nearest_distance = INT_MAX;
    for (NodeId id = 0; id < maze->node_count; id++) {
        const PathNode *node = &maze->nodes[id];
        int distance = cell_distance_squared(node->cell, wanted);
        if (node->type == NODE_DEFAULT && node->crab_ways && distance < nearest_distance) {
            nearest = id;
            nearest_distance = distance;
        }
    }
    return nearest;
}

void loader_route_hunters(Loader *loader) {
    Maze *maze = loader->maze;
    NodeId shared_home = loader_node_of(loader, 'P');
    for (int i = 0; i < HUNTER_COUNT; i++) {
        MazeHunter *hunter = &maze->hunters[i];
        hunter->start = loader_node_of(loader, '1' + i);
        hunter->home = shared_home == NO_NODE ? hunter->start : shared_home;
        hunter->haunt = find_haunt(loader, i);
    }
    /* A node enters a list as a goal, or else through an edge, and each edge brings one at most. */
    Search search = {
        .maze = maze,
        .distances = memory_allocate(maze->node_count, sizeof(int)),
        .entries = memory_allocate(1 + maze->node_count + maze->edge_count, sizeof(Entry)),
    };
    route_out(maze, &search);
    route_home(maze, &search);
    free(search.distances);
    free(search.entries);
}
