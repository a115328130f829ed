#include "fuzz.h"
#include "maze/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {(const char *)bytes, size};
    Buffer maze = {0};
    Buffer notes = {0};
    Course course = {0};
    MazeFaults faults;
    if (maze_import(text, &maze, &notes, &faults)) {
        require(course_add(&course, buffer_text(&maze), &faults), "an imported maze loads");
        play_under_both_rule_sets(&course);
    } else {
        explain(&faults, text);
    }
    course_free(&course);
    buffer_free(&notes);
    buffer_free(&maze);
    return 0;
}
