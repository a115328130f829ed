/* Files in a scratch folder, read and written without the code under test. */
#pragma once

#include "platform/stored_file.h"
typedef struct {
    char text[1024];
} Path;

Path scratch_path(const char *name); /* a new, empty folder */
Path path_in(const Path *folder, const char *name);
void write_whole(const Path *path, const char *content);
void assert_holds(const Path *path, const char *content);

/* Hidden ones too. */
int count_entries(const Path *folder);

/* Stores a value that holds no pointers, in place of what is there. */
bool stored_file_save(const StoredFormat *format, const char *folder, const void *value,
                      Buffer *notice);
