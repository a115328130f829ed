#include "invariants.h"

#include "game/foresight.h"
#include "game/minds.h"

static bool same_place(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* Worked out from the cells alone, not from the walker's sums. */
static bool is_in_channel(const Maze *maze, const Actor *actor, const Walker *walker) {
    Cell cell = cell_at(actor->position);
    Vec2 off_centre = vec2_sub(actor->position, cell_centre(cell));
    if (off_centre.x && off_centre.y)
        return false;
    if (maze_is_open(maze, cell))
        return true;
    const NodeId ends[] = {walker->from, walker_is_standing(walker) ? walker->from : walker->to};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const PathNode *mouth = &maze->nodes[ends[i]];
        Vec2 out = vec2_sub(actor->position, cell_centre(mouth->cell));
        Fixed depth = fixed_abs(out.x + out.y);
        if (depth <= FIXED(TUNNEL_DEPTH) &&
            same_place(out, direction_vector((Direction)mouth->tunnel, depth)))
            return true;
    }
    return false;
}

static int count_pearls(const Game *game, const Maze *maze) {
    int pearls = 0;
    for (int index = 0; index < maze->width * maze->height; index++)
        pearls += game_item(game, maze, index) == ITEM_PEARL;
    return pearls;
}

/* From the kinds of the cells at an edge's ends, not from the ways that the game works out. */
static const char *check_way(const Game *game, const Maze *maze, const Walker *before,
                             const Walker *after, Mover mover) {
    if (walker_is_standing(after))
        return NULL;
    const CellKind *from = maze_node_kind(maze, after->from), *to = maze_node_kind(maze, after->to);
    if ((from->flow | to->flow) & way_of(direction_opposite((Direction)after->way)))
        return "somebody went against a rill";
    bool has_set_off = before->to != after->to || before->from != after->from;
    if (has_set_off && to != from && to->shut & game->moment && to->stops & MOVER_BIT(mover))
        return "somebody set off through a shut way";
    return NULL;
}

static bool must_move(const Game *game, const Maze *maze, const Hunter *hunter) {
    return hunter->seat == NOBODY && hunter_swims(game, hunter) &&
           !maze->nodes[hunter->walker.from].is_gated;
}

static const char *check_hunter(const Game *game, const Maze *maze, const Hunter *before,
                                const Hunter *after) {
    if (hunter_is(after, IS_ALOFT))
        return after->actor.fsm.ticks > 5 * TICKS_PER_SECOND ? "a hunter did not land" : NULL;
    if (!is_in_channel(maze, &after->actor, &after->walker))
        return "a hunter left the channels";
    /* One that turns round at a node half way through a tick ends where it began; and faces as it
     * did, if a conch has only just turned it round too. */
    if (must_move(game, maze, before) && must_move(game, maze, after) &&
        same_place(before->actor.position, after->actor.position) &&
        before->walker.facing == after->walker.facing && after->actor.fsm.ticks > 1)
        return "a hunter stood still";
    /* No shortest path is longer than every cell and tunnel, at 6 and 18 ticks each. */
    if (hunter_state(after) == HUNTER_SWEPT && !maze->has_terrain &&
        after->actor.fsm.ticks > 18U * (uint32_t)maze_cell_count(maze))
        return "a swept hunter did not get home";
    if (hunter_is_dangerous(after) &&
        cell_kind_is_shut(maze_kind_at(maze, cell_at(after->actor.position)), hunter_mover(after),
                          game->moment) &&
        maze_kind_at(maze, cell_at(after->actor.position))->strands)
        return "a swimmer is at large on dry sand";
    return check_way(game, maze, &before->walker, &after->walker,
                     hunter_is(before, FLOATS) ? MOVER_BUBBLE : hunter_mover(after));
}

static const char *check_crab(const Game *game, const Maze *maze, const Crab *before,
                              const Crab *after) {
    if (!is_in_channel(maze, &after->actor, &after->walker) ||
        maze->nodes[after->walker.from].in_den)
        return "a crab left its channels";
    if (crab_state(after) == CRAB_DUG && after->actor.fsm.ticks > 2 * TICKS_PER_SECOND)
        return "a crab stayed dug in";
    return check_way(game, maze, &before->walker, &after->walker, MOVER_CRAB);
}

