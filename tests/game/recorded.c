#include "recorded.h"

const char SHORT_MAZE[] = "pearls: drawn\nM***\n";

Course course_of(const char *maze_text) {
    Course course = {0};
    MazeFaults faults;
    assert_true(course_add(&course, text_of(maze_text), &faults));
    return course;
}

void record_random_keys(Timeline *timeline, Random *random, int ticks) {
    Input input = NO_INPUT;
    for (int i = 0; i < ticks; i++) {
        if (random_below(random, 10) == 0)
            input = (Input){(Direction)random_below(random, DIR_NONE + 1),
                            random_below(random, 8) == 0};
        timeline_step(timeline, input);
    }
}
