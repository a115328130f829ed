#include "game/playtest.h"

#include "core/memory.h"
#include "game/pilot.h"

#include <assert.h>
#include <stdlib.h>

/* A game is cut short after this long, and a little more for each cell. */
enum { GAME_TICKS = 180 * TICKS_PER_SECOND, TICKS_A_CELL = TICKS_PER_SECOND / 2 };

typedef enum { ROUND_CASUAL, ROUND_BOT, ROUND_REFERENCE, ROUND_COUNT } RoundId;

enum { ALL_SHARES = 5 };

/* A round plays its games, or as many as it can start before its share of the budget is spent.
 * One game may take a whole share before it is cut short. */
static const struct {
    PilotKind pilot;
    int games;
    int share; /* of the budget, out of ALL_SHARES */
} ROUNDS[ROUND_COUNT] = {
    [ROUND_CASUAL] = {PILOT_CASUAL, 1000, 1},
    [ROUND_BOT] = {PILOT_BOT, 50, 3},
    [ROUND_REFERENCE] = {PILOT_CASUAL, 1000, 1},
};

struct Playtest {
    PlaytestOptions options;
    Course course, reference; /* its own, so that nobody else's use of them changes the effort */
    PlaytestResult result;
    PlaytestTally reference_tally;

    RoundId round, round_count;
    int64_t round_effort;

    bool is_playing;
    Game game;
    Pilot pilot;
    int64_t game_effort;
    double progress;
};

static void copy_first_maze(Course *copy, Course *course) {
    MazeFaults faults;
    const CourseMaze *first = course_find(course, course->levels_skipped + 1);
    bool parses = course_add(copy, buffer_text(&first->text), &faults);
    assert(parses);
    (void)parses;
}

static void find_dead_ends(PlaytestResult *result, const Maze *maze) {
    result->dead_ends = memory_allocate(maze->node_count, sizeof(Cell));
    for (const PathNode *node = maze->nodes; node < maze->nodes + maze->node_count; node++)
        if (!node->in_den && ways_count(node->channels) == 1 && node->passages == node->ways)
            result->dead_ends[result->dead_end_count++] = node->cell;
}

Playtest *playtest_start(Course *course, Course *reference, const PlaytestOptions *options) {
    assert(options->games >= 0 && options->games <= PLAYTEST_MAX_GAMES);
    Playtest *test = memory_allocate(1, sizeof *test);
    test->options = *options;
    test->round_count = reference ? ROUND_COUNT : ROUND_REFERENCE;
    copy_first_maze(&test->course, course);
    if (reference)
        copy_first_maze(&test->reference, reference);

    const Maze *maze = course_maze(&test->course, 1);
    test->result.width = maze->width;
    test->result.height = maze->height;
    test->result.catches = memory_allocate(maze->width * maze->height, sizeof(int));
    find_dead_ends(&test->result, maze);
    return test;
}

static Course *round_course(Playtest *test) {
    return test->round == ROUND_REFERENCE ? &test->reference : &test->course;
}

static PlaytestTally *round_tally(Playtest *test) {
    PlaytestTally *const tallies[] = {&test->result.casual, &test->result.bot,
                                      &test->reference_tally};
    return tallies[test->round];
}

static int round_budget(const Playtest *test) {
    int budget = test->options.budget ? test->options.budget : PLAYTEST_BUDGET;
    return int_max(1, budget / ALL_SHARES * ROUNDS[test->round].share);
}

/* From 0 to 1, and 1 when the round is over. */
static double round_progress(Playtest *test) {
    int games = round_tally(test)->games;
    if (test->options.games)
        return (double)games / test->options.games;
    double of_games = (double)games / ROUNDS[test->round].games;
    double of_budget = (double)test->round_effort / (double)round_budget(test);
    return of_budget > 1 ? 1 : of_budget > of_games ? of_budget : of_games;
}

static void start_game(Playtest *test) {
    GameOptions options = game_default_options();
    options.rules = test->options.rules;
    options.seed = test->options.seed + (uint64_t)round_tally(test)->games;
    game_start(&test->game, round_course(test), &options);
    test->pilot = pilot_make(ROUNDS[test->round].pilot, options.seed);
    test->game_effort = 0;
    test->is_playing = true;
}

