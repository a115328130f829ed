/* three_shells MAZE REPLAY: unless REPLAY earns the maze's three shells already, records a game
 * that does. The bot plays; if it falls short, it plays on from some moment of its best game. */
#include "game/goal.h"
#include "game/pilot.h"
#include "game/proof.h"

#include <limits.h>
#include <stdio.h>

enum {
    SEEDS = 20,
    TRIES_A_SEED = 60,
    MOST_TICKS = 5 * 60 * TICKS_PER_SECOND,
    FEAT_COST = 60 * TICKS_PER_SECOND, /* of a whole feat left undone, as ticks over par */
};

typedef struct {
    Replay replay;
    int shortfall; /* 0 once it has every shell */
} Attempt;

static int shortfall_of(const Game *game, const Maze *maze) {
    if (!game->is_won)
        return INT_MAX;
    const Board *board = game_board(game);
    Shells missed = shells_offered(maze) & ~shells_earned(game, maze);
    int shortfall = 0;
    if (missed & SHELL_PAR)
        shortfall += (int)board->play_ticks - maze->challenge.par_seconds * TICKS_PER_SECOND;
    if (missed & SHELL_FEAT) {
        Feat feat = maze->challenge.feat;
        int count = board->deeds[feat.kind->deed];
        shortfall += feat.kind->is_avoided ? FEAT_COST * count
                                           : 1 + FEAT_COST * (feat.amount - count) / feat.amount;
    }
    return shortfall;
}

/* Keeps the start of `earlier`, and has a new bot play the rest. */
static Attempt play_on(Course *course, const Replay *earlier, Random *random) {
    uint32_t kept = (uint32_t)random_below(random, (int)earlier->ticks + 1);
    Replay replay = replay_begin(&earlier->options, pilot_name(PILOT_BOT));
    Pilot bot = pilot_make(PILOT_BOT, random_next(random));
    Game game;
    game_start(&game, course, &replay.options);
    while (game_phase(&game) != PHASE_OVER && game.tick < MOST_TICKS) {
        Input inputs[MAX_SEATS] = {0};
        if (game.tick < kept)
            replay_inputs(earlier, game.tick, inputs);
        else
            inputs[0] = pilot_input(&bot, &game, course);
        replay_record(&replay, inputs, 1);
        game_step(&game, course, inputs);
    }
    pilot_free(&bot);
    return (Attempt){replay, shortfall_of(&game, course_maze(course, 1))};
}

static Attempt best_attempt(Course *course, uint64_t seed) {
    GameOptions options = pool_options(course, seed);
    Random random = {seed};
    Attempt best = {replay_begin(&options, pilot_name(PILOT_BOT)), INT_MAX};
    for (int i = 0; i < TRIES_A_SEED && best.shortfall > 0; i++) {
        Attempt next = play_on(course, &best.replay, &random);
        bool is_as_good = next.shortfall <= best.shortfall;
        replay_free(is_as_good ? &best.replay : &next.replay);
        best = is_as_good ? next : best;
    }
    return best;
}

static bool find_replay(Course *course, Buffer *text) {
    for (uint64_t seed = 1; seed <= SEEDS && text->size == 0; seed++) {
        Attempt best = best_attempt(course, seed);
        if (best.shortfall == 0)
            replay_write(&best.replay, course, text);
        replay_free(&best.replay);
    }
    return text->size > 0;
}

static bool record(Course *course, const char *path) {
    Buffer text = {0};
    FILE *file = find_replay(course, &text) ? fopen(path, "wb") : NULL;
    if (file) {
        fputs(text.bytes, file);
        fclose(file);
    }
    buffer_free(&text);
    const char *fault = proof_fault(path, course_maze(course, 1));
    printf("%s: %s\n", path, fault ? fault : "recorded");
    return !fault;
}

int main(int count, char **words) {
    Buffer text = {0};
    Course course = {0};
    int status = 0;
    if (count != 3 || buffer_read_file(&text, words[1], MAZE_MAX_BYTES) != 0 ||
        !course_add(&course, buffer_text(&text), &(MazeFaults){0})) {
        fputs("usage: three_shells MAZE REPLAY, where `skitterpool check` accepts MAZE\n", stderr);
        status = 2;
    } else if (proof_fault(words[2], course_maze(&course, 1))) {
        status = !record(&course, words[2]);
    }
    course_free(&course);
    buffer_free(&text);
    return status;
}
