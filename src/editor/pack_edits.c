#include "pack_edits.h"

#include "maze_store.h"

#include "core/memory.h"
#include "platform/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES_TRIED = 100 };

/* Without the number that orders it, and the marks after that. It keeps a file's ending. */
static const char *name_unnumbered(const char *path) {
    const char *name = path_file_name(path), *rest = name + strspn(name, "0123456789");
    const char *dot = strrchr(rest, '.');
    const char *end = dot && text_is(text_of(dot), ".txt") ? dot : rest + strlen(rest);
    const char *words = rest + strspn(rest, " -_.)");
    if (rest == name || (words == rest && rest != end))
        return name;
    return words < end ? words : end;
}

/* What is to be in one folder, in order. It owns the paths. */
typedef struct {
    char **paths;
    size_t count, capacity;
} Lineup;

static void line_up(Lineup *lineup, const char *path) {
    lineup->paths =
        memory_reserve(lineup->paths, &lineup->capacity, lineup->count + 1, sizeof(char *));
    lineup->paths[lineup->count++] = text_duplicate(text_of(path));
}

static uint64_t key_in(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    uint64_t key = drafts_key(path);
    free(path);
    return key;
}

static int move_unless_taken(const PackEdit *edit, const char *from, const char *to) {
    if (file_stamp(to))
        return EEXIST;
    FolderListing inside = {0}; /* stays empty for a file */
    folder_list(from, &inside);
    uint64_t *keys = memory_allocate(inside.count + 1, sizeof *keys);
    for (size_t i = 0; i <= inside.count; i++)
        keys[i] = i < inside.count ? key_in(from, inside.names[i]) : drafts_key(from);
    int error = rename(from, to) == 0 ? 0 : errno;
    for (size_t i = 0; !error && i <= inside.count; i++) {
        char *path = i < inside.count ? path_join(to, inside.names[i]) : NULL;
        drafts_follow(edit->drafts, keys[i], path ? path : to);
        free(path);
    }
    free(keys);
    folder_listing_free(&inside);
    return error;
}

/* Gives it that number. If the name is taken it gets more dashes, which change neither its place
 * nor its title. */
static int give_number(const PackEdit *edit, char **path, const char *folder, size_t number) {
    const char *rest = name_unnumbered(*path);
    int error = EEXIST;
    for (int dashes = *rest && *rest != '.'; error == EEXIST && dashes < MOST_NAMES_TRIED;
         dashes++) {
        Buffer name = {0};
        buffer_printf(&name, "%zu", number);
        for (int i = 0; i < dashes; i++)
            buffer_printf(&name, "-");
        buffer_append(&name, text_of(rest));
        char *to = path_join(folder, name.bytes);
        error = strcmp(to, *path) == 0 ? 0 : move_unless_taken(edit, *path, to);
        free(error ? to : *path);
        *path = error ? *path : to;
        buffer_free(&name);
    }
    return error;
}

/* Frees the lineup. The second round takes the names that the first has cleared. */
static int arrange(const PackEdit *edit, Lineup *lineup, const char *folder) {
    int error = 0;
    for (size_t i = 0; !error && i < 2 * lineup->count; i++)
        error = give_number(edit, &lineup->paths[i % lineup->count], folder, i % lineup->count + 1);
    for (size_t i = 0; i < lineup->count; i++)
        free(lineup->paths[i]);
    free(lineup->paths);
    return error;
}

static void line_up_pools(Lineup *lineup, const Pack *pack, int first, int end) {
    for (int i = first; i < end; i++)
        line_up(lineup, pack->mazes[i].path);
}

/* Closes the gap that some pools have left. A shore's folder goes only if nothing is in it. */
static int close_gap(const PackEdit *edit, int first, int count) {
    const Pack *pack = edit->pack;
    const PackShore *shore = &pack->shores[pack->mazes[first].shore];
    if (count == shore->count && strcmp(shore->path, pack->path) != 0)
        remove(shore->path);
    Lineup lineup = {0};
    line_up_pools(&lineup, pack, shore->first, first);
    line_up_pools(&lineup, pack, first + count, shore->first + shore->count);
    return arrange(edit, &lineup, shore->path);
}

static int add_file(const PackEdit *edit, Lineup *lineup, const char *folder, const char *name,
                    Text text) {
    MazeStore added = {0};
    int error = folder_make(folder);
    Buffer numbered = {0};
    buffer_printf(&numbered, "%zu-", lineup->count + 1);
    append_file_stem(&numbered, name);
    error = error ? error : store_save_new(&added, folder, numbered.bytes, text);
    if (!error)
        line_up(lineup, added.path);
    int later_error = arrange(edit, lineup, folder);
    store_free(&added);
    buffer_free(&numbered);
    return error ? error : later_error;
}

