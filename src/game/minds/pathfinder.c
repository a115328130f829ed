/* Knows the channels: takes a shortest path to its quarry, and flees by the longest. */
#include "game/minds.h"

static int64_t channel_distance(const Choice *choice, NodeId node) {
    Quest quest = {walker_nearest_node(&choice->quarry->walker), hunter_mover(choice->hunter),
                   choice->game->moment};
    return distance_map_get(choice->distances, choice->maze, quest, node);
}

/* Whether the quarry is on the edge that leaves this way. */
static bool leads_to_quarry(const Choice *choice, Direction way) {
    Walker crab = choice->quarry->walker;
    if (crab.from != choice->node)
        walker_reverse(&crab, choice->maze);
    return crab.from == choice->node && crab.way == way;
}

static int64_t path_to_quarry(const Choice *choice, Direction way) {
    if (leads_to_quarry(choice, way))
        return 0;
    return choice->maze->nodes[choice->node].length[way] / FIXED_ONE +
           channel_distance(choice, choice_neighbour(choice, way));
}

Direction pathfinder_hunt(const Choice *choice) {
    Vec2 quarry = choice->quarry->actor.position;
    if (choice->maze->has_terrain && channel_distance(choice, choice->node) == UNREACHABLE)
        return choose_towards(choice, quarry);
    choice_aim(choice, quarry);
    return choose_cheapest(choice, choice->ways, path_to_quarry);
}

static int64_t nearness_by_channel(const Choice *choice, Direction way) {
    return leads_to_quarry(choice, way) ? 1
                                        : -channel_distance(choice, choice_neighbour(choice, way));
}

Direction pathfinder_flee(const Choice *choice) {
    return choose_cheapest(choice, choice->ways, nearness_by_channel);
}