static double danger_of(const PlaytestTally *tally, Course *course) {
    double pearls = tally->pearls ? (double)tally->pearls : 1;
    return (double)tally->lives_lost * course_maze(course, 1)->pearl_count / pearls;
}

static void rate(Playtest *test) {
    PlaytestResult *result = &test->result;
    result->danger = danger_of(&result->casual, &test->course);
    result->has_difficulty = test->reference_tally.lives_lost > 0;
    if (result->has_difficulty)
        result->difficulty = result->danger / danger_of(&test->reference_tally, &test->reference);
}

static void end_game(Playtest *test) {
    const Game *game = &test->game;
    PlaytestTally *tally = round_tally(test);
    tally->games++;
    tally->pearls += course_maze(round_course(test), 1)->pearl_count;
    tally->pearls -= game_board(game)->pearls_left;
    if (game_phase(game) == PHASE_CLEARED) {
        tally->cleared++;
        tally->clear_ticks += game->play_ticks;
    } else if (game_player(game)->lives == 0) {
        tally->lost++;
    } else {
        tally->unfinished++;
    }
    pilot_free(&test->pilot);
    test->is_playing = false;
    rate(test);
    if (round_progress(test) >= 1) {
        test->round++;
        test->round_effort = 0;
    }
}

static void note_catch(Playtest *test) {
    round_tally(test)->lives_lost++;
    if (test->round == ROUND_REFERENCE)
        return;
    const Crab *crab = &test->game.crabs[0];
    int cell = walker_cell(&crab->walker, &crab->actor, course_maze(&test->course, 1));
    int catches = ++test->result.catches[cell];
    test->result.most_catches = int_max(test->result.most_catches, catches);
}

/* Returns the effort that it took. */
static int64_t play_tick(Playtest *test) {
    Game *game = &test->game;
    Course *course = round_course(test);
    uint64_t before = test->pilot.effort + course->distances.search.visits;
    Input input = pilot_input(&test->pilot, game, course);
    GameEvents events = game_step(game, course, &input);
    int64_t effort = 1 + (int64_t)(test->pilot.effort + course->distances.search.visits - before);
    test->game_effort += effort;
    test->round_effort += effort;
    if (events & GAME_CAUGHT)
        note_catch(test);

    const Maze *maze = course_maze(course, 1);
    int most_ticks = GAME_TICKS + TICKS_A_CELL * maze->width * maze->height;
    if (events & GAME_CLEARED || game_player(game)->lives == 0 ||
        game->tick >= (uint32_t)most_ticks || test->game_effort >= round_budget(test))
        end_game(test);
    return effort;
}

static void update_progress(Playtest *test) {
    double done = 0, all = 0;
    for (RoundId round = 0; round < test->round_count; round++) {
        double weight = ROUNDS[round].share;
        all += weight;
        if (round <= test->round)
            done += round < test->round ? weight : weight * round_progress(test);
    }
    test->progress = done / all;
}

bool playtest_advance(Playtest *test, int steps) {
    for (int64_t spent = 0; spent < steps && test->round < test->round_count;) {
        if (!test->is_playing)
            start_game(test);
        spent += play_tick(test);
    }
    update_progress(test);
    return test->round < test->round_count;
}

double playtest_progress(const Playtest *test) {
    return test->progress;
}

const PlaytestResult *playtest_result(const Playtest *test) {
    return &test->result;
}

void playtest_free(Playtest *test) {
    if (!test)
        return;
    pilot_free(&test->pilot);
    course_free(&test->course);
    course_free(&test->reference);
    free(test->result.catches);
    free(test->result.dead_ends);
    free(test);
}

double playtest_share_cleared(const PlaytestTally *tally) {
    return tally->games ? (double)tally->cleared / tally->games : 0;
}

double playtest_seconds_to_clear(const PlaytestTally *tally) {
    return tally->cleared ? (double)tally->clear_ticks / tally->cleared / TICKS_PER_SECOND : 0;
}
