/* Files, by the calls of POSIX. A browser has these too, over files in memory. */
#include "system.h"
#include "system_files.h"

#include "core/buffer.h"
#include "core/hash.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_LINKS = 40, CLAIM_TRIES = 400 };

static int error_of(int result) {
    return result < 0 ? errno : 0;
}

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
char *system_follow_links(const char *path) {
    Buffer name = {0};
    buffer_append(&name, text_of(path));
    for (int i = 0; i < MOST_LINKS; i++) {
        char target[PATH_MAX];
        ssize_t size = readlink(name.bytes, target, sizeof target);
        if (size <= 0)
            return name.bytes;
        name.size = target[0] == '/' ? 0 : path_folder(name.bytes).size;
        buffer_append(&name, (Text){target, (size_t)size});
    }
    buffer_free(&name);
    return NULL;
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
        buffer_append(name, path_folder(target));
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

int system_add_name(const char *from, const char *to) {
    if (link(from, to) == 0)
        return 0;
    struct stat status;
    return lstat(to, &status) == 0 ? EEXIST : error_of(rename(from, to));
}

static int rename_to_unused(const char *from, const char *to) {
    int error = system_add_name(from, to);
    if (!error)
        unlink(from);
    return error;
}

/* Makes a rename last. The file is whole either way, so a failure is not reported. */
static void flush_folder_of(const char *path) {
    Buffer name = {0};
    buffer_append(&name, path_folder(path));
    buffer_append(&name, text_of("."));
    int folder = open(name.bytes, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    buffer_free(&name);
}

int system_save(const char *target, const Text *content, SaveMode mode) {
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

int file_remove(const char *path) {
    return error_of(unlink(path));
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

int system_list_folder(const char *path, bool folders, NameTaker *take, void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
            (folders ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode)))
            take(context, entry->d_name);
    }
    closedir(folder);
    return 0;
}

int system_lock(const char *path, int *descriptor) {
    *descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (*descriptor < 0)
        return errno;
    int error = error_of(flock(*descriptor, LOCK_EX | LOCK_NB));
    if (error)
        close(*descriptor);
    return error == EWOULDBLOCK ? EBUSY : error;
}

void folder_unlock(FolderLock lock) {
    close(lock.descriptor);
}

/* ESTALE means that the last holder removed the marker just then. */
static int lock_marker(const char *marker, int *descriptor) {
    int error = system_lock(marker, descriptor);
    struct stat held;
    struct stat named;
    if (error ||
        (!fstat(*descriptor, &held) && !stat(marker, &named) && held.st_ino == named.st_ino))
        return error;
    close(*descriptor);
    return ESTALE;
}

int system_claim(const char *marker, int *descriptor) {
    int error = ESTALE;
    for (int i = 0; i < CLAIM_TRIES && error == ESTALE; i++)
        error = lock_marker(marker, descriptor);
    return error;
}

void system_release(const char *marker, int descriptor) {
    unlink(marker);
    close(descriptor);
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
