/* Goes down a rill if it can, and else with the current, at the depth of its quarry. */
#include "game/minds.h"

Direction drifter_hunt(const Choice *choice) {
    for (Ways rest = choice->onward; rest; rest &= rest - 1)
        if (maze_node_kind(choice->maze, choice_neighbour(choice, ways_first(rest)))->flow)
            return ways_first(rest);
    int current = game_tide(choice->game)->current;
    Vec2 target = choice->quarry->actor.position;
    if (current)
        target.x = current > 0 ? FIXED((choice->maze->width - 1) * CELL_SIZE) : 0;
    return choose_towards(choice, target);
}
