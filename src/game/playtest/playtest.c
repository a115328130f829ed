/* The games of a round are dealt to the workers in turn, and counted in order. A worker may play
 * one that the budget then leaves out, so the result is that of one worker alone. */
#include "game/playtest.h"

#include "bout.h"
#include "core/memory.h"

#include <assert.h>
#include <stdlib.h>

/* The danger of the standard maze as released. It is not measured afresh, as that file is there to
 * be edited. */
static const double STANDARD_DANGER[RULES_COUNT] = {
    [RULES_CALM] = 2.333, [RULES_TIDES] = 2.543, [RULES_WILD] = 1.824};

typedef enum { ROUND_CASUAL, ROUND_IDLE, ROUND_BOT, ROUND_COUNT } RoundId;

enum { ALL_SHARES = 21 };

/* A round plays its games, or as many as it can start before its share of the budget is spent.
 * One game may take a whole share before it is cut short. */
static const struct {
    PilotKind pilot;
    int games;
    int share; /* of the budget, out of ALL_SHARES */
} ROUNDS[ROUND_COUNT] = {
    [ROUND_CASUAL] = {PILOT_CASUAL, 1000, 5},
    [ROUND_IDLE] = {PILOT_IDLE, 0, 1}, /* one game for each place to stand */
    [ROUND_BOT] = {PILOT_BOT, 50, 15},
};

typedef struct {
    int games, budget;
    bool ends_with_budget;
    BoutOutcome *outcomes; /* each is written by the worker that it is dealt to */
    int counted;
    int64_t effort; /* of those */
} Round;

typedef struct {
    Course course;
    RoundId round;
    int game;
    int64_t effort; /* of its games in this round */
    bool is_playing;
    Bout bout;
} Worker;

struct Playtest {
    PlaytestResult result;
    Buffer text;
    NodeId *stands;
    Round rounds[ROUND_COUNT];
    RoundId round; /* the first that is not all counted */
    Worker *workers;
    int worker_count;
};

static void worker_load(Worker *worker, const Playtest *test) {
    MazeFaults faults;
    bool parses = course_add(&worker->course, buffer_text(&test->text), &faults);
    assert(parses);
    (void)parses;
}

static void find_dead_ends(PlaytestResult *result, const Maze *maze) {
    result->dead_ends = memory_allocate(maze->node_count, sizeof(Cell));
    for (const PathNode *node = maze->nodes; node < maze->nodes + maze->node_count; node++)
        if (!node->in_den && ways_count(node->channels) == 1 && node->passages == node->ways)
            result->dead_ends[result->dead_end_count++] = node->cell;
}

/* A crab stops only where its way ends. */
static bool can_stop_at(const Maze *maze, NodeId id) {
    const PathNode *node = &maze->nodes[id];
    if (node->in_den || maze_node_kind(maze, id)->stops & MOVER_BIT(MOVER_CRAB))
        return false;
    for (Direction way = 0; way < DIR_COUNT; way++) {
        NodeId from = node->neighbour[way];
        if (from != NO_NODE && !maze->nodes[from].in_den &&
            maze->nodes[from].channels & way_of(maze_way_back(maze, id, way)) &&
            !(node->channels & way_of(direction_opposite(way))))
            return true;
    }
    return false;
}

static void find_stands(Playtest *test, const Maze *maze) {
    PlaytestResult *result = &test->result;
    test->stands = memory_allocate(maze->node_count, sizeof(NodeId));
    result->idle_spots = memory_allocate(maze->node_count, sizeof(Cell));
    Worker *worker = &test->workers[0];
    Game *game = &worker->bout.game;
    game_start(game, &worker->course, &result->options);
    bool has_hunter = false;
    for (int slot = 0; slot < MAX_HUNTERS; slot++)
        has_hunter |= hunter_plays(&game->hunters[slot]);
    if (!has_hunter)
        return;
    test->stands[result->stands++] = maze->crab_start;
    for (NodeId node = 0; node < maze->node_count; node++)
        if (node != maze->crab_start && can_stop_at(maze, node))
            test->stands[result->stands++] = node;
}

