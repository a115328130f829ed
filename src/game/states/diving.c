/* A bird coming down where its quarry will be if it holds its course. Its shadow shows the spot. */
#include "../hunter_states.h"

void diving_start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    const Maze *maze = tick->maze;
    const Crab *quarry = hunter_pick_quarry(tick, hunter->walker.from);
    int ticks = tick->rules->wild.dive_ticks;
    Cell mark = maze->nodes[hunter->walker.from].cell;
    if (!hunter_can_land(tick, mark))
        mark = maze->nodes[maze->hunters[hunter->place].haunt].cell;
    if (!crab_is_hidden(tick->game, quarry)) {
        Cell cell = maze_cell_of(maze, walker_cell(&quarry->walker, &quarry->actor, maze));
        int cells = (quarry->pace * ticks + FIXED(CELL_SIZE / 2)) / FIXED(CELL_SIZE);
        mark = hunter_mark_along(tick, cell, (Direction)quarry->walker.way, cells, mark);
    }
    hunter_set_mark(tick, mark, ticks);
}
