#include "recorded.h"

#include "invariants.h"

const char SHORT_MAZE[] = "pearls: drawn\nM***\n";

Course course_of(const char *maze_text) {
    Course course = {0};
    MazeFaults faults;
    assert_true(course_add(&course, text_of(maze_text), &faults));
    return course;
}

void record_random_keys(Timeline *timeline, Random *random, int ticks) {
    Input inputs[MAX_SEATS] = {NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT};
    for (int i = 0; i < ticks; i++) {
        press_at_random(random, inputs);
        timeline_step(timeline, inputs);
    }
}
