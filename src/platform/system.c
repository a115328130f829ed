/* Files, by the calls that are neither C nor SDL. */
#include "system.h"

#include "core/buffer.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/natural_order.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <SDL_timer.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_LINKS = 40, MOST_NAMES_TRIED = 10000, LOCK_TRIES = 400, LOCK_WAIT_MS = 5 };

static int error_of(int result) {
    return result < 0 ? errno : 0;
}

/* Up to and including the last slash. */
static Text folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return (Text){path, slash ? (size_t)(slash + 1 - path) : 0};
}

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
static int follow_links(Buffer *path) {
    for (int i = 0; i < MOST_LINKS; i++) {
        char target[PATH_MAX];
        ssize_t size = readlink(path->bytes, target, sizeof target);
        if (size <= 0)
            return 0;
        path->size = target[0] == '/' ? 0 : folder_of(path->bytes).size;
        buffer_append(path, (Text){target, (size_t)size});
    }
    return ELOOP;
}

static int check_replaceable(const char *path, const struct stat *status) {
    if (!S_ISREG(status->st_mode))
        return S_ISDIR(status->st_mode) ? EISDIR : ENOTSUP;
    /* access() alone would let the superuser through. */
    if (!(status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)))
        return EACCES;
    return error_of(access(path, W_OK));
}

