#include "trial.h"

#include "store/course_files.h"

#include <stdlib.h>

void trial_start(Trial *trial, const Document *document, const char *data_folder, int rules) {
    trial_free(trial);
    MazeFaults faults;
    if (!course_add(&trial->course, buffer_text(&document->text), &faults))
        return;
    /* Without the standard maze there is no difficulty, but there is still a map. */
    char *path = standard_maze_path(data_folder);
    Buffer error = {0};
    bool has_standard = course_add_file(&trial->standard, path, &error);
    buffer_free(&error);
    free(path);
    trial->test = playtest_start(&trial->course, has_standard ? &trial->standard : NULL,
                                 &(PlaytestOptions){.rules = rules});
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
    course_free(&trial->standard);
    *trial = (Trial){0};
}
