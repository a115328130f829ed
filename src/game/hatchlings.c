/* Hatchlings wait at their nests, follow the crab that touches them, and are safe once it reaches
 * the sea. A hunter that touches one scares it home, with all behind it. */
#include "tick.h"

static void send_to_nest(const Tick *tick, int index) {
    tick->game->brood.hatchlings[index] = (Actor){
        .position = cell_centre(tick->maze->nests[index]),
        .state = ACTOR_ACTIVE,
        .body.mass = FIXED_ONE,
        .collider = collider_circle(tick->rules->reach.body / 2),
        .look = ANIMATION_LOOK(ORDER_HUNTER, SPRITE_HATCHLING, HATCHLING_SIZE, 4, 6, false),
    };
}

void brood_reset(Tick *tick) {
    if (tick->maze->nest_count == 0 && tick->game->brood.steps == 0)
        return;
    tick->game->brood = (Brood){.steps = tick->maze->nest_count ? TRAIL_LENGTH : 0};
    for (int index = 0; index < tick->maze->nest_count; index++)
        if (!(tick->board->saved >> index & 1))
            send_to_nest(tick, index);
}

static bool is_in_line(const Brood *brood, int index) {
    for (int place = 0; place < brood->line_length; place++)
        if (brood->line[place] == index)
            return true;
    return false;
}

static void report(Tick *tick, GameEvents kind, const Hunter *hunter, const Actor *hatchling,
                   int points) {
    GameEvent *event = tick_report(tick, kind, tick->crab, hunter);
    event->position = hatchling->position;
    event->points = points;
}

/* The line goes to whichever crab adds to it. */
static void gather(Tick *tick, Crab *crab) {
    Brood *brood = &tick->game->brood;
    for (int index = 0; index < tick->maze->nest_count; index++) {
        if (!actor_touches(&crab->actor, &brood->hatchlings[index]) || is_in_line(brood, index))
            continue;
        int leader = (int)(crab - tick->game->crabs);
        for (int step = 0; step < TRAIL_LENGTH && (!brood->line_length || leader != brood->leader);
             step++)
            brood->trail[step] = crab->actor.position;
        brood->leader = leader;
        brood->line[brood->line_length++] = (uint8_t)index;
        tick->crab = crab;
        report(tick, GAME_HATCHLING, NULL, &brood->hatchlings[index], 0);
    }
}

static void follow(const WildRules *wild, Actor *hatchling, Vec2 goal) {
    Vec2 offset = vec2_sub(goal, hatchling->position);
    Fixed distance = fixed_abs(offset.x) + fixed_abs(offset.y);
    if (distance > wild->hatchling_lost) {
        hatchling->position = goal;
        offset = (Vec2){0, 0};
    }
    hatchling->body.velocity =
        (Vec2){int_clamp(offset.x / 3, -wild->hatchling_pace, wild->hatchling_pace),
               int_clamp(offset.y / 3, -wild->hatchling_pace, wild->hatchling_pace)};
    if (distance > FIXED_ONE && fixed_abs(offset.x) > fixed_abs(offset.y))
        hatchling->rotation = offset.x > 0 ? 0 : ANGLE_HALF;
    else if (distance > FIXED_ONE)
        hatchling->rotation = offset.y > 0 ? ANGLE_QUARTER : 3 * ANGLE_QUARTER;
    actor_move(hatchling);
}

static void lead(const WildRules *wild, Brood *brood, const Crab *leader) {
    Vec2 moved = vec2_sub(leader->actor.position, brood->trail[brood->steps % TRAIL_LENGTH]);
    if (fixed_abs(moved.x) + fixed_abs(moved.y) >= FIXED(TRAIL_STEP))
        brood->trail[++brood->steps % TRAIL_LENGTH] = leader->actor.position;
    for (int place = 0; place < brood->line_length; place++)
        follow(
            wild, &brood->hatchlings[brood->line[place]],
            brood->trail[(brood->steps - (uint32_t)(wild->line_gap * (place + 1))) % TRAIL_LENGTH]);
}

static void save_line(Tick *tick) {
    Brood *brood = &tick->game->brood;
    for (int place = 0; place < brood->line_length; place++) {
        Actor *hatchling = &brood->hatchlings[brood->line[place]];
        tick->board->saved |= (uint8_t)(1 << brood->line[place]);
        tick->board->deeds[DEED_HATCHLINGS_SAVED]++;
        report(tick, GAME_HATCHLING_SAFE, NULL, hatchling,
               score_prize(tick, tick->rules->scoring.hatchling));
        hatchling->state = ACTOR_FREE;
    }
    brood->line_length = 0;
}

static void scare_from(Tick *tick, int first, const Hunter *hunter) {
    Brood *brood = &tick->game->brood;
    for (; brood->line_length > first; brood->line_length--) {
        int index = brood->line[brood->line_length - 1];
        tick->board->deeds[DEED_HATCHLINGS_SCARED]++;
        report(tick, GAME_HATCHLING_SCARED, hunter, &brood->hatchlings[index], 0);
        send_to_nest(tick, index);
    }
}

static void meet_hunters(Tick *tick) {
    Game *game = tick->game;
    const Brood *brood = &game->brood;
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        for (int place = 0; place < brood->line_length && hunter_is_dangerous(hunter); place++)
            if (actor_touches(&hunter->actor, &brood->hatchlings[brood->line[place]]))
                scare_from(tick, place, hunter);
}

SELDOM void brood_update(Tick *tick) {
    Game *game = tick->game;
    Brood *brood = &game->brood;
    for (int place = 0; place < game->crab_count; place++)
        if (crab_state(crab_in_order(game, place)) == CRAB_UP)
            gather(tick, crab_in_order(game, place));
    if (brood->line_length == 0)
        return;
    Crab *leader = tick->crab = &game->crabs[brood->leader];
    lead(&tick->rules->wild, brood, leader);
    if (maze_kind_at(tick->maze, cell_at(leader->actor.position)) == &CELL_KINDS[CELL_SEA])
        save_line(tick);
    else if (crab_state(leader) == CRAB_DOWN)
        scare_from(tick, 0, NULL);
    else if (crab_state(leader) != CRAB_DUG && !game->options.invincible)
        meet_hunters(tick); /* they dig in with their leader */
}
