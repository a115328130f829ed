/* The part of platform/files.h that is the same on every system. */
#include "system_files.h"

#include "core/buffer.h"
#include "core/memory.h"
#include "core/natural_order.h"
#include "platform/folders.h"

#include <SDL_timer.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LOCK_TRIES = 400, LOCK_WAIT_MS = 5 };

static int save_through_links(const char *path, const Text *content, SaveMode mode) {
    if (mode == SAVE_NEW)
        return system_save(path, content, mode);
    char *target = system_follow_links(path);
    int error = target ? system_save(target, content, mode) : ELOOP;
    free(target);
    return error;
}

int file_save(const char *path, Text content, SaveMode mode) {
    return save_through_links(path, &content, mode);
}

int file_check_save(const char *path, SaveMode mode) {
    return save_through_links(path, NULL, mode);
}

int file_set_aside(const char *path, char **new_path) {
    char *target = system_follow_links(path);
    Buffer name = {0};
    int error = target ? EEXIST : ELOOP;
    for (int i = 1; i < MOST_NAMES_TRIED && error == EEXIST; i++) {
        name.size = 0;
        buffer_printf(&name, "%s.damaged-%d", target, i);
        error = system_add_name(target, name.bytes);
    }
    if (error)
        buffer_free(&name);
    free(target);
    *new_path = name.bytes;
    return error;
}

/* The lock is on a hidden file beside it, since saving replaces the file itself. */
int file_claim(const char *path, FileClaim *claim) {
    Buffer marker = {0};
    buffer_append(&marker, path_folder(path));
    buffer_printf(&marker, ".%s.claim", path_file_name(path));
    int descriptor = 0;
    int error = system_claim(marker.bytes, &descriptor);
    if (error)
        buffer_free(&marker);
    *claim = (FileClaim){marker.bytes, descriptor};
    return error;
}

void file_release(FileClaim *claim) {
    if (claim->marker)
        system_release(claim->marker, claim->descriptor);
    free(claim->marker);
    *claim = (FileClaim){0};
}

int folder_lock(const char *path, FolderLock *lock) {
    char *name = path_join(path, ".lock");
    int error = system_lock(name, &lock->descriptor);
    for (int i = 1; i < LOCK_TRIES && error == EBUSY; i++) {
        SDL_Delay(LOCK_WAIT_MS);
        error = system_lock(name, &lock->descriptor);
    }
    free(name);
    return error;
}

typedef struct {
    FolderListing listing;
    size_t capacity;
} GrowingListing;

static void add_unless_hidden(void *context, const char *name) {
    GrowingListing *growing = context;
    FolderListing *listing = &growing->listing;
    if (name[0] == '.')
        return;
    listing->names =
        memory_reserve(listing->names, &growing->capacity, listing->count + 1, sizeof(char *));
    listing->names[listing->count++] = text_duplicate(text_of(name));
}

static int compare_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int compare_naturally(const void *a, const void *b) {
    return natural_compare(*(char *const *)a, *(char *const *)b);
}

static void sort_names(FolderListing *listing, int (*compare)(const void *, const void *)) {
    if (listing->count)
        qsort(listing->names, listing->count, sizeof(char *), compare);
}

static int list_entries(const char *path, bool folders, FolderListing *listing) {
    GrowingListing growing = {0};
    int error = system_list_folder(path, folders, add_unless_hidden, &growing);
    *listing = growing.listing;
    sort_names(listing, compare_bytes);
    return error;
}

int folder_list(const char *path, FolderListing *listing) {
    return list_entries(path, false, listing);
}

int folder_list_folders(const char *path, FolderListing *listing) {
    return list_entries(path, true, listing);
}

void folder_listing_sort_naturally(FolderListing *listing) {
    sort_names(listing, compare_naturally);
}

void folder_listing_free(FolderListing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (FolderListing){0};
}