int pack_add_pool(const PackEdit *edit, int shore, const char *name, Text text) {
    const Pack *pack = edit->pack;
    Lineup lineup = {0};
    if (pack->shore_count == 0)
        return add_file(edit, &lineup, edit->folder, name, text);
    const PackShore *to = &pack->shores[shore == NO_SHORE ? pack->shore_count - 1 : shore];
    line_up_pools(&lineup, pack, to->first, to->first + to->count);
    return add_file(edit, &lineup, to->path, name, text);
}

static Text parent_of(const char *path) {
    return (Text){path, (size_t)(path_file_name(path) - path)};
}

static bool is_shore_in(const Pack *pack, int shore, Text parent) {
    const char *path = pack->shores[shore].path;
    return strcmp(path, pack->path) != 0 && parent_of(path).size == parent.size &&
           strncmp(path, parent.start, parent.size) == 0;
}

int pack_add_shore(const PackEdit *edit, const char *name, Text first_pool) {
    const Pack *pack = edit->pack;
    const char *root = pack->shore_count ? pack->path : edit->folder;
    char *inside = path_join(root, "x");
    Lineup shores = {0}, pools = {0};
    for (int i = 0; i < pack->shore_count; i++)
        if (is_shore_in(pack, i, parent_of(inside)))
            line_up(&shores, pack->shores[i].path);
    free(inside);
    Buffer added = {0};
    buffer_printf(&added, "%zu-", shores.count + 1);
    append_file_stem(&added, name);
    char *path = path_join(root, added.bytes);
    int error = arrange(edit, &shores, root);
    error = error ? error : folder_make(root);
    error = error ? error : add_file(edit, &pools, path, "first pool", first_pool);
    free(path);
    buffer_free(&added);
    return error;
}

int pack_move_pool(const PackEdit *edit, int pool, int step) {
    const Pack *pack = edit->pack;
    int other = pool + step;
    if (other < 0 || other >= pack->maze_count)
        return 0;
    const PackShore *shore = &pack->shores[pack->mazes[other].shore];
    bool crosses = pack->mazes[other].shore != pack->mazes[pool].shore;
    int before = (step > 0) != crosses ? other + 1 : other; /* the pool that it goes in front of */
    Lineup lineup = {0};
    for (int i = shore->first; i <= shore->first + shore->count; i++) {
        if (i == before)
            line_up(&lineup, pack->mazes[pool].path);
        if (i != pool && i < shore->first + shore->count)
            line_up(&lineup, pack->mazes[i].path);
    }
    int error = arrange(edit, &lineup, shore->path);
    return error || !crosses ? error : close_gap(edit, pool, 1);
}

int pack_shore_beside(const Pack *pack, int shore, int step) {
    Text parent = parent_of(pack->shores[shore].path);
    for (int i = shore + step; i >= 0 && i < pack->shore_count; i += step)
        if (is_shore_in(pack, shore, parent) && is_shore_in(pack, i, parent))
            return i;
    return NO_SHORE;
}

int pack_move_shore(const PackEdit *edit, int shore, int step) {
    const Pack *pack = edit->pack;
    int other = pack_shore_beside(pack, shore, step);
    if (other == NO_SHORE)
        return 0;
    Text parent = parent_of(pack->shores[shore].path);
    Lineup lineup = {0};
    for (int i = 0; i < pack->shore_count; i++)
        if (is_shore_in(pack, i, parent))
            line_up(&lineup, pack->shores[i == shore ? other : i == other ? shore : i].path);
    char *folder = text_duplicate((Text){parent.start, parent.size - 1});
    int error = arrange(edit, &lineup, folder);
    free(folder);
    return error;
}

/* By way of a copy, since the two folders may be on different disks. */
static int take_out(const PackEdit *edit, const char *path, const char *folder) {
    Buffer text = {0};
    MazeStore copy = {0};
    uint64_t key = drafts_key(path);
    PackName name = pack_title(path_file_name(path));
    int error = buffer_read_file(&text, path, MAZE_MAX_BYTES);
    error = error ? error : store_save_new(&copy, folder, name.text, buffer_text(&text));
    error = error ? error : file_remove(path);
    if (!error)
        drafts_follow(edit->drafts, key, copy.path);
    else if (copy.path)
        file_remove(copy.path);
    store_free(&copy);
    buffer_free(&text);
    return error;
}

int pack_take_out(const PackEdit *edit, int first, int count, const char *folder) {
    int error = 0;
    for (int i = first; !error && i < first + count; i++)
        error = take_out(edit, edit->pack->mazes[i].path, folder);
    return error ? error : close_gap(edit, first, count);
}