static GameOptions first_game_options(const PlaytestOptions *options, const Course *course) {
    GameOptions game = game_default_options();
    game.seed = options->seed;
    game.rules = options->rules;
    game.level = int_max(options->level, 1);
    game.seats = int_max(options->crabs, 1);
    for (int slot = 0; slot < MAX_HUNTERS && options->minds; slot++)
        game.minds[slot] = options->minds[slot];
    return game_options_settle(game, course);
}

static void plan_rounds(Playtest *test, const PlaytestOptions *options) {
    int budget = options->budget ? options->budget : PLAYTEST_BUDGET;
    for (RoundId id = 0; id < ROUND_COUNT; id++) {
        Round *round = &test->rounds[id];
        round->ends_with_budget = id == ROUND_IDLE || !options->games;
        round->games = round->ends_with_budget ? ROUNDS[id].games : options->games;
        if (id == ROUND_IDLE)
            round->games = test->result.stands;
        round->budget = int_max(1, budget / ALL_SHARES * ROUNDS[id].share);
        round->outcomes = memory_allocate(round->games + 1, sizeof(BoutOutcome));
    }
}

static const Maze *tested_maze(const Playtest *test) {
    return &test->workers[0].course.mazes[0]->maze;
}

Playtest *playtest_start(Course *course, const PlaytestOptions *options) {
    assert(options->games >= 0 && options->games <= PLAYTEST_MAX_GAMES);
    Playtest *test = memory_allocate(1, sizeof *test);
    buffer_append(&test->text, buffer_text(&course_find(course, course->levels_skipped + 1)->text));
    test->worker_count = int_max(options->workers, 1);
    test->workers = memory_allocate(test->worker_count, sizeof(Worker));
    for (int i = 0; i < test->worker_count; i++)
        test->workers[i].game = i;
    worker_load(&test->workers[0], test);

    const Maze *maze = tested_maze(test);
    test->result.options = first_game_options(options, &test->workers[0].course);
    test->result.width = maze->width;
    test->result.height = maze->height;
    test->result.catches = memory_allocate(maze_cell_count(maze), sizeof(int));
    find_dead_ends(&test->result, maze);
    find_stands(test, maze);
    plan_rounds(test, options);
    return test;
}

static BoutPlan plan_bout(const Playtest *test, RoundId round, int game) {
    BoutPlan plan = {test->result.options, ROUNDS[round].pilot, NO_NODE,
                     test->rounds[round].budget};
    plan.options.seed += (uint64_t)game;
    if (round == ROUND_IDLE) {
        plan.stand = test->stands[game];
        plan.options.seats = 1;
    }
    return plan;
}

static void worker_stop(Worker *worker) {
    free(bout_close(&worker->bout).catches);
    worker->is_playing = false;
}

static bool worker_is_through_round(const Worker *worker, const Playtest *test) {
    const Round *round = &test->rounds[worker->round];
    return worker->round < test->round || worker->game >= round->games ||
           (round->ends_with_budget && worker->effort >= round->budget);
}

/* Returns false if it has played all of its games. */
static bool worker_find_game(Worker *worker, const Playtest *test, int index) {
    while (worker->round < ROUND_COUNT && worker_is_through_round(worker, test)) {
        worker_stop(worker);
        worker->round++;
        worker->game = index;
        worker->effort = 0;
    }
    if (worker->round < ROUND_COUNT && !worker->is_playing) {
        if (worker->course.count == 0)
            worker_load(worker, test);
        BoutPlan plan = plan_bout(test, worker->round, worker->game);
        bout_start(&worker->bout, &worker->course, &plan);
        worker->is_playing = true;
    }
    return worker->is_playing;
}

void playtest_work(Playtest *test, int worker, int steps) {
    Worker *own = &test->workers[worker];
    for (int64_t left = steps; left > 0 && worker_find_game(own, test, worker);) {
        left -= bout_play(&own->bout, &own->course, left);
        if (own->bout.outcome.end == BOUT_UNDER_WAY)
            continue;
        own->effort += own->bout.outcome.effort;
        test->rounds[own->round].outcomes[own->game] = bout_close(&own->bout);
        own->is_playing = false;
        own->game += test->worker_count;
    }
}

