/* The hunters' machine, and what happens to them from outside it: conches and meetings. */
#include "hunter_states.h"

enum { BUMP_POINTS = 150 };

static bool hunts_now(const void *context) {
    const Game *game = ((const Tick *)context)->game;
    return game_rules(game)->hunts_now(game);
}

static const FSMState *const STATES[HUNTER_STATE_COUNT] = {
    [HUNTER_RESTING] = &RESTING_STATE, [HUNTER_ROAMING] = &ROAMING_STATE,
    [HUNTER_HUNTING] = &HUNTING_STATE, [HUNTER_DAZED] = &DAZED_STATE,
    [HUNTER_SWEPT] = &SWEPT_STATE,
};

static const FSMTransition TRANSITIONS[] = {
    {HUNTER_RESTING, hunts_now, HUNTER_HUNTING}, {HUNTER_RESTING, NULL, HUNTER_ROAMING},
    {HUNTER_ROAMING, NULL, HUNTER_HUNTING},      {HUNTER_HUNTING, NULL, HUNTER_ROAMING},
    {HUNTER_DAZED, hunts_now, HUNTER_HUNTING},   {HUNTER_DAZED, NULL, HUNTER_ROAMING},
    {HUNTER_SWEPT, NULL, HUNTER_RESTING},
};

static const FSMachine MACHINE = {STATES, COUNT_OF(STATES), TRANSITIONS, COUNT_OF(TRANSITIONS)};

const char *hunter_state_name(HunterState state) {
    return STATES[state]->name;
}

const char *hunter_name(int index) {
    static const char *const NAMES[HUNTER_COUNT] = {"sliver", "gale", "burr", "quill"};
    return NAMES[index];
}

static int mind_for(const Tick *tick, int index) {
    int chosen = tick->game->options.minds[index];
    int in_maze = tick->maze->hunters[index].mind;
    return chosen != MIND_DEFAULT ? chosen : in_maze != MIND_DEFAULT ? in_maze : index;
}

void hunters_reset(Tick *tick) {
    for (int index = 0; index < HUNTER_COUNT; index++) {
        Hunter *hunter = tick->hunter = &tick->game->hunters[index];
        *hunter = (Hunter){.mind = (uint8_t)mind_for(tick, index), .memory = NO_NODE};
        NodeId start = tick->maze->hunters[index].start;
        if (start == NO_NODE || !MINDS[hunter->mind].hunt)
            continue;
        hunter->actor = (Actor){.state = ACTOR_ACTIVE,
                                .kind = (uint8_t)index,
                                .body.mass = FIXED_ONE,
                                .collider = collider_circle(MEETING_DISTANCE / 2)};
        hunter->walker.from = start;
        fsm_start(&hunter->actor.fsm, &MACHINE, HUNTER_RESTING, tick);
        hunter->state_ticks = (uint32_t)game_rules(tick->game)->wake_ticks[index];
    }
}

void hunters_update(Tick *tick) {
    Hunter *hunters = tick->game->hunters;
#pragma GCC unroll 4
    for (int i = 0; i < HUNTER_COUNT; i++) {
        tick->hunter = &hunters[i];
        fsm_update(&hunters[i].actor.fsm, &MACHINE, tick);
    }
}

static void put_in_state(Tick *tick, Hunter *hunter, HunterState state) {
    tick->hunter = hunter;
    fsm_request(&hunter->actor.fsm, &MACHINE, (int)state, tick);
}

static bool share_a_tunnel(const Walker *a, const Walker *b) {
    return a->in_tunnel && b->in_tunnel && (a->from == b->from || a->from == b->to);
}

/* In one tunnel, distance is measured along it: the two may be on either side of the seam. */
static inline Vec2 offset_to(const Crab *crab, const Hunter *hunter) {
    const Walker *ours = &crab->walker;
    const Walker *theirs = &hunter->walker;
    if (!share_a_tunnel(ours, theirs))
        return vec2_sub(hunter->actor.position, crab->actor.position);
    Fixed along = theirs->from == ours->from ? theirs->along : theirs->length - theirs->along;
    return (Vec2){along - ours->along, 0};
}

/* From a walker at `here` to a point. One that is in a tunnel goes by the better mouth. */
static Fixed distance_from(const Maze *maze, const Walker *walker, Vec2 here, Vec2 point) {
    if (!walker->in_tunnel)
        return vec2_length(vec2_sub(point, here));
    Fixed from_behind = vec2_length(vec2_sub(point, maze->nodes[walker->from].position));
    Fixed from_ahead = vec2_length(vec2_sub(point, maze->nodes[walker->to].position));
    return int_min(walker->along + from_behind, walker->length - walker->along + from_ahead);
}

Fixed hunter_distance_to_crab(const Tick *tick, const Hunter *hunter) {
    const Crab *crab = &tick->game->crab;
    if (share_a_tunnel(&crab->walker, &hunter->walker))
        return fixed_abs(offset_to(crab, hunter).x);
    Vec2 ours = crab->actor.position;
    Vec2 theirs = hunter->actor.position;
    return int_min(distance_from(tick->maze, &crab->walker, ours, theirs),
                   distance_from(tick->maze, &hunter->walker, theirs, ours));
}

static bool is_awake(const Hunter *hunter) {
    return hunter_is_dangerous(hunter) || hunter_state(hunter) == HUNTER_DAZED;
}

void hunters_hear_conch(Tick *tick) {
    Hunter *hunters = tick->game->hunters;
    for (Hunter *hunter = hunters; hunter < hunters + HUNTER_COUNT; hunter++)
        if (is_awake(hunter) && hunter_distance_to_crab(tick, hunter) <= FIXED(CONCH_RANGE))
            put_in_state(tick, hunter, HUNTER_DAZED);
}

static inline bool meets(const Crab *crab, const Hunter *hunter) {
    if (!collider_touches(&crab->actor.collider, &hunter->actor.collider, offset_to(crab, hunter)))
        return false;
    return share_a_tunnel(&crab->walker, &hunter->walker) ||
           !(is_under_rock(&crab->walker) || is_under_rock(&hunter->walker));
}

static void meet(Tick *tick, Hunter *hunter) {
    Game *game = tick->game;
    if (hunter_is_dangerous(hunter) && game->options.auto_conch && tick->player->conches)
        crab_blow(tick);
    if (hunter_state(hunter) == HUNTER_DAZED) {
        game->bumps = int_min(game->bumps + 1, HUNTER_COUNT);
        score_add_shown(tick, BUMP_POINTS * game->bumps, hunter->actor.position);
        put_in_state(tick, hunter, HUNTER_SWEPT);
        tick->events |= GAME_BUMP;
    } else if (hunter_is_dangerous(hunter) && !game->options.invincible) {
        tick->caught = true;
    }
}

void hunters_meet_crab(Tick *tick) {
    Game *game = tick->game;
#pragma GCC unroll 4
    for (int i = 0; i < HUNTER_COUNT; i++)
        if (is_awake(&game->hunters[i]) && meets(&game->crab, &game->hunters[i]))
            meet(tick, &game->hunters[i]);
}
