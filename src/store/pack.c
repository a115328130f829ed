#include "store/pack.h"

#include "core/memory.h"
#include "platform/folders.h"
#include "store/course_files.h"

#include <stdlib.h>
#include <string.h>

static const char *const PAPERS[] = {"readme",    "read",   "license", "licence",    "copying",
                                     "copyright", "notice", "authors", "credits",    "changelog",
                                     "changes",   "notes",  "todo",    "about",      "install",
                                     "how",       "thanks", "info",    "cmakelists", NULL};
static const char *const BACKUP_MARKS[] = {"bak", "backup", "orig", "old", "tmp", NULL};
static const char *const SYSTEM_FOLDERS[] = {"__MACOSX", "$RECYCLE.BIN",
                                             "System Volume Information", "lost+found", NULL};
static const char *const SMALL_WORDS[] = {"a", "and", "at", "in", "of", "on", "the", "to", NULL};

#define DIGITS "0123456789"
#define WORD_GAPS " -_"

static bool is_among(Text word, const char *const *words) {
    while (*words && !text_is(word, *words))
        words++;
    return *words != NULL;
}

static bool has_maze_ending(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && text_is(text_of(ending), ".txt");
}

static Text stem_of(const char *name) {
    return (Text){name, strlen(name) - (has_maze_ending(name) ? strlen(".txt") : 0)};
}

/* The same text if there would be nothing left, or if the digits begin a word, as in `3D`. */
static Text without_number(Text stem) {
    size_t digits = strspn(stem.start, DIGITS);
    size_t gap = strspn(stem.start + digits, WORD_GAPS ".)");
    if (digits == 0 || gap == 0 || digits + gap >= stem.size)
        return stem;
    return (Text){stem.start + digits + gap, stem.size - digits - gap};
}

static void append_words(Buffer *title, Text rest) {
    while (rest.size > 0) {
        size_t size = strcspn(rest.start, WORD_GAPS);
        Text word = {rest.start, size < rest.size ? size : rest.size};
        size_t taken = word.size + (word.size < rest.size);
        rest = (Text){rest.start + taken, rest.size - taken};
        if (word.size == 0)
            continue;
        bool is_first = title->size == 0;
        buffer_append(title, text_of(is_first ? "" : " "));
        size_t start = title->size;
        buffer_append_printable(title, word);
        char *initial = &title->bytes[start];
        if (*initial >= 'a' && *initial <= 'z' && (is_first || !is_among(word, SMALL_WORDS)))
            *initial = (char)(*initial - 'a' + 'A');
    }
}

PackName pack_title(const char *file_name) {
    Text words = without_number(stem_of(file_name));
    Buffer title = {0};
    if (memchr(words.start, ' ', words.size)) /* it is written as its maker wants it read */
        buffer_append_printable(&title, text_trim(words));
    else
        append_words(&title, words);
    PackName name = {"Untitled"};
    if (title.size)
        text_copy(name.text, sizeof name.text, buffer_text(&title));
    buffer_free(&title);
    return name;
}

static bool is_playable(const char *path) {
    Course course = {0};
    Buffer unused = {0};
    bool is_good = course_add_file(&course, path, &unused);
    course_free(&course);
    buffer_free(&unused);
    return is_good;
}

/* Most backups lose the ending. These keep it: `~$cove.txt`, `cove.bak.txt`. */
static bool is_backup(const char *name) {
    Text rest = stem_of(name);
    Text last;
    int parts = 0;
    while (text_take(&rest, '.', &last))
        parts++;
    return name[0] == '~' || (parts > 1 && is_among(last, BACKUP_MARKS));
}

static bool is_maze_file(const char *path) {
    const char *name = path_file_name(path);
    if (!has_maze_ending(name) || is_backup(name))
        return false;
    if (name[strspn(name, "0")] >= '1' && name[strspn(name, "0")] <= '9')
        return true; /* it has a place in the order, so its faults must be told */
    const char *words = without_number(stem_of(name)).start;
    words += strspn(words, WORD_GAPS "!");
    return !is_among((Text){words, strcspn(words, WORD_GAPS ".")}, PAPERS) || is_playable(path);
}

typedef struct {
    Pack *pack;
    Buffer *error;
    size_t maze_capacity, shore_capacity;
    char *seen[PACK_MAX_FOLDERS]; /* resolved */
    int seen_count;
} Walk;

static bool refuse_size(Walk *walk, int limit, const char *things) {
    buffer_append_printable(walk->error, text_of(walk->pack->path));
    buffer_printf(walk->error, ": error: there are more than %d %s here, the limit for a pack\n",
                  limit, things);
    return false;
}

/* A link back, or up to a folder that holds one that was seen. */
static bool leads_round(const Walk *walk, const char *resolved) {
    for (int i = 0; i < walk->seen_count; i++)
        if (path_is_within(walk->seen[i], resolved))
            return true;
    return false;
}

/* The pack takes the path over. */
static void add_maze(Walk *walk, char *path) {
    Pack *pack = walk->pack;
    pack->mazes = memory_reserve(pack->mazes, &walk->maze_capacity, (size_t)pack->maze_count + 1,
                                 sizeof(PackMaze));
    pack->mazes[pack->maze_count++] = (PackMaze){.path = path, .shore = pack->shore_count};
}

