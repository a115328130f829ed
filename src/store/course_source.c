#include "store/course_source.h"

#include "platform/folders.h"
#include "store/course_files.h"

#include <stdlib.h>
#include <string.h>

bool course_source_load(CourseSource *source, CourseChoice choice, const char *data_folder,
                        Buffer *error) {
    *source = (CourseSource){0};
    if (choice.endless) {
        source->course = course_endless(1, 1, RULES_CALM);
        return true;
    }
    if (choice.tour)
        return course_load_tour(&source->course, data_folder, error);
    source->path =
        choice.path ? text_duplicate(text_of(choice.path)) : standard_maze_path(data_folder);
    bool loaded = course_add_file(&source->course, source->path, error);
    source->stamp = file_stamp(source->path); /* afterwards: a pipe changes while it is read */
    if (!loaded)
        course_source_free(source);
    return loaded;
}

void course_source_free(CourseSource *source) {
    course_free(&source->course);
    free(source->path);
    *source = (CourseSource){0};
}

Problem problem_from(const Buffer *error, const char *path) {
    Text rest = buffer_text(error);
    size_t folders = path ? (size_t)(path_file_name(path) - path) : 0;
    if (folders && strncmp(rest.start, path, folders) == 0)
        rest = text_of(rest.start + folders);
    Text line = rest;
    text_take(&rest, '\n', &line);
    Problem problem;
    text_copy(problem.text, sizeof problem.text, line);
    return problem;
}
