#include "maze_store.h"

#include "document.h"

#include "platform/folders.h"
#include "store/course_files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

enum { MOST_NAMES_TRIED = 1000, MOST_FAULTS_SHOWN = 3 };

const char *store_file_name(const MazeStore *store) {
    return store->path ? path_file_name(store->path) : NULL;
}

/* Paths are resolved, so that every way to a file counts. */
static bool is_installed(const char *path, const char *data_folder) {
    char *levels = path_join(data_folder, "levels"),
         *sources = path_join(levels, "../CMakeLists.txt");
    char *shipped = folder_resolve(levels), *file = folder_resolve(path);
    bool is_shipped = shipped && file && path_is_within(file, shipped) && !file_stamp(sources);
    free(levels);
    free(sources);
    free(shipped);
    free(file);
    return is_shipped;
}

MazeStore store_open(const char *path, const char *data_folder) {
    return (MazeStore){.path = path ? text_duplicate(text_of(path)) : NULL,
                       .is_installed = path && is_installed(path, data_folder)};
}

void store_free(MazeStore *store) {
    free(store->path);
}

bool store_load(MazeStore *store, Buffer *text, Buffer *error) {
    if (!store->path || file_stamp(store->path) == 0) {
        buffer_append(text, text_of(NEW_MAZE));
        store->on_disk = 0;
        return true;
    }
    const char *reason = maze_file_read(store->path, text);
    MazeFaults faults;
    if (!reason && document_accepts(buffer_text(text), &faults)) {
        store->on_disk = document_hash_of(buffer_text(text));
        return true;
    }
    file_error_format(error, store->path,
                      reason ? reason
                             : "the editor cannot read this as a maze, and leaves it alone");
    if (!reason) {
        faults.count = int_min(faults.count, MOST_FAULTS_SHOWN);
        maze_faults_format(&faults, store->path, buffer_text(text), error);
    }
    return false;
}

bool store_was_changed(const MazeStore *store) {
    if (file_stamp(store->path) == 0)
        return store->on_disk != 0;
    Buffer now = {0};
    bool differs =
        maze_file_read(store->path, &now) || document_hash_of(buffer_text(&now)) != store->on_disk;
    buffer_free(&now);
    return differs;
}

static int save_to(MazeStore *store, const char *path, Text text, SaveMode mode) {
    int error = file_save(path, text, mode);
    if (!error)
        store->on_disk = document_hash_of(text);
    return error;
}

int store_save(MazeStore *store, Text text) {
    return save_to(store, store->path, text, SAVE_REPLACE);
}

void append_file_stem(Buffer *stem, const char *name) {
    size_t start = stem->size;
    bool is_after_gap = false;
    for (; *name; name++) {
        int byte = (unsigned char)*name;
        bool is_kept = byte >= 0x80 || isalnum(byte);
        if (is_kept)
            buffer_printf(stem, "%s%c", is_after_gap && stem->size > start ? "-" : "",
                          tolower(byte));
        is_after_gap = !is_kept;
    }
    if (stem->size == start)
        buffer_printf(stem, "maze");
}

int store_save_new(MazeStore *store, const char *folder, const char *name, Text text) {
    Buffer file = {0};
    append_file_stem(&file, name);
    size_t stem_size = file.size;
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= MOST_NAMES_TRIED; number++) {
        file.size = stem_size;
        if (number > 1)
            buffer_printf(&file, "-%d", number);
        buffer_printf(&file, ".txt");
        char *path = path_join(folder, file.bytes);
        error = save_to(store, path, text, SAVE_NEW);
        free(error ? path : store->path);
        if (!error) {
            store->path = path;
            store->is_installed = false;
        }
    }
    buffer_free(&file);
    return error;
}
