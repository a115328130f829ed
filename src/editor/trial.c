#include "trial.h"

void trial_start(Trial *trial, const Document *document, int rules) {
    trial_free(trial);
    MazeFaults faults;
    if (!course_add(&trial->course, buffer_text(&document->text), &faults))
        return;
    trial->test = playtest_start(&trial->course, &(PlaytestOptions){.rules = rules});
    trial->is_running = true;
}

void trial_advance(Trial *trial) {
    trial->is_running = trial->is_running && playtest_advance(trial->test, PLAYTEST_SLICE);
}

const Maze *trial_maze(const Trial *trial) {
    return &trial->course.mazes[0]->maze;
}

bool trial_is_current(const Trial *trial, const Document *document) {
    return trial->test && trial_maze(trial)->content_hash == document->draft.maze.content_hash;
}

void trial_free(Trial *trial) {
    playtest_free(trial->test);
    course_free(&trial->course);
    *trial = (Trial){0};
}
