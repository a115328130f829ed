#include "trial.h"

static const double SECONDS_A_FRAME = 0.012;
enum { MOST_SLICES = 32 };

void trial_start(Trial *trial, Text maze, int rules) {
    trial_free(trial);
    MazeFaults faults;
    if (!course_add(&trial->course, maze, &faults))
        return;
    trial->test = playtest_start(&trial->course,
                                 &(PlaytestOptions){.rules = course_rules(&trial->course, rules)});
    trial->is_running = true;
}

void trial_advance(Trial *trial, const Platform *platform) {
    double end = platform_now(platform) + SECONDS_A_FRAME;
    int slices = trial->has_had_frame ? MOST_SLICES : 0;
    while (trial->is_running && slices-- > 0 && platform_now(platform) < end)
        trial->is_running = playtest_advance(trial->test, PLAYTEST_SLICE);
    trial->has_had_frame = false;
}

const Maze *trial_maze(const Trial *trial) {
    return &trial->course.mazes[0]->maze;
}

bool trial_is_current(const Trial *trial, const Maze *maze) {
    if (!trial->test)
        return false;
    const Maze *tested = trial_maze(trial);
    const Challenge *was = &tested->challenge, *now = &maze->challenge;
    return tested->content_hash == maze->content_hash && tested->rules == maze->rules &&
           was->par_seconds == now->par_seconds && was->feat.kind == now->feat.kind &&
           was->feat.amount == now->feat.amount;
}

void trial_free(Trial *trial) {
    playtest_free(trial->test);
    course_free(&trial->course);
    *trial = (Trial){0};
}

Rating trial_rating(const Trial *trial) {
    if (!trial->test)
        return (Rating){0};
    const PlaytestResult *result = playtest_result(trial->test);
    const Challenge *challenge = &trial_maze(trial)->challenge;
    return (Rating){.progress = trial->is_running ? playtest_progress(trial->test) * 0.99 : 1,
                    .has_difficulty = result->has_difficulty,
                    .has_par = challenge->par_seconds > 0,
                    .has_feat = challenge->feat.kind != NULL,
                    .difficulty = result->difficulty,
                    .casual = result->casual,
                    .bot = result->bot,
                    .idle_spots = result->idle_spot_count};
}
