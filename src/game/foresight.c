#include "game/foresight.h"

#include "hunter_states.h"

int hunter_foresee_route(const Game *game, Course *course, int index, RouteStep *route,
                         int capacity) {
    Game copy;
    game_copy_for_play(&copy, game, game_maze(game, course));
    Tick tick = tick_begin(&copy, course, NO_INPUTS);
    tick.hunter = &copy.hunters[index];
    Walker *walker = &tick.hunter->walker;
    if (!hunter_plays(&game->hunters[index]) || walker_is_standing(walker) ||
        !hunter_swims(game, tick.hunter))
        return 0;

    int count = 0;
    while (count < capacity) {
        walker->facing =
            (uint8_t)maze_arrival_direction(tick.maze, walker->from, (Direction)walker->way);
        walker->from = walker->to;
        Direction way = hunter_choose_way(&tick, walker->from);
        route[count++] = (RouteStep){walker->from, way};
        if (way == DIR_NONE)
            break;
        walker_depart(walker, tick.maze, way);
    }
    return count;
}
