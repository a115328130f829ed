#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {(const char *)bytes, size};
    Course course = {0};
    MazeFaults faults;
    if (course_add(&course, text, &faults))
        play_under_both_rule_sets(&course);
    else
        explain(&faults, text);
    course_free(&course);
    return 0;
}
