/* A crab that is up and about: it scuttles, blows and digs in. */
#include "helm.h"

void crab_dress(Crab *crab, CrabPose pose) {
    static const DrawComponent LOOKS[CRAB_POSES] = {
        [CRAB_SCUTTLING] = ANIMATION_LOOK(ORDER_CRAB, 0, CREATURE_SIZE, 6, 3, false),
        [CRAB_BLOWING] = ANIMATION_LOOK(ORDER_CRAB, 0, CREATURE_SIZE, 2, 8, false),
        [CRAB_BURROWING] = ANIMATION_LOOK(ORDER_CRAB, 0, CREATURE_SIZE, 8, 10, true),
        [CRAB_CHEERING] = ANIMATION_LOOK(ORDER_CRAB, 0, CREATURE_SIZE, 2, 15, false),
        [CRAB_DIGGING] = ANIMATION_LOOK(ORDER_ITEM, 0, CREATURE_SIZE, 4, 3, true),
        [CRAB_WAVING] = ANIMATION_LOOK(ORDER_ITEM, 0, CREATURE_SIZE, 2, 15, false),
    };
    crab->actor.look = LOOKS[pose];
    crab->actor.look.sprite.id = crab_sprite(crab->actor.kind, pose);
}

static bool is_blowing(const Game *game, const Crab *crab) {
    return game->play_ticks < crab->blowing_until;
}

SELDOM void crab_dress_for_walking(const Game *game, Crab *crab) {
    crab_dress(crab, is_blowing(game, crab) ? CRAB_BLOWING : CRAB_SCUTTLING);
    if (!is_blowing(game, crab) && walker_is_standing(&crab->walker))
        crab->actor.look.kind = LOOK_SPRITE;
}

void crab_reset(Tick *tick) {
    Crab *crab = tick->crab;
    crab->actor = (Actor){.state = ACTOR_ACTIVE,
                          .kind = crab->player,
                          .body.mass = FIXED_ONE,
                          .collider = collider_circle(tick->rules->reach.body)};
    crab->helm = HELM_AT_REST;
    walker_place(&crab->walker, &crab->actor, tick->maze, tick->maze->crab_start);
    crab_start_machine(tick);
}

SELDOM void crab_blow(Tick *tick) {
    Crab *crab = tick->crab;
    if (tick_player(tick)->conches == 0) {
        tick_report(tick, GAME_NO_CONCH, crab, NULL);
        return;
    }
    tick_player(tick)->conches--;
    tick_team(tick)->chain = 0;
    tick->board->deeds[DEED_BLOWS]++;
    crab->blowing_until = tick->game->play_ticks + (uint32_t)tick->rules->conch.blow_ticks;
    crab_dress_for_walking(tick->game, crab);
    tick_report(tick, GAME_CONCH_BLOWN, crab, NULL);
    conch_sound(tick);
}

SELDOM bool crab_can_dig(const Game *game, const Maze *maze, const Crab *crab) {
    return game_rules(game)->wild.dig_ticks && crab_state(crab) == CRAB_UP &&
           game->play_ticks >= crab->dig_wait_until && !crab->walker.in_tunnel &&
           !maze_kind_at(maze, cell_at(crab->actor.position))->is_firm;
}

static Direction choose_way(void *context, NodeId node) {
    const Tick *tick = context;
    const Crab *crab = tick->crab;
    return helm_choose(&crab->helm, &crab->walker,
                       maze_open_ways(tick->maze, node, MOVER_CRAB, tick->game->moment,
                                      (Direction)crab->walker.facing));
}

static Fixed pace_in_water(const Tick *tick, Crab *crab, Fixed pace) {
    const Game *game = tick->game;
    const WildRules *wild = &tick->rules->wild;
    if (tick->maze->has_terrain && maze_kind_at(tick->maze, cell_at(crab->actor.position))->hides)
        crab->hidden_until = game->play_ticks + (uint32_t)wild->scent_ticks;
    crab->actor.body.mass =
        FIXED_ONE + FIXED_ONE / 100 * tick->rules->forces.conch_mass * tick_player(tick)->conches;
    return water_carry(tick, &crab->actor, (Direction)crab->walker.facing, MOVER_CRAB, pace,
                       game->play_ticks < crab->inked_until ? wild->ink_haste : 0);
}

SELDOM static void pass_node(Tick *tick, Crab *crab) {
    Direction faced = (Direction)crab->walker.facing;
    walker_pass_node(&crab->walker, &crab->actor, tick->maze, crab->pace, choose_way, tick);
    crab_dress_for_walking(tick->game, crab);
    helm_after_turn(&crab->helm, &crab->walker, faced);
}

static void scuttle(Tick *tick, Crab *crab) {
    const Game *game = tick->game;
    Walker *walker = &crab->walker;
    helm_steer(&crab->helm, walker, tick, MOVER_CRAB);
    crab->pace = game->crab_speeds[walker->facing];
    if (game->has_forces)
        crab->pace = pace_in_water(tick, crab, crab->pace);
    if (walker_is_standing(walker) && !tick->maze->has_terrain)
        crab->actor.body.velocity = (Vec2){0, 0}; /* what stopped it will never open */
    else if (!walker_go_straight(walker, &crab->actor, crab->pace))
        pass_node(tick, crab);
    if (game->play_ticks == crab->blowing_until)
        crab_dress_for_walking(game, crab);
}

void crab_update(Tick *tick) {
    Crab *crab = tick->crab;
    const Input *input = &tick->inputs[crab->seat];
    helm_listen(&crab->helm, input->steer, tick->rules);
    if (crab_state(crab) != CRAB_UP)
        crab_run_machine(tick);
    else if (input->dig && !crab->dig_is_held && crab_can_dig(tick->game, tick->maze, crab))
        crab_put_in_state(tick, crab, CRAB_DUG);
    crab->dig_is_held = input->dig;
    if (crab_state(crab) != CRAB_UP)
        return;
    scuttle(tick, crab);
    items_take(tick);
    if (input->blow && !is_blowing(tick->game, crab))
        crab_blow(tick);
}