static const char *check_players(const Player *before, const Game *game) {
    for (int i = 0; i < game_player_count(game); i++) {
        const Player *player = &game->players[i];
        if (player->score < before[i].score)
            return "a score fell";
        if (player->lives < 0 || player->lives > MAX_LIVES || player->conches < 0 ||
            player->conches > MAX_CONCHES)
            return "lives or conches are out of range";
    }
    return NULL;
}

const char *step_and_check(Game *game, Course *course, const Input *inputs) {
    Game before;
    game_copy_for_play(&before, game, game_maze(game, course));
    GameEvents events = game_step(game, course, inputs);

    const Maze *maze = game_maze(game, course);
    if (events && count_pearls(game, maze) != game_board(game)->pearls_left)
        return "the count of pearls is not what lies in the maze";
    const char *broken = check_players(before.players, game);
    if (game_phase(&before) != PHASE_PLAY)
        return broken;
    for (int i = 0; i < game->crab_count && !broken; i++)
        broken = check_crab(game, maze, &before.crabs[i], &game->crabs[i]);
    for (int i = 0; i < game->hunter_count && !broken; i++)
        if (hunter_plays(&game->hunters[i]))
            broken = check_hunter(game, maze, &before.hunters[i], &game->hunters[i]);
    return broken;
}

GameOptions random_options(Random *random) {
    GameOptions options = game_default_options();
    options.seed = random_next(random);
    options.rules = random_below(random, RULES_COUNT);
    options.level = random_between(random, 1, 14);
    options.players = random_between(random, 1, MAX_TURNS);
    options.invincible = random_below(random, 2);
    options.auto_conch = random_below(random, 2);
    for (int i = 0; i < MAX_HUNTERS; i++)
        options.minds[i] = random_between(random, MIND_DEFAULT, MIND_COUNT - 1);
    if (options.rules == RULES_WILD) {
        options.mode = random_below(random, MODE_COUNT);
        options.seats = options.mode == MODE_SOLO ? 1 : random_between(random, 2, MAX_SEATS);
    }
    return options;
}

void press_at_random(Random *keys, Input inputs[MAX_SEATS]) {
    for (Input *input = inputs; input < inputs + MAX_SEATS; input++) {
        uint64_t luck = random_next(keys);
        if (luck % 10 == 0)
            input->steer = (Direction)(luck / 10 % (DIR_COUNT + 1));
        input->blow = (luck >> 16) % 200 == 0;
        input->dig = (luck >> 40) % 200 == 0;
    }
}

/* Whatever is shut opens within one round of the tides. */
static const char *check_nobody_is_stuck(const Game *game, uint32_t moved_at[MAX_HUNTERS]) {
    for (int i = 0; i < game->hunter_count; i++) {
        const Hunter *hunter = &game->hunters[i];
        if (!hunter_plays(hunter) || hunter->seat != NOBODY || game_phase(game) != PHASE_PLAY ||
            hunter->actor.body.velocity.x || hunter->actor.body.velocity.y)
            moved_at[i] = game->tick;
        if (game->tick - moved_at[i] > 32 * TICKS_PER_SECOND)
            return "a hunter is stuck";
    }
    return NULL;
}

const char *play_and_check(Course *course, const GameOptions *options, int ticks) {
    Game game;
    game_start(&game, course, options);
    Random keys = {~options->seed};
    Input inputs[MAX_SEATS] = {NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT};
    uint32_t moved_at[MAX_HUNTERS] = {0};
    const char *broken = NULL;
    for (int tick = 0; tick < ticks && !broken; tick++) {
        if (game_phase(&game) == PHASE_OVER)
            game_start(&game, course, options);
        press_at_random(&keys, inputs);
        for (const Crab *crab = game.crabs; crab < game.crabs + game.crab_count; crab++)
            if (inputs[crab->seat].blow && game.players[crab->player].conches == 0)
                game.players[crab->player].conches = 1;
        broken = step_and_check(&game, course, inputs);
        RouteStep route[4];
        if (tick % 16 == 0)
            hunter_foresee_route(&game, course, tick / 16 % MAX_HUNTERS, route, COUNT_OF(route));
        broken = broken ? broken : check_nobody_is_stuck(&game, moved_at);
    }
    return broken;
}
