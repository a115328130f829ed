/* A choice of what to play, and the course that is loaded for it. */
#pragma once

#include "game/course.h"

typedef struct {
    const char *path; /* NULL for the standard maze */
    bool tour, endless;
} CourseChoice;

typedef struct {
    Course course;
    char *path;     /* of a single maze, to be watched; or NULL */
    uint64_t stamp; /* of that file, when it was last read */
} CourseSource;

/* On failure there is nothing to free, and the reason is appended to `error`. */
bool course_source_load(CourseSource *source, CourseChoice choice, const char *data_folder,
                        Buffer *error);
void course_source_free(CourseSource *source);

/* The first line of an error about a file, as the window shows it: without the file's folders. */
typedef struct {
    char text[400];
} Problem;

Problem problem_from(const Buffer *error, const char *path);