static int create_beside(const char *target, mode_t permissions, Buffer *name) {
    for (int i = 0; i < MOST_NAMES_TRIED; i++) {
        name->size = 0;
        buffer_append(name, folder_of(target));
        buffer_printf(name, ".saving-%ld-%d", (long)getpid(), i);
        int file = open(name->bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

static int write_and_close(int file, Text content) {
    int error = 0;
    while (content.size && !error) {
        ssize_t written = write(file, content.start, content.size);
        if (written >= 0)
            content = (Text){content.start + written, content.size - (size_t)written};
        else if (errno != EINTR)
            error = errno;
    }
    if (!error)
        error = error_of(fsync(file));
    int closing = error_of(close(file));
    return error ? error : closing;
}

/* Where there are no hard links, the file loses its first name. */
static int add_unused_name(const char *from, const char *to) {
    if (link(from, to) == 0)
        return 0;
    struct stat status;
    return lstat(to, &status) == 0 ? EEXIST : error_of(rename(from, to));
}

static int rename_to_unused(const char *from, const char *to) {
    int error = add_unused_name(from, to);
    if (!error)
        unlink(from);
    return error;
}

/* Makes a rename last. The file is whole either way, so a failure is not reported. */
static void flush_folder_of(const char *path) {
    Buffer name = {0};
    buffer_append(&name, folder_of(path));
    buffer_append(&name, text_of("."));
    int folder = open(name.bytes, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    buffer_free(&name);
}

/* With no content it stops short of changing anything. */
static int save_to(const char *target, const Text *content, SaveMode mode) {
    struct stat old;
    bool exists = lstat(target, &old) == 0;
    bool is_taken = exists && mode == SAVE_NEW && !S_ISDIR(old.st_mode);
    int error = is_taken ? EEXIST : exists ? check_replaceable(target, &old) : 0;
    if (error)
        return error;

    Buffer temporary = {0};
    int file = create_beside(target, exists ? 0600 : 0666, &temporary);
    error = error_of(file);
    if (!error) {
        if (exists)
            fchmod(file, old.st_mode & 0777); /* fails only where files have no permissions */
        error = content ? write_and_close(file, *content) : error_of(close(file));
        if (!error && content)
            error = mode == SAVE_NEW ? rename_to_unused(temporary.bytes, target)
                                     : error_of(rename(temporary.bytes, target));
        if (error || !content)
            unlink(temporary.bytes);
        else
            flush_folder_of(target);
    }
    buffer_free(&temporary);
    return error;
}

static int save_through_links(const char *path, const Text *content, SaveMode mode) {
    Buffer target = {0};
    buffer_append(&target, text_of(path));
    int error = mode == SAVE_REPLACE ? follow_links(&target) : 0;
    if (!error)
        error = save_to(target.bytes, content, mode);
    buffer_free(&target);
    return error;
}

int file_save(const char *path, Text content, SaveMode mode) {
    return save_through_links(path, &content, mode);
}

int file_check_save(const char *path, SaveMode mode) {
    return save_through_links(path, NULL, mode);
}

int file_remove(const char *path) {
    return error_of(unlink(path));
}

int file_set_aside(const char *path, char **new_path) {
    Buffer target = {0};
    buffer_append(&target, text_of(path));
    Buffer name = {0};
    int error = follow_links(&target) ? ELOOP : EEXIST;
    for (int i = 1; i < MOST_NAMES_TRIED && error == EEXIST; i++) {
        name.size = 0;
        buffer_printf(&name, "%s.damaged-%d", target.bytes, i);
        error = add_unused_name(target.bytes, name.bytes);
    }
    if (error)
        buffer_free(&name);
    buffer_free(&target);
    *new_path = name.bytes;
    return error;
}

/* ESTALE means that the last holder removed the marker just then. */
static int lock_marker(const char *marker, int *descriptor) {
    *descriptor = open(marker, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (*descriptor < 0)
        return errno;
    struct stat held;
    struct stat named;
    int error = error_of(flock(*descriptor, LOCK_EX | LOCK_NB));
    if (!error &&
        (fstat(*descriptor, &held) || stat(marker, &named) || held.st_ino != named.st_ino))
        error = ESTALE;
    if (error)
        close(*descriptor);
    return error == EWOULDBLOCK ? EBUSY : error;
}

/* The lock is on a hidden file beside it, since saving replaces the file itself. */
int file_claim(const char *path, FileClaim *claim) {
    Buffer marker = {0};
    buffer_append(&marker, folder_of(path));
    buffer_printf(&marker, ".%s.claim", path_file_name(path));
    int descriptor = 0;
    int error = ESTALE;
    for (int i = 0; i < LOCK_TRIES && error == ESTALE; i++)
        error = lock_marker(marker.bytes, &descriptor);
    if (error)
        buffer_free(&marker);
    *claim = (FileClaim){marker.bytes, descriptor};
    return error;
}

void file_release(FileClaim *claim) {
    if (claim->marker) {
        unlink(claim->marker);
        close(claim->descriptor);
    }
    free(claim->marker);
    *claim = (FileClaim){0};
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size,
                              (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec};
    return hash_bytes(HASH_START, facts, sizeof facts) | 1;
}

bool file_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

char *folder_resolve(const char *path) {
    return realpath(path, NULL);
}

int folder_make(const char *path) {
    int error = error_of(mkdir(path, 0777));
    struct stat status;
    return error && stat(path, &status) == 0 && S_ISDIR(status.st_mode) ? 0 : error;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int list_entries(const char *path, mode_t type, FolderListing *listing) {
    *listing = (FolderListing){0};
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    size_t capacity = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (entry->d_name[0] == '.' || fstatat(dirfd(folder), entry->d_name, &status, 0) != 0 ||
            (status.st_mode & S_IFMT) != type)
            continue;
        Buffer name = {0};
        buffer_append(&name, text_of(entry->d_name));
        listing->names =
            memory_reserve(listing->names, &capacity, listing->count + 1, sizeof(char *));
        listing->names[listing->count++] = name.bytes;
    }
    closedir(folder);
    if (listing->count)
        qsort(listing->names, listing->count, sizeof(char *), compare_names);
    return 0;
}

int folder_list(const char *path, FolderListing *listing) {
    return list_entries(path, S_IFREG, listing);
}

int folder_list_folders(const char *path, FolderListing *listing) {
    return list_entries(path, S_IFDIR, listing);
}

static int compare_naturally(const void *a, const void *b) {
    return natural_compare(*(char *const *)a, *(char *const *)b);
}

void folder_listing_sort_naturally(FolderListing *listing) {
    if (listing->count)
        qsort(listing->names, listing->count, sizeof(char *), compare_naturally);
}

void folder_listing_free(FolderListing *listing) {
    for (size_t i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (FolderListing){0};
}

int folder_lock(const char *path, FolderLock *lock) {
    char *name = path_join(path, ".lock");
    lock->descriptor = open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    int error = error_of(lock->descriptor);
    free(name);
    if (error)
        return error;
    for (int i = 0; i < LOCK_TRIES; i++) {
        error = error_of(flock(lock->descriptor, LOCK_EX | LOCK_NB));
        if (error != EWOULDBLOCK)
            break;
        SDL_Delay(LOCK_WAIT_MS);
    }
    if (error)
        close(lock->descriptor);
    return error;
}

void folder_unlock(FolderLock lock) {
    close(lock.descriptor);
}

bool system_has_gpu(void) {
    static const char *const devices[] = {"/dev/dri/renderD*", "/dev/nvidia*", "/dev/dxg"};
    bool found = false;
    for (size_t i = 0; i < sizeof devices / sizeof *devices && !found; i++) {
        glob_t matches = {0};
        found = glob(devices[i], GLOB_NOSORT, NULL, &matches) == 0;
        globfree(&matches);
    }
    return found;
}
