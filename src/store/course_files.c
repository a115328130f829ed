#include "store/course_files.h"

#include "platform/folders.h"
#include "store/replay_log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void file_error_format(Buffer *error, const char *path, const char *reason) {
    buffer_append_printable(error, text_of(path));
    buffer_printf(error, ": error: %s\n", reason);
}

char *data_folder_require(void) {
    char *folder = data_folder_find();
    if (!folder)
        fputs("skitterpool: cannot find the folder with assets/ and levels/; it belongs beside the "
              "program as skitterpool-data, or in ../share/skitterpool\n",
              stderr);
    return folder;
}

char *standard_maze_path(const char *data_folder) {
    return path_join(data_folder, "levels/Paths.txt");
}

const char *maze_file_read(const char *path, Buffer *text) {
    int code = buffer_read_file(text, path, MAZE_MAX_BYTES);
    if (code == EFBIG)
        return MAZE_TOO_LARGE;
    return code ? strerror(code) : NULL;
}

bool course_add_file(Course *course, const char *path, Buffer *error) {
    Buffer text = {0};
    MazeFaults faults;
    const char *reason = maze_file_read(path, &text);
    bool added = !reason && course_add(course, buffer_text(&text), &faults);
    if (reason)
        file_error_format(error, path, reason);
    else if (!added)
        maze_faults_format(&faults, path, buffer_text(&text), error);
    buffer_free(&text);
    return added;
}

static bool is_in_tour(const char *name) {
    const char *extension = strrchr(name, '.');
    return name[0] >= '0' && name[0] <= '9' && extension && text_is(text_of(extension), ".txt");
}

bool course_add_to_tour(Course *course, const char *path, Buffer *error) {
    if (!course_add_file(course, path, error))
        return false;
    bool fits = replay_mazes_that_fit(course) == course->count;
    if (!fits)
        file_error_format(error, path, "with this maze, the tour is too large for a replay");
    return fits;
}

static bool add_tour_maze(Course *course, const char *folder, const char *name, Buffer *error) {
    char *path = path_join(folder, name);
    bool added = course_add_to_tour(course, path, error);
    free(path);
    return added;
}

bool course_load_tour(Course *course, const char *data_folder, Buffer *error) {
    *course = (Course){0};
    char *folder = path_join(data_folder, "levels");
    FolderListing listing = {0};
    int code = folder_list(folder, &listing);
    bool good = true;
    for (size_t i = 0; good && i < listing.count; i++)
        good =
            !is_in_tour(listing.names[i]) || add_tour_maze(course, folder, listing.names[i], error);
    if (good && course->count == 0)
        file_error_format(error, folder,
                          code ? strerror(code)
                               : "there is no maze for the tour here, such as 1-cove.txt");
    if (!good)
        course_free(course);
    folder_listing_free(&listing);
    free(folder);
    return course->count > 0;
}

bool replay_load_file(Replay *replay, Course *course, Game *end, const char *path, Buffer *error) {
    Buffer text = {0};
    ReplayFault fault;
    int code = buffer_read_file(&text, path, REPLAY_MAX_BYTES);
    bool was_read = code == 0 || code == EFBIG; /* the reader explains the limit */
    bool good = was_read && replay_log_read(replay, course, end, buffer_text(&text), &fault);
    if (!was_read) {
        file_error_format(error, path, strerror(code));
    } else if (!good) {
        buffer_append_printable(error, text_of(path));
        buffer_printf(error, ":%d: error: %s\n", fault.line, fault.message);
    }
    buffer_free(&text);
    return good;
}

bool replay_save_file(const Replay *replay, Course *course, const char *path, SaveMode mode,
                      Buffer *error) {
    Buffer text = {0};
    ReplayExtent extent = replay_write(replay, course, &text);
    int code = file_save(path, buffer_text(&text), mode);
    if (code) {
        file_error_format(error, path, strerror(code));
    } else if (!extent.is_whole) {
        buffer_append_printable(error, text_of(path));
        buffer_printf(error,
                      ": note: the game went past a replay's limits; its first %u ticks are kept\n",
                      (unsigned)extent.ticks);
    }
    buffer_free(&text);
    return code == 0;
}
