/* Where files are. Release each of these strings with free(). */
#pragma once

/* The folder that holds assets/ and levels/, found from the executable's place; or NULL. */
char *data_folder_find(void);

/* The user's own folder, made if need be; or NULL if there can be none. */
char *user_folder_find(void);

char *path_join(const char *folder, const char *name);

/* The part after the last slash. It is not a new string. */
const char *path_file_name(const char *path);
