/* An ability: over the rock to the next channel, or else a short way along this one. */
#include "../hunter_states.h"

static Cell find_landing(const Tick *tick, Cell from, Direction way) {
    int reach = tick->rules->wild.leap_cells;
    bool is_over_rock = false;
    Cell cell = from;
    for (int step = 0; step < reach; step++) {
        cell = cell_next(cell, way);
        if (is_over_rock && hunter_can_land(tick, cell))
            return cell;
        is_over_rock |= !hunter_can_land(tick, cell);
    }
    return hunter_mark_along(tick, from, way, reach - 1, from);
}

static Cell cell_of(const Tick *tick) {
    const Hunter *hunter = tick->hunter;
    return maze_cell_of(tick->maze, walker_cell(&hunter->walker, &hunter->actor, tick->maze));
}

bool leaping_begins(const Tick *tick) {
    return hunter_calls_on(tick, ABILITY_LEAP) && hunter_can_land(tick, cell_of(tick));
}

void leaping_start(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    uint8_t way = hunter->helm.wish != DIR_NONE ? hunter->helm.wish : hunter->walker.facing;
    hunter_spend_ability(tick, 0);
    hunter_set_mark(tick, find_landing(tick, cell_of(tick), (Direction)way),
                    tick->rules->wild.leap_ticks);
    hunter->actor.look.sprite.size = CREATURE_SIZE * 4 / 3;
}
