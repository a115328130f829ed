/* How a hunter moves off the graph, and comes down on it again. */
#include "hunter_states.h"

bool hunter_can_land(const Tick *tick, Cell cell) {
    const Maze *maze = tick->maze;
    return maze_is_open(maze, cell) && !maze->cells[maze_index(maze, cell)].in_den &&
           !cell_kind_is_shut(maze_kind_at(maze, cell), hunter_species(tick->hunter)->mover,
                              UINT8_MAX);
}

Cell hunter_mark_along(const Tick *tick, Cell cell, Direction way, int count, Cell otherwise) {
    const Maze *maze = tick->maze;
    Cell mark = hunter_can_land(tick, cell) ? cell : otherwise;
    for (; count > 0 && maze->cells[maze_index(maze, cell)].joins & way_of(way); count--) {
        if (!(maze_open_cell_ways(maze, maze_index(maze, cell), MOVER_CRAB, tick->game->moment) &
              way_of(way)))
            break;
        cell = cell_next(cell, way);
        mark = hunter_can_land(tick, cell) ? cell : mark;
    }
    return mark;
}

void hunter_set_mark(Tick *tick, Cell cell, int ticks) {
    Hunter *hunter = tick->hunter;
    hunter->target = cell_centre(cell);
    hunter->has_target = true;
    hunter->state_ticks = (uint32_t)ticks;
    hunter->actor.look.order = ORDER_ALOFT;
}

void hunter_fly(Hunter *hunter, Vec2 velocity) {
    Actor *actor = &hunter->actor;
    if (fixed_abs(velocity.x) > fixed_abs(velocity.y))
        actor->rotation = velocity.x > 0 ? 0 : ANGLE_HALF;
    else if (velocity.y)
        actor->rotation = velocity.y > 0 ? ANGLE_QUARTER : 3 * ANGLE_QUARTER;
    actor->body.velocity = velocity;
    actor_move(actor);
}

FSMStatus hunter_fly_to_mark(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    int ticks_left = (int)(hunter->state_ticks - hunter->actor.fsm.ticks);
    if (ticks_left > 0) {
        Vec2 rest = vec2_sub(hunter->target, hunter->actor.position);
        hunter_fly(hunter, (Vec2){rest.x / ticks_left, rest.y / ticks_left});
        return FSM_RUNNING;
    }
    walker_place_in_cell(&hunter->walker, &hunter->actor, tick->maze, cell_at(hunter->target));
    hunter_halt(hunter);
    if (hunter->seat == NOBODY)
        hunter->ability_from = tick->game->play_ticks + (uint32_t)tick->rules->wild.flight_wait;
    tick_report(tick, GAME_STRIKE, NULL, hunter);
    return FSM_FINISHED;
}
