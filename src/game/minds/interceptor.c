/* Heads for the next fork that its quarry will come to, round any bends. */
#include "game/minds.h"

Direction interceptor_hunt(const Choice *choice) {
    const Maze *maze = choice->maze;
    const Walker *crab = &choice->quarry->walker;
    NodeId node = crab->from;
    Ways onward = walker_is_standing(crab) ? 0 : way_of((Direction)crab->way);
    for (int left = game_rules(choice->game)->reach.interceptor;
         left > 0 && onward && !(onward & (onward - 1)); left--) {
        Direction way = ways_first(onward);
        Direction arrival = maze_arrival_direction(maze, node, way);
        node = maze->nodes[node].neighbour[way];
        onward = maze_open_ways(maze, node, MOVER_CRAB, choice->game->moment, arrival) &
                 ~way_of(direction_opposite(arrival));
    }
    return choose_via(choice, node);
}

/* The crab that has gathered most. */
int64_t interceptor_prefer(const Choice *choice) {
    return -choice->game->players[choice->quarry->player].pearls;
}
