#include "sources.h"

#include "output.h"

#include <stdlib.h>

static bool load_file(Course *course, const char *path) {
    Buffer error = {0};
    bool loaded = course_add_file(course, path, &error);
    messages_print(&error);
    return loaded;
}

bool course_load(Course *course, const char *path) {
    if (path)
        return load_file(course, path);
    char *folder = data_folder_require();
    char *standard = folder ? standard_maze_path(folder) : NULL;
    bool loaded = standard && load_file(course, standard);
    free(standard);
    free(folder);
    return loaded;
}

bool course_load_requested(Course *course, const Request *request) {
    if (!request->launch.tour)
        return request->launch.endless || course_load(course, request->launch.path);
    char *folder = data_folder_require();
    Buffer error = {0};
    bool loaded = folder && course_load_tour(course, folder, &error);
    messages_print(&error);
    free(folder);
    return loaded;
}