static void count_game(PlaytestResult *result, PlaytestTally *tally, const BoutOutcome *outcome) {
    tally->games++;
    tally->cleared += outcome->end == BOUT_CLEARED;
    tally->lost += outcome->end == BOUT_LOST;
    tally->unfinished = tally->games - tally->cleared - tally->lost;
    tally->within_par += (outcome->shells & SHELL_PAR) != 0;
    tally->feats += (outcome->shells & SHELL_FEAT) != 0;
    tally->lives_lost += outcome->lives_lost;
    tally->done += outcome->done;
    tally->clear_ticks += outcome->end == BOUT_CLEARED ? outcome->play_ticks : 0;
    for (size_t i = 0; i < outcome->catch_count; i++)
        result->most_catches =
            int_max(result->most_catches, ++result->catches[outcome->catches[i]]);
}

static void count_stand(Playtest *test, int game, const BoutOutcome *outcome) {
    PlaytestResult *result = &test->result;
    result->stands_tried += outcome->end != BOUT_TOO_COSTLY;
    if (outcome->end == BOUT_OUT_OF_TIME)
        result->idle_spots[result->idle_spot_count++] =
            tested_maze(test)->nodes[test->stands[game]].cell;
}

static void rate(Playtest *test) {
    PlaytestResult *result = &test->result;
    double done = result->casual.done;
    result->danger =
        result->casual.lives_lost / (done > 0 ? done : 1.0 / tested_maze(test)->pearl_count);
    result->difficulty = result->danger / STANDARD_DANGER[result->options.rules];
    result->has_difficulty = result->casual.games > 0;
}

/* From 0 to 1, and 1 when the round is over. */
static double round_progress(const Round *round) {
    double of_games = round->games ? (double)round->counted / round->games : 1;
    double of_budget = round->ends_with_budget ? (double)round->effort / round->budget : 0;
    return of_budget > 1 ? 1 : of_budget > of_games ? of_budget : of_games;
}

/* Returns whether the round is over. */
static bool count_round(Playtest *test, RoundId id) {
    Round *round = &test->rounds[id];
    PlaytestResult *result = &test->result;
    for (; round_progress(round) < 1; round->counted++) {
        const BoutOutcome *outcome = &round->outcomes[round->counted];
        if (outcome->end == BOUT_UNDER_WAY)
            return false;
        round->effort += outcome->effort;
        if (id == ROUND_IDLE)
            count_stand(test, round->counted, outcome);
        else
            count_game(result, id == ROUND_BOT ? &result->bot : &result->casual, outcome);
    }
    return true;
}

bool playtest_gather(Playtest *test) {
    while (test->round < ROUND_COUNT && count_round(test, test->round))
        test->round++;
    rate(test);
    return test->round < ROUND_COUNT;
}

bool playtest_advance(Playtest *test, int steps) {
    for (int worker = 0; worker < test->worker_count; worker++)
        playtest_work(test, worker, steps);
    return playtest_gather(test);
}

double playtest_progress(const Playtest *test) {
    double done = 0;
    for (RoundId id = 0; id < ROUND_COUNT; id++)
        done += ROUNDS[id].share * round_progress(&test->rounds[id]);
    return done / ALL_SHARES;
}

const PlaytestResult *playtest_result(const Playtest *test) {
    return &test->result;
}

void playtest_free(Playtest *test) {
    if (!test)
        return;
    for (Worker *worker = test->workers; worker < test->workers + test->worker_count; worker++) {
        worker_stop(worker);
        course_free(&worker->course);
    }
    for (Round *round = test->rounds; round < test->rounds + ROUND_COUNT; round++) {
        for (int game = 0; game < round->games; game++)
            free(round->outcomes[game].catches);
        free(round->outcomes);
    }
    buffer_free(&test->text);
    free(test->workers);
    free(test->stands);
    free(test->result.catches);
    free(test->result.dead_ends);
    free(test->result.idle_spots);
    free(test);
}

double playtest_share_cleared(const PlaytestTally *tally) {
    return tally->games ? (double)tally->cleared / tally->games : 0;
}

double playtest_seconds_to_clear(const PlaytestTally *tally) {
    return tally->cleared ? (double)tally->clear_ticks / tally->cleared / TICKS_PER_SECOND : 0;
}
