#include "sources.h"

#include "maze_json.h"
#include "output.h"
#include "store/pack.h"

#include <stdlib.h>
#include <string.h>

static bool load_file(Course *course, const char *path) {
    Buffer error = {0};
    bool loaded = course_add_file(course, path, &error);
    messages_print(&error);
    return loaded;
}

static char *find_standard_maze(void) {
    char *folder = data_folder_require();
    char *path = folder ? standard_maze_path(folder) : NULL;
    free(folder);
    return path;
}

bool course_load(Course *course, const char *path) {
    if (path)
        return load_file(course, path);
    char *standard = find_standard_maze();
    bool loaded = standard && load_file(course, standard);
    free(standard);
    return loaded;
}

static bool load_pack(Course *course, const char *path) {
    Pack pack;
    Buffer error = {0};
    bool loaded = pack_open(&pack, path, &error) && pack_load_course(&pack, course, &error);
    messages_print(&error);
    pack_free(&pack);
    return loaded;
}

static bool load_tour(Course *course) {
    char *folder = data_folder_require();
    Buffer error = {0};
    bool loaded = folder && course_load_tour(course, folder, &error);
    messages_print(&error);
    free(folder);
    return loaded;
}

bool course_load_requested(Course *course, const Request *request) {
    const Launch *launch = &request->launch;
    if (launch->tour)
        return load_tour(course);
    if (pack_is_folder(launch->path))
        return load_pack(course, launch->path);
    return launch->endless || course_load(course, launch->path);
}

bool request_settle(const Request *request, const Course *course, GameOptions *options,
                    Buffer *why) {
    *options = request->launch.options;
    if (!request->has[OPT_RULES])
        options->rules = course_rules(course, RULES_CALM);
    else if (game_options_clash(options, course, why))
        return false;
    *options = game_options_settle(*options, course);
    return true;
}

/* In JSON, a folder that is no pack has a line as a file that cannot be read does. */
static void refuse_pack(const Request *request, const char *path, Buffer *error) {
    if (!request->has[OPT_JSON]) {
        messages_print(error);
        return;
    }
    static const char MARK[] = ": error: ";
    error->bytes[error->size - 1] = '\0'; /* the end of its line */
    maze_print_refusal(path, strstr(error->bytes, MARK) + strlen(MARK));
    buffer_free(error);
}

static bool visit_pack(const Request *request, const char *path, MazeVisitor *visit) {
    Pack pack;
    Buffer error = {0};
    bool all_good = pack_open(&pack, path, &error);
    if (!all_good)
        refuse_pack(request, path, &error);
    for (int i = 0; i < pack.maze_count && !ferror(stdout); i++)
        all_good &= visit(request, pack.mazes[i].path);
    pack_free(&pack);
    return all_good;
}

bool mazes_visit(const Request *request, MazeVisitor *visit) {
    if (request->file_count == 0) {
        char *standard = find_standard_maze();
        bool good = standard && visit(request, standard);
        free(standard);
        return good;
    }
    bool all_good = true;
    for (char **path = request->files; path < request->files + request->file_count; path++)
        all_good &=
            pack_is_folder(*path) ? visit_pack(request, *path, visit) : visit(request, *path);
    return all_good;
}
