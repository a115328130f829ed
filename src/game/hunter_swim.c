/* How a hunter moves, whatever its state. */
#include "hunter_states.h"

enum { STROKE_TICKS = 28 };

void hunter_dress(Tick *tick, Sprite first, uint8_t frame_count) {
    Actor *actor = &tick->hunter->actor;
    actor->look =
        (DrawComponent)ANIMATION_LOOK(ORDER_HUNTER, (uint8_t)(first + actor->kind), CREATURE_SIZE,
                                      frame_count, (uint8_t)(STROKE_TICKS / frame_count), false);
}

Direction hunter_choose_way(void *context, NodeId node) {
    static Chooser *const CHOOSERS[HUNTER_STATE_COUNT] = {[HUNTER_ROAMING] = roaming_choose,
                                                          [HUNTER_HUNTING] = hunting_choose,
                                                          [HUNTER_DAZED] = dazed_choose};
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    const PathNode *here = &tick->maze->nodes[node];
    if (hunter_state(hunter) == HUNTER_SWEPT)
        return (Direction)here->way_home[hunter->actor.kind];
    hunter->has_target = false;
    if (!here->crab_ways)
        return (Direction)here->way_out;

    Ways onward = here->crab_ways & ~way_of(direction_opposite((Direction)hunter->walker.facing));
    Choice choice = {.game = tick->game,
                     .maze = tick->maze,
                     .distances = &tick->course->distances,
                     .hunter = hunter,
                     .node = node,
                     .ways = here->crab_ways,
                     .onward = onward ? onward : here->crab_ways};
    return CHOOSERS[hunter_state(hunter)](&choice);
}

FSMStatus hunter_swim(void *context) {
    static const Angle HEADINGS[] = {3 * ANGLE_QUARTER, ANGLE_HALF, ANGLE_QUARTER, 0, 0};
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    Fixed speed = tick->game->hunter_speeds[hunter_state(hunter)][hunter->walker.facing];
    if (walker_advance(&hunter->walker, &hunter->actor, tick->maze, speed, hunter_choose_way, tick))
        hunter->actor.rotation = HEADINGS[hunter->walker.facing];
    return hunter_time_status(hunter);
}
