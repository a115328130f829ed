#include "store/pack_copy.h"

#include "platform/folders.h"
#include "store/course_files.h"

#include <stdlib.h>
#include <string.h>

static bool have_same_text(const char *path, const char *other_path) {
    Buffer text = {0};
    Buffer other = {0};
    bool is_same = !maze_file_read(path, &text) && !maze_file_read(other_path, &other) &&
                   text.size == other.size &&
                   (!text.size || memcmp(text.bytes, other.bytes, text.size) == 0);
    buffer_free(&text);
    buffer_free(&other);
    return is_same;
}

static bool is_copy_of(const Pack *pack, const char *folder) {
    Pack other;
    Buffer unused = {0};
    bool is_same = pack_open(&other, folder, &unused) && other.maze_count == pack->maze_count;
    for (int i = 0; is_same && i < pack->maze_count; i++)
        is_same = strcmp(pack->mazes[i].file, other.mazes[i].file) == 0 &&
                  have_same_text(pack->mazes[i].path, other.mazes[i].path);
    pack_free(&other);
    buffer_free(&unused);
    return is_same;
}

/* Those between `folder`, itself included, and a file in it. */
static int make_folders(const char *folder, const char *path) {
    int code = 0;
    for (const char *end = path + strlen(folder); end && !code; end = strchr(end + 1, '/')) {
        char *part = text_duplicate((Text){path, (size_t)(end - path)});
        code = folder_make(part);
        free(part);
    }
    return code;
}

static bool copy_maze(const PackMaze *maze, const char *folder, Buffer *error) {
    Buffer text = {0};
    char *path = path_join(folder, maze->file);
    const char *reason = maze_file_read(maze->path, &text);
    int code = reason ? 0 : make_folders(folder, path);
    if (!reason && !code)
        code = file_save(path, buffer_text(&text), SAVE_NEW);
    if (reason || code)
        file_error_format(error, reason ? maze->path : path, reason ? reason : strerror(code));
    free(path);
    buffer_free(&text);
    return !reason && !code;
}

static bool copy_mazes(const Pack *pack, const char *folder, Buffer *error) {
    int copied = 0;
    while (copied < pack->maze_count && copy_maze(&pack->mazes[copied], folder, error))
        copied++;
    if (copied == pack->maze_count)
        return true;
    while (copied-- > 0) {
        char *path = path_join(folder, pack->mazes[copied].file);
        file_remove(path);
        free(path);
    }
    return false;
}

char *pack_copy(const Pack *pack, const char *mazes_folder, Buffer *error) {
    const char *name = path_file_name(pack->path);
    name += strspn(name, "."); /* a hidden one would never be listed */
    Buffer folder = {0};
    for (int number = 1;; number++) {
        folder.size = 0;
        buffer_printf(&folder, "%s/%s", mazes_folder, name[0] ? name : "pack");
        if (number > 1)
            buffer_printf(&folder, "%c%d", strchr(name, ' ') ? ' ' : '-', number);
        if (!file_stamp(folder.bytes))
            break;
        if (is_copy_of(pack, folder.bytes))
            return folder.bytes;
    }
    if (!copy_mazes(pack, folder.bytes, error))
        buffer_free(&folder);
    return folder.bytes;
}