static bool add_shore(Walk *walk, const char *folder, const FolderListing *files) {
    Pack *pack = walk->pack;
    int first = pack->maze_count;
    for (size_t i = 0; i < files->count && pack->maze_count <= PACK_MAX_MAZES; i++) {
        char *path = path_join(folder, files->names[i]);
        if (is_maze_file(path))
            add_maze(walk, path);
        else
            free(path);
    }
    if (pack->maze_count > first) {
        pack->shores = memory_reserve(pack->shores, &walk->shore_capacity,
                                      (size_t)pack->shore_count + 1, sizeof(PackShore));
        pack->shores[pack->shore_count++] =
            (PackShore){text_duplicate(text_of(folder)), pack_title(path_file_name(folder)), first,
                        pack->maze_count - first};
    }
    return pack->maze_count <= PACK_MAX_MAZES || refuse_size(walk, PACK_MAX_MAZES, "mazes");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than PACK_MAX_FOLDERS
static bool add_folder(Walk *walk, const char *folder) {
    char *resolved = folder_resolve(folder);
    if (resolved && leads_round(walk, resolved)) {
        free(resolved);
        return true;
    }
    if (walk->seen_count == PACK_MAX_FOLDERS) {
        free(resolved);
        return refuse_size(walk, PACK_MAX_FOLDERS, "folders");
    }
    walk->seen[walk->seen_count++] = resolved ? resolved : text_duplicate(text_of(folder));

    FolderListing files = {0};
    FolderListing folders = {0};
    int code = folder_list(folder, &files);
    if (code || (code = folder_list_folders(folder, &folders)) != 0)
        file_error_format(walk->error, folder, strerror(code));
    folder_listing_sort_naturally(&files);
    folder_listing_sort_naturally(&folders);
    bool good = code == 0 && add_shore(walk, folder, &files);
    for (size_t i = 0; good && i < folders.count; i++) {
        char *path = path_join(folder, folders.names[i]);
        good = is_among(text_of(folders.names[i]), SYSTEM_FOLDERS) || add_folder(walk, path);
        free(path);
    }
    folder_listing_free(&files);
    folder_listing_free(&folders);
    return good;
}

static const char *path_below(const char *path, const char *folder) {
    const char *rest = path + strlen(folder);
    return rest + strspn(rest, "/");
}

/* Moves the pack's path into the one folder that holds all its mazes, unless that is the only shore
 * of a young pack. An unpacked archive has the name of the folder round it. */
static bool unwrap(Pack *pack) {
    const char *first = pack->shores[0].path;
    const char *name = path_below(first, pack->path);
    size_t size = strcspn(name, "/");
    bool is_only_shore = pack->shore_count == 1 && !name[size];
    if (size == 0 || (is_only_shore && strcmp(name, path_file_name(pack->path)) != 0))
        return false;
    char *inner = text_duplicate((Text){first, (size_t)(name - first) + size});
    if (!path_is_within(pack->shores[pack->shore_count - 1].path, inner)) {
        free(inner);
        return false;
    }
    free(pack->path);
    pack->path = inner;
    return true;
}

static void name_parts(Pack *pack) {
    while (unwrap(pack))
        continue;
    const char *name = path_file_name(pack->path);
    char *resolved = name[strspn(name, ".")] ? NULL : folder_resolve(pack->path); /* . or .. */
    pack->name = pack_title(resolved ? path_file_name(resolved) : name);
    free(resolved);
    if (strcmp(pack->shores[0].path, pack->path) == 0)
        pack->shores[0].name = pack->name;
    for (int i = 0; i < pack->maze_count; i++)
        pack->mazes[i].file = path_below(pack->mazes[i].path, pack->path);
}

bool pack_is_folder(const char *path) {
    FolderListing listing = {0};
    bool is_folder = path && folder_list_folders(path, &listing) == 0;
    folder_listing_free(&listing);
    return is_folder;
}

bool pack_open(Pack *pack, const char *path, Buffer *error) {
    Text folder = text_of(path);
    while (folder.size > 1 && path[folder.size - 1] == '/')
        folder.size--;
    *pack = (Pack){.path = text_duplicate(folder)};
    Walk walk = {.pack = pack, .error = error};
    bool good = add_folder(&walk, pack->path);
    for (int i = 0; i < walk.seen_count; i++)
        free(walk.seen[i]);
    if (good && pack->shore_count == 0)
        file_error_format(error, pack->path,
                          "there is no maze in this folder; a pack's mazes end in .txt");
    if (good && pack->shore_count > 0)
        name_parts(pack);
    else
        pack_free(pack);
    return pack->maze_count > 0;
}

void pack_free(Pack *pack) {
    for (int i = 0; i < pack->maze_count; i++)
        free(pack->mazes[i].path);
    for (int i = 0; i < pack->shore_count; i++)
        free(pack->shores[i].path);
    free(pack->mazes);
    free(pack->shores);
    free(pack->path);
    *pack = (Pack){0};
}

bool pack_load_course(const Pack *pack, Course *course, Buffer *error) {
    *course = (Course){0};
    for (int i = 0; i < pack->maze_count; i++) {
        if (!course_add_to_tour(course, pack->mazes[i].path, error)) {
            course_free(course);
            return false;
        }
    }
    return true;
}
