#include "bout.h"

#include "core/memory.h"

enum {
    /* A game is cut short after this long, and a little more for each cell. */
    GAME_TICKS = 180 * TICKS_PER_SECOND,
    TICKS_A_CELL = TICKS_PER_SECOND / 2,
    IDLE_TICKS = 60 * 60 * TICKS_PER_SECOND,
};

void bout_start(Bout *bout, Course *course, const BoutPlan *plan) {
    const Maze *maze = course_maze(course, 1);
    distance_map_free(&course->distances); /* what an earlier game left would change the effort */
    bout->plan = *plan;
    bout->most_ticks = (uint32_t)(GAME_TICKS + TICKS_A_CELL * maze_cell_count(maze));
    game_start(&bout->game, course, &plan->options);
    for (int seat = 0; seat < plan->options.seats; seat++)
        bout->pilots[seat] = pilot_make_for_seat(plan->pilot, plan->options.seed, seat);
    if (plan->stand != NO_NODE) {
        Crab *crab = &bout->game.crabs[0];
        walker_place(&crab->walker, &crab->actor, maze, plan->stand);
        bout->most_ticks = IDLE_TICKS;
    }
}

static int cell_of_crab(const Crab *crab, const Maze *maze) {
    return walker_cell(&crab->walker, &crab->actor, maze);
}

static double share_of_way_to_sea(const Game *game, const Maze *maze) {
    int32_t whole = int_max(1, maze->to_sea[maze_node_index(maze, maze->crab_start)]);
    return 1 - (double)int_min(maze->to_sea[cell_of_crab(game->crabs, maze)], whole) / whole;
}

static double share_done(const Game *game, const Maze *maze) {
    GoalProgress progress = goal_progress(game, maze);
    double share = progress.goal.kind == GOAL_OUTRUN ? share_of_way_to_sea(game, maze)
                                                     : (double)progress.done / progress.needed;
    return (game_board(game)->goal + share) / maze->challenge.goal_count;
}

static void note_catches(BoutOutcome *outcome, const Game *game, const Maze *maze) {
    const GameEvent *event;
    for (int back = 0; (event = game_event(game, back)) && event->tick == game->tick; back++) {
        if (!(event->kind & (GAME_CAUGHT | GAME_CRAB_DOWN)))
            continue;
        outcome->lives_lost += event->kind == GAME_CAUGHT;
        outcome->catches = memory_reserve(outcome->catches, &outcome->catch_capacity,
                                          outcome->catch_count + 1, sizeof(int));
        outcome->catches[outcome->catch_count++] =
            cell_of_crab(game_crab_of(game, event->seat), maze);
    }
}

static BoutEnd end_of(const Bout *bout, GameEvents events) {
    if (events & GAME_CLEARED)
        return BOUT_CLEARED;
    if (events & GAME_CAUGHT && (bout->plan.stand != NO_NODE || !game_player(&bout->game)->lives))
        return BOUT_LOST;
    if (bout->game.tick >= bout->most_ticks)
        return BOUT_OUT_OF_TIME;
    return bout->outcome.effort >= bout->plan.most_effort ? BOUT_TOO_COSTLY : BOUT_UNDER_WAY;
}

static void play_tick(Bout *bout, Course *course) {
    Game *game = &bout->game;
    Input inputs[MAX_SEATS];
    uint64_t effort = 0;
    for (int seat = 0; seat < game->options.seats; seat++) {
        inputs[seat] = pilot_input(&bout->pilots[seat], game, course);
        effort += bout->pilots[seat].effort;
    }
    GameEvents events = game_step(game, course, inputs);
    if (events & (GAME_CAUGHT | GAME_CRAB_DOWN))
        note_catches(&bout->outcome, game, game_maze(game, course));
    bout->outcome.effort = (int64_t)(effort + game->tick + course->distances.search.visits);
    bout->outcome.end = end_of(bout, events);
}

int64_t bout_play(Bout *bout, Course *course, int64_t steps) {
    BoutOutcome *outcome = &bout->outcome;
    int64_t before = outcome->effort;
    while (outcome->end == BOUT_UNDER_WAY && outcome->effort - before < steps)
        play_tick(bout, course);
    const Maze *maze = game_maze(&bout->game, course);
    outcome->shells = shells_earned(&bout->game, maze);
    outcome->play_ticks = bout->game.play_ticks;
    outcome->done = outcome->end == BOUT_CLEARED ? 1 : share_done(&bout->game, maze);
    return outcome->effort - before;
}

BoutOutcome bout_close(Bout *bout) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        pilot_free(&bout->pilots[seat]);
    BoutOutcome outcome = bout->outcome;
    bout->outcome = (BoutOutcome){0};
    return outcome;
}
