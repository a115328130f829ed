/* Where files are. Release each of these strings with free(). */
#pragma once

#include "core/text.h"

/* The folder that holds assets/ and levels/, found from the executable's place; or NULL. */
char *data_folder_find(void);

/* The user's own folder, made if need be; or NULL if there can be none. */
char *user_folder_find(void);

char *path_join(const char *folder, const char *name);

/* The part after the last slash, of either kind on Windows. It is not a new string. */
const char *path_file_name(const char *path);

/* The part before that, with its slash. */
Text path_folder(const char *path);

/* Whether a path is the folder, or in it. It goes by their letters alone. */
bool path_is_within(const char *path, const char *folder);
