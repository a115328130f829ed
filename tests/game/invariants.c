#include "invariants.h"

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

static const char *check_hunter(const Maze *maze, const Hunter *before, const Hunter *after) {
    if (!is_in_channel(maze, &after->actor, &after->walker))
        return "a hunter left the channels";
    bool swam = hunter_state(before) != HUNTER_RESTING && hunter_state(after) != HUNTER_RESTING;
    /* One that turns round at a node half way through a tick ends where it began; and faces as it
     * did, if a conch has only just turned it round too. */
    if (swam && same_place(before->actor.position, after->actor.position) &&
        before->walker.facing == after->walker.facing && after->actor.fsm.ticks > 1)
        return "a hunter stood still";
    /* No shortest path is longer than every cell and tunnel, at 6 and 18 ticks each. */
    if (hunter_state(after) == HUNTER_SWEPT &&
        after->actor.fsm.ticks > 18U * (uint32_t)(maze->width * maze->height))
        return "a swept hunter did not get home";
    return NULL;
}

const char *step_and_check(Game *game, Course *course, Input input) {
    Hunter before[HUNTER_COUNT];
    for (int i = 0; i < HUNTER_COUNT; i++)
        before[i] = game->hunters[i];
    int scores = game->players[0].score + game->players[1].score;
    bool was_playing = game_phase(game) == PHASE_PLAY;
    GameEvents events = game_step(game, course, input);

    const Maze *maze = game_maze(game, course);
    const Player *player = game_player(game);
    if (game->players[0].score + game->players[1].score < scores)
        return "the score fell";
    if (player->lives < 0 || player->lives > MAX_LIVES || player->conches < 0 ||
        player->conches > MAX_CONCHES)
        return "lives or conches are out of range";
    if (events && count_pearls(game, maze) != player->pearls_left)
        return "the count of pearls is not what lies in the maze";
    if (!is_in_channel(maze, &game->crab.actor, &game->crab.walker) ||
        !maze->nodes[game->crab.walker.from].crab_ways)
        return "the crab left its channels";
    const char *broken = NULL;
    for (int i = 0; i < HUNTER_COUNT && was_playing && !broken; i++)
        if (hunter_plays(&game->hunters[i]))
            broken = check_hunter(maze, &before[i], &game->hunters[i]);
    return broken;
}

GameOptions random_options(Random *random) {
    int mind_count = 0;
    while (mind_name(mind_count))
        mind_count++;
    GameOptions options = game_default_options();
    options.seed = random_next(random);
    options.rules = random_below(random, RULES_COUNT);
    options.level = random_between(random, 1, 14);
    options.players = random_between(random, 1, MAX_PLAYERS);
    options.invincible = random_below(random, 2);
    options.auto_conch = random_below(random, 2);
    for (int i = 0; i < HUNTER_COUNT; i++)
        options.minds[i] = random_between(random, MIND_DEFAULT, mind_count - 1);
    return options;
}

const char *play_and_check(Course *course, const GameOptions *options, int ticks) {
    Game game;
    game_start(&game, course, options);
    Random keys = {~options->seed};
    Input input = NO_INPUT;
    const char *broken = NULL;
    for (int tick = 0; tick < ticks && !broken; tick++) {
        if (game_phase(&game) == PHASE_OVER)
            game_start(&game, course, options);
        if (random_below(&keys, 10) == 0)
            input.steer = (Direction)random_below(&keys, DIR_COUNT + 1);
        input.blow = random_below(&keys, 200) == 0;
        game.players[game.turn].conches |= input.blow && game_player(&game)->conches == 0;
        broken = step_and_check(&game, course, input);
    }
    return broken;
}
