/* How a hunter moves on the graph, whatever its state. */
#include "helm.h"
#include "hunter_states.h"

#include "core/bug.h"

enum { STROKE_TICKS = 28 };

/* A state's look sets its size for meetings too, so that none outlasts its state. */
void hunter_dress(Tick *tick, HunterPose pose) {
    static const uint8_t FRAMES[HUNTER_POSES] = {4, 2, 1, 2};
    Actor *actor = &tick->hunter->actor;
    bool is_giant = hunter_species(tick->hunter)->is_giant;
    actor->look = (DrawComponent)ANIMATION_LOOK(ORDER_HUNTER, hunter_sprite(actor->kind, pose),
                                                is_giant ? 2 * CREATURE_SIZE : CREATURE_SIZE,
                                                FRAMES[pose], STROKE_TICKS / FRAMES[pose], false);
    actor->collider =
        collider_circle(is_giant ? tick->rules->reach.giant : tick->rules->reach.body);
}

const Crab *hunter_pick_quarry(const Tick *tick, NodeId node) {
    Game *game = tick->game;
    Hunter *hunter = tick->hunter;
    Preference *prefer = hunter_is(hunter, IS_BUMPED) ? prefer_nearest : MINDS[hunter->mind].prefer;
    Choice choice = {.game = game, .maze = tick->maze, .hunter = hunter, .node = node};
    const Crab *best = game->crabs;
    int64_t least = INT64_MAX;
    for (int place = 0; place < game->crab_count; place++) {
        choice.quarry = crab_in_order(game, place);
        int64_t cost =
            prefer(&choice) + (crab_is_hidden(game, choice.quarry) ? 2 * LAST_RESORT : 0);
        if (cost < least) {
            least = cost;
            best = choice.quarry;
        }
    }
    return best;
}

static Direction ask_chooser(Tick *tick, NodeId node, Ways ways) {
    Game *game = tick->game;
    Hunter *hunter = tick->hunter;
    Ways onward = ways & ~way_of(direction_opposite((Direction)hunter->walker.facing));
    Choice choice = {.game = game,
                     .maze = tick->maze,
                     .distances = &tick->course->distances,
                     .hunter = hunter,
                     .quarry = game->crab_count > 1 ? hunter_pick_quarry(tick, node) : game->crabs,
                     .node = node,
                     .ways = ways,
                     .onward = onward ? onward : ways};
    Direction way = hunter_chooser(hunter_state(hunter))(&choice);
    bool waits = way == DIR_NONE && hunter_is(hunter, FLOATS);
    if (!waits && !((unsigned)way < DIR_COUNT && ways & way_of(way)))
        bug("a %s hunter with the mind `%s` chose a way that is not one of the choice's `ways`",
            hunter_state_name(hunter_state(hunter)), mind_name(hunter->mind));
    return way;
}

Direction hunter_choose_way(void *context, NodeId node) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    const PathNode *here = &tick->maze->nodes[node];
    Ways ways = maze_open_ways(tick->maze, node, hunter_mover(hunter), tick->game->moment,
                               (Direction)hunter->walker.facing);
    if (!hunter_is(hunter, FLOATS)) {
        hunter->has_target = hunter->has_lost_track = false;
        if (here->in_den)
            return ways & way_of((Direction)here->way_out) ? (Direction)here->way_out : DIR_NONE;
        if (hunter->seat != NOBODY)
            return helm_choose(&hunter->helm, &hunter->walker, ways);
    }
    return ways ? ask_chooser(tick, node, ways) : DIR_NONE;
}

static inline FSMStatus time_status(const Hunter *hunter) {
    return hunter->actor.fsm.ticks < hunter->state_ticks ? FSM_RUNNING : FSM_FINISHED;
}

FSMStatus hunter_wait(void *context) {
    return time_status(((Tick *)context)->hunter);
}

SELDOM static FSMStatus pass_node(Tick *tick, Hunter *hunter, Fixed speed) {
    static const Angle HEADINGS[] = {3 * ANGLE_QUARTER, ANGLE_HALF, ANGLE_QUARTER, 0, 0};
    Direction faced = (Direction)hunter->walker.facing;
    walker_pass_node(&hunter->walker, &hunter->actor, tick->maze, speed, hunter_choose_way, tick);
    hunter->actor.rotation = HEADINGS[hunter->walker.facing];
    if (hunter->seat != NOBODY)
        helm_after_turn(&hunter->helm, &hunter->walker, faced);
    HunterState state = hunter_state(hunter);
    hunter_consider(tick);
    return hunter_state(hunter) == state ? hunter_wait(tick) : FSM_RUNNING;
}

static inline FSMStatus swim_at(Tick *tick, Hunter *hunter, Fixed speed) {
    if (!walker_go_straight(&hunter->walker, &hunter->actor, speed))
        return pass_node(tick, hunter, speed);
    return time_status(hunter);
}

SELDOM static FSMStatus swim_with_forces(Tick *tick, Hunter *hunter, Fixed speed) {
    const Species *species = hunter_species(hunter);
    if (!hunter_is(hunter, FLOATS))
        speed = water_carry(tick, &hunter->actor, (Direction)hunter->walker.facing, species->mover,
                            speed, species->haste);
    return swim_at(tick, hunter, speed);
}

FSMStatus hunter_swim(void *context) {
    Tick *tick = context;
    Hunter *hunter = tick->hunter;
    Fixed speed = tick->game->hunter_speeds[hunter_state(hunter)][hunter->walker.facing];
    return tick->game->has_forces ? swim_with_forces(tick, hunter, speed)
                                  : swim_at(tick, hunter, speed);
}

int no_pace(const Paces *paces, const WildRules *wild, int level) {
    (void)paces;
    (void)wild;
    (void)level;
    return 0;
}

Direction no_way(const Choice *choice) {
    (void)choice;
    return DIR_NONE;
}
