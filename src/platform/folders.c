#include "platform/folders.h"

#include "core/buffer.h"
#include "core/fixed.h"
#include "platform/files.h"

#include <SDL_filesystem.h>
#include <stdlib.h>
#include <string.h>

char *path_join(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_append(&path, text_of(folder));
    bool needs_slash = path.size && path.bytes[path.size - 1] != '/';
    buffer_printf(&path, "%s%s", needs_slash ? "/" : "", name);
    return path.bytes;
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool holds_assets(const char *folder) {
    char *assets = path_join(folder, "assets");
    bool found = file_stamp(assets) != 0;
    free(assets);
    return found;
}

char *data_folder_find(void) {
    /* As built, and as installed. */
    static const char *const places[] = {PROJECT_NAME "-data", "../share/" PROJECT_NAME};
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

char *user_folder_find(void) {
    char *path = SDL_GetPrefPath("", PROJECT_NAME);
    Buffer folder = {0};
    if (path) /* it ends in a separator */
        buffer_append(&folder, (Text){path, SDL_strlen(path) - 1});
    SDL_free(path);
    return folder.bytes;
}
