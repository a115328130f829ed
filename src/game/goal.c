#include "game/goal.h"

#include "tick.h"

static bool is_for_pearls(const Game *game) {
    return game->options.mode == MODE_RACE || game->options.mode == MODE_HUNT;
}

static int32_t distance_to_sea(const Maze *maze, const Crab *crab) {
    return maze->to_sea[walker_cell(&crab->walker, &crab->actor, maze)];
}

static bool any_crab_is_at_sea(const Game *game, const Maze *maze) {
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (crab_state(crab) != CRAB_DOWN && distance_to_sea(maze, crab) == 0)
            return true;
    return false;
}

GoalProgress goal_progress(const Game *game, const Maze *maze) {
    static const Deed COUNTED[GOAL_COUNT] = {[GOAL_OYSTERS] = DEED_OYSTERS,
                                             [GOAL_STRAND] = DEED_GIANTS_STRANDED,
                                             [GOAL_LEAD] = DEED_HATCHLINGS_SAVED};
    const Board *board = game_board(game);
    Goal goal = is_for_pearls(game) ? (Goal){GOAL_GATHER, 0} : maze->challenge.goals[board->goal];
    if (goal.kind == GOAL_GATHER)
        return (GoalProgress){goal, maze->pearl_count - board->pearls_left, maze->pearl_count};
    if (goal.kind == GOAL_OUTRUN)
        return (GoalProgress){goal, any_crab_is_at_sea(game, maze), 1};
    return (GoalProgress){goal, int_min(board->deeds[COUNTED[goal.kind]], goal.amount),
                          goal.amount};
}

bool goal_is_only_pearls(const Tick *tick) {
    const Challenge *challenge = &tick->maze->challenge;
    return challenge->goal_count == 1 && challenge->goals[0].kind == GOAL_GATHER;
}

/* A spring tide starts behind the hindmost crab. */
void goal_begin(Tick *tick) {
    Game *game = tick->game;
    game->surge = UNREACHABLE;
    if (goal_progress(game, tick->maze).goal.kind != GOAL_OUTRUN)
        return;
    int32_t hindmost = 0;
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        hindmost = int_max(hindmost, distance_to_sea(tick->maze, crab));
    game->surge = (hindmost + tick->rules->wild.surge_lead) * TICKS_PER_SECOND;
}

static void surge_on(Tick *tick, int speed) {
    Game *game = tick->game;
    game->surge = int_max(game->surge - speed, 0);
    for (int place = 0; place < game->crab_count && !tick->is_caught; place++) {
        tick->crab = crab_in_order(game, place);
        if (crab_state(tick->crab) != CRAB_DOWN &&
            distance_to_sea(tick->maze, tick->crab) > game_surge(game))
            mode_catch(tick, NULL);
    }
}

bool goal_is_met(Tick *tick) {
    const Challenge *challenge = &tick->maze->challenge;
    GoalProgress progress = goal_progress(tick->game, tick->maze);
    if (progress.done < progress.needed) {
        if (progress.goal.kind == GOAL_OUTRUN)
            surge_on(tick, progress.goal.amount);
        return false;
    }
    if (is_for_pearls(tick->game) || tick->board->goal + 1 == challenge->goal_count)
        return true;
    tick->board->goal++;
    goal_begin(tick);
    tick_report(tick, GAME_NEXT_GOAL, NULL, NULL);
    return false;
}

bool feat_is_done(const Game *game, const Maze *maze) {
    Feat feat = maze->challenge.feat;
    if (!feat.kind)
        return false;
    int count = game_board(game)->deeds[feat.kind->deed];
    return feat.kind->is_avoided ? count == 0 : count >= feat.amount;
}

Shells shells_offered(const Maze *maze) {
    return SHELL_CLEAR | (maze->challenge.par_seconds ? SHELL_PAR : 0) |
           (maze->challenge.feat.kind ? SHELL_FEAT : 0);
}

Shells shells_earned(const Game *game, const Maze *maze) {
    if ((game_phase(game) != PHASE_CLEARED && !game->is_won) || is_for_pearls(game))
        return 0;
    uint32_t par = (uint32_t)maze->challenge.par_seconds * TICKS_PER_SECOND;
    return SHELL_CLEAR | (game_board(game)->play_ticks <= par ? SHELL_PAR : 0) |
           (feat_is_done(game, maze) ? SHELL_FEAT : 0);
}
