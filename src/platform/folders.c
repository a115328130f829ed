#include "platform/folders.h"

#include "core/buffer.h"
#include "core/fixed.h"
#include "platform/files.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

char *path_join(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_append(&path, text_of(folder));
    bool needs_slash = path.size && !strchr(SEPARATORS, path.bytes[path.size - 1]);
    buffer_printf(&path, "%s%s", needs_slash ? "/" : "", name);
    return path.bytes;
}

const char *path_file_name(const char *path) {
    for (size_t size; path[size = strcspn(path, SEPARATORS)];)
        path += size + 1;
    return path;
}

Text path_folder(const char *path) {
    return (Text){path, (size_t)(path_file_name(path) - path)};
}

static bool holds_assets(const char *folder) {
    char *assets = path_join(folder, "assets");
    bool found = file_stamp(assets) != 0;
    free(assets);
    return found;
}

char *data_folder_find(void) {
    /* As built, as installed, and where a distribution moves games to. */
    static const char *const places[] = {(PROJECT_NAME "-data"), INSTALLED_DATA,
                                         ("../share/games/" PROJECT_NAME)};
    char *base = SDL_GetBasePath();
    char *found = NULL;
    for (int i = 0; base && !found && i < COUNT_OF(places); i++) {
        char *folder = path_join(base, places[i]);
        if (holds_assets(folder))
            found = folder;
        else
            free(folder);
    }
    SDL_free(base);
    return found;
}

static bool is_set_but_empty(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && !*value;
}

/* An empty variable means an unset one, but SDL would take it for the root folder. */
static bool settle_data_home(void) {
    const char *home = SDL_getenv("HOME");
    if (!is_set_but_empty("XDG_DATA_HOME"))
        return SDL_getenv("XDG_DATA_HOME") || !is_set_but_empty("HOME");
    if (!home || !*home)
        return false;
    char *usual = path_join(home, ".local/share");
    SDL_setenv("XDG_DATA_HOME", usual, true);
    free(usual);
    return true;
}

char *user_folder_find(void) {
    if (!settle_data_home())
        return NULL;
    char *path = SDL_GetPrefPath("", PROJECT_NAME);
    Buffer folder = {0};
    if (path) /* it ends in a separator */
        buffer_append(&folder, (Text){path, SDL_strlen(path) - 1});
    SDL_free(path);
    return folder.bytes;
}

bool path_is_within(const char *path, const char *folder) {
    size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 &&
           (!path[size] || path[size] == '/' || folder[size - 1] == '/');
}
