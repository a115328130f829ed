#include "proof.h"

#include "game/goal.h"

#include <string.h>

GameOptions pool_options(const Course *course, uint64_t seed) {
    GameOptions options = game_default_options();
    options.rules = course_rules(course, options.rules);
    options.seed = seed;
    options.levels = 1;
    return options;
}

static bool is_unaided(const GameOptions *options, const Course *course) {
    GameOptions plain = pool_options(course, options->seed);
    return options->rules == plain.rules && options->lives == plain.lives &&
           options->seats == plain.seats && !options->invincible && !options->auto_conch &&
           memcmp(options->minds, plain.minds, sizeof plain.minds) == 0;
}

static const char *game_fault(const Game *end, Course *course, const Maze *maze) {
    if (course_maze(course, 1)->content_hash != maze->content_hash)
        return "it is of another maze";
    if (!is_unaided(&end->options, course))
        return "it was played with other options";
    if (shells_earned(end, maze) != (SHELL_CLEAR | SHELL_PAR | SHELL_FEAT))
        return "it does not earn three shells";
    return NULL;
}

const char *proof_fault(const char *path, const Maze *maze) {
    Buffer text = {0};
    Replay replay;
    Course course;
    Game end;
    const char *fault = "it is missing, or no longer plays as it was recorded";
    if (buffer_read_file(&text, path, REPLAY_MAX_BYTES) == 0 &&
        replay_read(&replay, &course, &end, buffer_text(&text), &(ReplayFault){0})) {
        fault = game_fault(&end, &course, maze);
        replay_free(&replay);
        course_free(&course);
    }
    buffer_free(&text);
    return fault;
}
