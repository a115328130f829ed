#include "game/distance_map.h"

static bool is_current(const DistanceMap *map, const Maze *maze, Quest quest) {
    return map->search.number && map->maze == maze->content_hash && map->quest.goal == quest.goal &&
           map->quest.mover == quest.mover && map->quest.moment == quest.moment;
}

/* The search spreads from the goal, so it wants the ways that lead here. */
static void spread(Search *search, const Maze *maze, Quest quest, Reached here) {
    const PathNode *node = &maze->nodes[here.place];
    for (Ways rest = maze->has_terrain ? node->ways : node->channels; rest; rest &= rest - 1) {
        Direction way = ways_first(rest);
        NodeId next = node->neighbour[way];
        if (maze->has_terrain &&
            (maze->nodes[next].in_den ||
             !(maze_open_ways(maze, next, quest.mover, quest.moment, DIR_NONE) &
               way_of(maze_way_back(maze, here.place, way)))))
            continue;
        search_offer(search, (Reached){next, here.distance + node->length[way] / FIXED_ONE, 0});
    }
}

int32_t distance_map_get(DistanceMap *map, const Maze *maze, Quest quest, NodeId node) {
    Search *search = &map->search;
    if (!maze->has_terrain)
        quest = (Quest){.goal = quest.goal}; /* all go the same ways at all times */
    if (!is_current(map, maze, quest)) {
        map->maze = maze->content_hash;
        map->quest = quest;
        search_begin(search, maze->node_count);
        search_offer(search, (Reached){quest.goal, 0, 0});
    }
    for (Reached here;
         search_horizon(search) < search_distance(search, node) && search_next(search, &here);)
        spread(search, maze, quest, here);
    return search_distance(search, node);
}

void distance_map_free(DistanceMap *map) {
    search_free(&map->search);
    *map = (DistanceMap){0};
}
