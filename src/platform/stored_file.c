#include "platform/stored_file.h"

#include "core/memory.h"
#include "platform/files.h"
#include "platform/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef enum { FOUND_USABLE, FOUND_DAMAGED, FOUND_NEWER, FOUND_UNREADABLE } Finding;

typedef struct {
    const StoredFormat *format;
    const char *folder;
    char *path;
    Buffer *notice;
    bool has_bad_lines; /* and nothing else wrong: the other lines are used */
    char fault[96];     /* of a damaged or unreadable file */
} StoredFile;

static StoredFile stored_file_at(const StoredFormat *format, const char *folder, Buffer *notice) {
    return (StoredFile){format, folder, path_join(folder, format->name), notice, false, ""};
}

/* Starts a sentence about the file. */
static Buffer *tell(const StoredFile *file) {
    if (file->notice->size)
        buffer_append(file->notice, text_of(" "));
    buffer_append_printable(file->notice, text_of(file->path));
    return file->notice;
}

static bool next_line(LineReader *reader, Text *line) {
    while (line_reader_next(reader, line)) {
        *line = text_trim(*line);
        if (line->size && line->start[0] != '#')
            return true;
    }
    return false;
}

/* Returns 0 if the first line is not a version. */
static uint64_t read_version(LineReader *reader) {
    Text line;
    Text key;
    Text text;
    uint64_t version;
    return next_line(reader, &line) && text_key_value(line, &key, &text) &&
                   text_is(key, "version") && text_to_number(text, 1, UINT64_MAX, &version)
               ? version
               : 0;
}

static Finding parse(StoredFile *file, Text content, void *value) {
    LineReader reader = line_reader_open(content);
    uint64_t version = read_version(&reader);
    if (version > (uint64_t)file->format->version)
        return FOUND_NEWER;
    if (content.size > file->format->limit) {
        snprintf(file->fault, sizeof file->fault, "it is over %zu bytes", file->format->limit);
        return FOUND_DAMAGED;
    }
    if (!version) {
        snprintf(file->fault, sizeof file->fault, "it does not start with its version");
        return FOUND_DAMAGED;
    }
    for (Text line, key, text; next_line(&reader, &line);) {
        bool is_good = text_key_value(line, &key, &text) && file->format->read(value, key, text);
        if (!is_good && !file->has_bad_lines)
            snprintf(file->fault, sizeof file->fault, "line %d is not understood", reader.number);
        file->has_bad_lines |= !is_good;
    }
    return file->has_bad_lines ? FOUND_DAMAGED : FOUND_USABLE;
}

/* Changes nothing on disk. */
static Finding examine(StoredFile *file, void *value) {
    file->format->reset(value);
    file->has_bad_lines = false;
    Buffer content = {0};
    int error = buffer_read_file(&content, file->path, file->format->limit);
    Finding finding = FOUND_USABLE;
    if (!error || error == EFBIG) {
        finding = parse(file, buffer_text(&content), value);
    } else if (error != ENOENT) {
        snprintf(file->fault, sizeof file->fault, "%s", strerror(error));
        finding = FOUND_UNREADABLE;
    }
    buffer_free(&content);
    return finding;
}

static bool set_aside(const StoredFile *file) {
    char *new_path;
    int error = file_set_aside(file->path, &new_path);
    buffer_printf(tell(file), " is damaged: %s. ", file->fault);
    if (error)
        buffer_printf(file->notice, "It cannot be set aside: %s.", strerror(error));
    else
        buffer_printf(file->notice, "It is kept as %s.", path_file_name(new_path));
    free(new_path);
    return !error;
}

/* Tells the user what was found, and returns whether the path may now be written. */
static bool settle(const StoredFile *file, Finding finding) {
    if (finding == FOUND_NEWER)
        buffer_printf(tell(file), " is from a newer version, and is left alone.");
    else if (finding == FOUND_UNREADABLE)
        buffer_printf(tell(file), " cannot be read, and is left alone: %s.", file->fault);
    return finding == FOUND_USABLE || (finding == FOUND_DAMAGED && set_aside(file));
}

static bool report_saving(const StoredFile *file, int error) {
    if (error)
        buffer_printf(tell(file), " cannot be saved: %s.", strerror(error));
    return !error;
}

static bool write_value(const StoredFile *file, const void *value) {
    Buffer content = {0};
    buffer_printf(&content, "version: %d\n", file->format->version);
    file->format->write(value, &content);
    int error = content.size > file->format->limit
                    ? EFBIG
                    : file_save(file->path, buffer_text(&content), SAVE_REPLACE);
    buffer_free(&content);
    return report_saving(file, error);
}

void stored_file_load(const StoredFormat *format, const char *folder, void *value, Buffer *notice) {
    if (!folder) {
        format->reset(value);
        return;
    }
    StoredFile file = stored_file_at(format, folder, notice);
    Finding finding = examine(&file, value);
    FolderLock lock;
    if (finding == FOUND_DAMAGED && folder_lock(folder, &lock) == 0) {
        /* Another program may have mended it meanwhile. */
        if (settle(&file, examine(&file, value)) && file.has_bad_lines)
            write_value(&file, value);
        folder_unlock(lock);
    } else {
        settle(&file, finding);
    }
    free(file.path);
}

/* Under the lock: reads into `old`, lets `change` at it, and writes `new_value`. */
static bool rewrite(const StoredFormat *format, const char *folder, void *old,
                    const void *new_value, void (*change)(void *, void *), void *context,
                    Buffer *notice) {
    StoredFile file = stored_file_at(format, folder, notice);
    FolderLock lock;
    int lock_error = folder_lock(folder, &lock);
    Finding finding = examine(&file, old);
    if (change)
        change(old, context);
    bool saved =
        report_saving(&file, lock_error) && settle(&file, finding) && write_value(&file, new_value);
    if (!lock_error)
        folder_unlock(lock);
    free(file.path);
    return saved;
}

static bool report_no_folder(const StoredFormat *format, Buffer *notice) {
    buffer_printf(notice, "%s%s cannot be saved: there is no user folder.", notice->size ? " " : "",
                  format->name);
    return false;
}

bool stored_file_save(const StoredFormat *format, const char *folder, const void *value,
                      Buffer *notice) {
    if (!folder)
        return report_no_folder(format, notice);
    void *old = memory_allocate(1, format->size);
    bool saved = rewrite(format, folder, old, value, NULL, NULL, notice);
    format->reset(old);
    free(old);
    return saved;
}

bool stored_file_update(const StoredFormat *format, const char *folder, void *value,
                        void (*change)(void *value, void *context), void *context, Buffer *notice) {
    if (folder)
        return rewrite(format, folder, value, value, change, context, notice);
    change(value, context);
    return report_no_folder(format, notice);
}
