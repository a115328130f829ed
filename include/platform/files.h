/* What C and SDL cannot do with files. Each int here is 0 or an errno value. */
#pragma once

#include "core/text.h"

#include <stdio.h>

typedef enum {
    SAVE_REPLACE, /* keeps the permissions, follows a link, and refuses a read-only file */
    SAVE_NEW,     /* EEXIST if the name is taken */
} SaveMode;

/* Writes beside the target, flushes to disk and renames: whatever happens, the old content or the
 * new survives whole. */
int file_save(const char *path, Text content, SaveMode mode);

/* What file_save() would answer, short of a full disk. It changes nothing. */
int file_check_save(const char *path, SaveMode mode);

int file_remove(const char *path);

/* Before a file is replaced, keeps it as NAME.damaged-N too, with an N that is not in use. For a
 * link, that is beside the file that it leads to. Free `*new_path` on success. */
int file_set_aside(const char *path, char **new_path);

/* All zero is no claim. */
typedef struct {
    char *marker;
    int descriptor;
} FileClaim;

/* Marks a path as in use until file_release(), or until the process ends in any way at all. The
 * file need not exist, and may be replaced meanwhile. It gives EBUSY at once if the path is claimed
 * already, even by this process. */
int file_claim(const char *path, FileClaim *claim);
void file_release(FileClaim *claim);

/* A number that changes when the file is written or replaced. It is 0 if there is no such file. */
uint64_t file_stamp(const char *path);

bool file_is_terminal(FILE *stream);

/* Its path from the root, through no link; or NULL. Release it with free(). */
char *folder_resolve(const char *path);

/* Makes one folder. That it is there already is no error. */
int folder_make(const char *path);

typedef struct {
    char **names;
    size_t count;
} FolderListing;

/* The names of the plain files in it, hidden ones left out, in byte order. */
int folder_list(const char *path, FolderListing *listing);

/* The same for its folders. */
int folder_list_folders(const char *path, FolderListing *listing);

/* Puts the names in the order of natural_compare(). */
void folder_listing_sort_naturally(FolderListing *listing);
void folder_listing_free(FolderListing *listing);

typedef struct {
    int descriptor;
} FolderLock;

/* Keeps out every other holder, from a read until its write. It gives up after a second or two. */
int folder_lock(const char *path, FolderLock *lock);
void folder_unlock(FolderLock lock);
