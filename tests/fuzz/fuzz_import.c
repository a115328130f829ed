#include "fuzz.h"
#include "maze/import.h"

#include <string.h>

static bool import_and_play(Text text, const char *rock) {
    Buffer maze = {0};
    Buffer notes = {0};
    Course course = {0};
    MazeFaults faults;
    bool imported = maze_import(text, rock, &maze, &notes, &faults);
    if (imported) {
        require(course_add(&course, buffer_text(&maze), &faults), "an imported maze loads");
        play_under_both_rule_sets(&course);
    } else {
        explain(&faults, text);
    }
    course_free(&course);
    buffer_free(&notes);
    buffer_free(&maze);
    return imported;
}

static bool is_sent_to_import(Text text) {
    Maze maze;
    MazeFaults faults;
    if (maze_parse(&maze, text, NULL, &faults))
        maze_free(&maze);
    return faults.count > 0 &&
           strstr(faults.list[0].message, "convert it with `skitterpool import FILE -o NEW.txt`");
}

/* A first line that starts with `!` is the list of rock. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text text = {(const char *)bytes, size}, list;
    if (size > 0 && bytes[0] == '!' && text_take(&text, '\n', &list)) {
        char *rock = text_duplicate(list);
        import_and_play(text, rock + 1);
        free(rock);
    } else {
        require(import_and_play(text, NULL) || !is_sent_to_import(text),
                "import is recommended only for what it takes");
    }
    return 0;
}
