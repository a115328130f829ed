/* What comes of a crab's conch, and of its meeting a hunter or a friend. */
#include "tick.h"

static bool share_a_tunnel(const Walker *a, const Walker *b) {
    return a->in_tunnel && b->in_tunnel && (a->from == b->from || a->from == b->to);
}

/* In one tunnel, distance is measured along it: the two may be on either side of the seam. */
static inline Vec2 offset_to(const Crab *crab, const Walker *theirs, Vec2 position) {
    const Walker *ours = &crab->walker;
    if (!share_a_tunnel(ours, theirs))
        return vec2_sub(position, crab->actor.position);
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

Fixed call_distance(const Maze *maze, const Crab *crab, const Walker *walker, Vec2 position) {
    if (share_a_tunnel(&crab->walker, walker))
        return fixed_abs(offset_to(crab, walker, position).x);
    return int_min(distance_from(maze, &crab->walker, crab->actor.position, position),
                   distance_from(maze, walker, position, crab->actor.position));
}

static bool is_in_earshot(const Game *game, const Maze *maze, const Crab *crab,
                          const Walker *walker, const Actor *actor) {
    return call_distance(maze, crab, walker, actor->position) <=
           FIXED(game_rules(game)->conch.range);
}

bool hunter_would_hear(const Game *game, const Maze *maze, const Crab *crab, const Hunter *hunter) {
    return hunter_is(hunter, HEARS) && !hunter_species(hunter)->is_deaf &&
           is_in_earshot(game, maze, crab, &hunter->walker, &hunter->actor);
}

void conch_sound(Tick *tick) {
    Game *game = tick->game;
    for (Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count; hunter++)
        if (hunter_would_hear(game, tick->maze, tick->crab, hunter))
            hunter_put_in_state(tick, hunter, HUNTER_DAZED);
    for (Crab *rival = game->crabs; rival < game->crabs + game->crab_count; rival++)
        if (rival->team != tick->crab->team && crab_state(rival) == CRAB_UP &&
            is_in_earshot(game, tick->maze, tick->crab, &rival->walker, &rival->actor))
            crab_put_in_state(tick, rival, CRAB_REELING);
}

static inline bool meets(const Tick *tick, const Crab *crab, const Walker *walker,
                         const Actor *actor) {
    if (!collider_touches(&crab->actor.collider, &actor->collider,
                          offset_to(crab, walker, actor->position)))
        return false;
    return share_a_tunnel(&crab->walker, walker) ||
           !(is_under_rock(tick, &crab->walker) || is_under_rock(tick, walker));
}

/* The heavier the hunter, and the lighter the crab, the more it is thrown back. */
static void recoil(const Tick *tick, const Hunter *hunter) {
    Crab *crab = tick->crab;
    Fixed push = fixed_mul(PER_SECOND(tick->rules->forces.recoil), hunter->actor.body.mass);
    rigid_body_apply_force(&crab->actor.body,
                           direction_vector((Direction)crab->walker.facing, -push));
}

static void bump(Tick *tick, Hunter *hunter) {
    const Scoring *scoring = &tick->rules->scoring;
    int *deeds = tick->board->deeds;
    Player *team = tick_team(tick);
    int points = scoring->stranded_bump;
    if (hunter_state(hunter) == HUNTER_STRANDED) {
        deeds[DEED_BEACHINGS]++;
    } else {
        team->chain++;
        deeds[DEED_BEST_CHAIN] = int_max(deeds[DEED_BEST_CHAIN], team->chain);
        points = scoring->bump * int_min(team->chain, scoring->longest_chain);
    }
    deeds[DEED_BUMPS]++;
    tick_player(tick)->bumps++;
    points = score_prize(tick, points);
    tick_report(tick, GAME_BUMP, tick->crab, hunter)->points = points;
    recoil(tick, hunter);
    hunter_put_in_state(tick, hunter, HUNTER_SWEPT);
}

static void meet(Tick *tick, Hunter *hunter) {
    Game *game = tick->game;
    Crab *crab = tick->crab;
    if (crab_state(crab) == CRAB_DUG && hunter_is_dangerous(hunter) && !crab->has_dodged) {
        crab->has_dodged = true;
        tick->board->deeds[DEED_DODGES]++;
    }
    if (crab_state(crab) == CRAB_DUG || crab_state(crab) == CRAB_DOWN)
        return;
    bool is_safe = game->play_ticks < crab->safe_until;
    if (hunter_is_dangerous(hunter) && game->options.auto_conch && tick_player(tick)->conches &&
        !is_safe && crab_state(crab) == CRAB_UP && !hunter_species(hunter)->is_deaf)
        crab_blow(tick);
    if (hunter_can_be_bumped(hunter))
        bump(tick, hunter);
    else if (hunter_is_dangerous(hunter) && !is_safe)
        mode_catch(tick, hunter);
}

void crab_dig_out_friends(Tick *tick) {
    Game *game = tick->game;
    for (Crab *friend = game->crabs; friend < game->crabs + game->crab_count; friend ++) {
        if (crab_state(friend) != CRAB_DOWN ||
            friend->actor.fsm.ticks < (uint32_t)tick->rules->wild.least_down_ticks ||
            crab_state(tick->crab) != CRAB_UP ||
            !meets(tick, tick->crab, &friend->walker, &friend->actor))
            continue;
        tick_player(tick)->rescues++;
        crab_put_in_state(tick, friend, CRAB_UP);
        tick_report(tick, GAME_RESCUE, friend, NULL);
    }
}

SELDOM static void meet_if_touching(Tick *tick, Hunter *hunter) {
    if (hunter_is(hunter, CATCHES | IS_BUMPED) &&
        meets(tick, tick->crab, &hunter->walker, &hunter->actor))
        meet(tick, hunter);
}

/* A square round the crab, outside which it can meet nobody. */
typedef struct {
    Vec2 corner;
    uint32_t side;
} Vicinity;

static inline void meet_if_near(Tick *tick, Hunter *hunter, const void *context) {
    const Vicinity *near = context;
    if ((uint32_t)(hunter->actor.position.x - near->corner.x) <= near->side &&
        (uint32_t)(hunter->actor.position.y - near->corner.y) <= near->side)
        meet_if_touching(tick, hunter);
}

void crab_meet_hunters(Tick *tick) {
    const Crab *crab = tick->crab;
    Fixed reach = tick->rules->reach.widest;
    /* Through a tunnel, one on the far side of the pool may be next to it. */
    Vicinity near = {vec2_sub(crab->actor.position, (Vec2){reach, reach}),
                     crab->walker.in_tunnel ? UINT32_MAX : 2 * (uint32_t)reach};
    for_each_slot(tick, meet_if_near, &near);
}
