#include "platform/stored_file.h"

#include "core/memory.h"
#include "platform/files.h"
#include "platform/folders.h"
#include "stored_lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef enum { FOUND_USABLE, FOUND_DAMAGED, FOUND_NEWER, FOUND_UNREADABLE } Finding;

typedef struct {
    const StoredFormat *format;
    const char *folder;
    char *path;
    Buffer *notice;
    Buffer content; /* as it was found, up to the limit */
    bool has_version;
    char fault[96]; /* of a damaged or unreadable file */
} StoredFile;

static StoredFile stored_file_at(const StoredFormat *format, const char *folder, Buffer *notice) {
    return (StoredFile){format, folder, path_join(folder, format->name), .notice = notice};
}

static void stored_file_close(StoredFile *file) {
    free(file->path);
    buffer_free(&file->content);
}

/* Starts a sentence about the file. */
static Buffer *tell(const StoredFile *file) {
    if (file->notice->size)
        buffer_append(file->notice, text_of(" "));
    buffer_append_printable(file->notice, text_of(file->path));
    return file->notice;
}

/* Returns 0 if the line is not a version. */
static uint64_t version_in(Text line) {
    Text key;
    Text text;
    uint64_t version;
    return text_key_value(line, &key, &text) && text_is(key, "version") &&
                   text_to_number(text, 1, UINT64_MAX, &version)
               ? version
               : 0;
}

/* It is found on any line, as after the file was sorted. */
static uint64_t read_version(Text content) {
    uint64_t version = 0;
    LineReader reader = line_reader_open(content);
    for (Text line; !version && line_reader_next(&reader, &line);)
        version = version_in(line);
    return version;
}

/* A name may hold a `#`, so one starts a comment only in a line that makes no sense otherwise. */
static bool read_value(const StoredFormat *format, void *value, Text key, Text text) {
    size_t comment = stored_line_comment(text).size;
    return format->read(value, key, text) ||
           (comment && format->read(value, key, (Text){text.start, text.size - comment}));
}

/* Returns the number of the first line that is not understood, or 0. */
static int read_lines(const StoredFormat *format, Text content, void *value) {
    int first_bad = 0;
    LineReader reader = line_reader_open(content);
    for (Text line, key, text; line_reader_next(&reader, &line);) {
        bool is_good = stored_line_is_remark(line) || version_in(line) ||
                       (text_key_value(line, &key, &text) && read_value(format, value, key, text));
        if (!is_good && !first_bad)
            first_bad = reader.number;
    }
    return first_bad;
}

static void keep_whole_lines(Buffer *content, size_t limit) {
    content->size = limit;
    while (content->size && !strchr("\r\n", content->bytes[content->size - 1]))
        content->size--;
    content->bytes[content->size] = '\0';
}

static Finding parse(StoredFile *file, void *value) {
    const StoredFormat *format = file->format;
    bool is_oversized = file->content.size > format->limit;
    if (is_oversized)
        keep_whole_lines(&file->content, format->limit);
    uint64_t version = read_version(buffer_text(&file->content));
    if (version > (uint64_t)format->version)
        return FOUND_NEWER;
    file->has_version = version != 0;
    int bad_line = read_lines(format, buffer_text(&file->content), value);
    if (is_oversized)
        snprintf(file->fault, sizeof file->fault, "it is over %zu bytes", format->limit);
    else if (!version)
        snprintf(file->fault, sizeof file->fault, "it does not give its version");
    else if (bad_line)
        snprintf(file->fault, sizeof file->fault, "line %d is not understood", bad_line);
    return file->fault[0] ? FOUND_DAMAGED : FOUND_USABLE;
}

/* Changes nothing on disk. */
static Finding examine(StoredFile *file, void *value) {
    file->format->reset(value);
    file->fault[0] = '\0';
    buffer_free(&file->content);
    int error = buffer_read_file(&file->content, file->path, file->format->limit);
    const char *start = file->content.size > 1 ? file->content.bytes : "";
    if (strncmp(start, "\xff\xfe", 2) == 0 || strncmp(start, "\xfe\xff", 2) == 0) {
        snprintf(file->fault, sizeof file->fault, "it is in UTF-16; save it as UTF-8");
        return FOUND_UNREADABLE;
    }
    if (!error || error == EFBIG)
        return parse(file, value);
    if (error == ENOENT)
        return FOUND_USABLE;
    snprintf(file->fault, sizeof file->fault, "%s", strerror(error));
    return FOUND_UNREADABLE;
}

/* Tells the user of a file that must not be written, and returns whether this is one. */
static bool is_left_alone(const StoredFile *file, Finding finding) {
    if (finding == FOUND_NEWER)
        buffer_printf(tell(file), " is from a newer version, and is left alone.");
    else if (finding == FOUND_UNREADABLE)
        buffer_printf(tell(file), " cannot be read, and is left alone: %s.", file->fault);
    return finding == FOUND_NEWER || finding == FOUND_UNREADABLE;
}

static bool report_saving(const StoredFile *file, int error) {
    if (error)
        buffer_printf(tell(file), " cannot be saved: %s.", strerror(error));
    return !error;
}

static Buffer plain_text(const StoredFormat *format, const void *value) {
    Buffer text = {0};
    buffer_printf(&text, "version: %d\n", format->version);
    format->write(value, &text);
    return text;
}

static bool reads_as(const StoredFormat *format, const Buffer *text, const Buffer *plain) {
    void *value = memory_allocate(1, format->size);
    format->reset(value);
    read_lines(format, buffer_text(text), value);
    Buffer again = plain_text(format, value);
    bool is_same = again.size == plain->size && memcmp(again.bytes, plain->bytes, again.size) == 0;
    buffer_free(&again);
    format->reset(value);
    free(value);
    return is_same;
}

/* The user's order gives way only in a format where it would change the meaning. */
static Buffer text_in_users_layout(const StoredFile *file, const Buffer *plain) {
    Buffer old = {0};
    if (!file->has_version)
        buffer_printf(&old, "version: %d\n", file->format->version);
    buffer_append(&old, line_reader_open(buffer_text(&file->content)).rest);
    Buffer text = {0};
    if (file->content.size)
        stored_lines_merge(buffer_text(&old), buffer_text(plain), &text);
    if (!text.size || !reads_as(file->format, &text, plain)) {
        text.size = 0;
        stored_lines_under_comments(buffer_text(&old), buffer_text(plain), &text);
    }
    buffer_free(&old);
    return text;
}

static void tell_of_copy(const StoredFile *file, const char *copy) {
    bool is_beside = strncmp(copy, file->path, strlen(file->path)) == 0;
    buffer_printf(file->notice, "It is kept as ");
    buffer_append_printable(file->notice, text_of(is_beside ? path_file_name(copy) : copy));
    buffer_printf(file->notice, ".");
}

static bool replace_damaged(const StoredFile *file, Text text) {
    char *copy = NULL;
    int error = file_check_save(file->path, SAVE_REPLACE);
    if (!error)
        error = file_set_aside(file->path, &copy);
    if (!error)
        error = file_save(file->path, text, SAVE_REPLACE);
    buffer_printf(tell(file), " is damaged: %s. ", file->fault);
    if (error && (!copy || file_stamp(file->path))) {
        buffer_printf(file->notice, "It cannot be saved: %s.", strerror(error));
        if (copy) /* or each run would add another */
            file_remove(copy);
    } else {
        tell_of_copy(file, copy);
    }
    free(copy);
    return !error;
}

static bool write_value(StoredFile *file, const void *value) {
    Buffer plain = plain_text(file->format, value);
    Buffer laid_out = text_in_users_layout(file, &plain);
    bool fits = laid_out.size <= file->format->limit;
    if (!fits && !file->fault[0])
        snprintf(file->fault, sizeof file->fault, "its comments leave no room");
    Text text = buffer_text(fits ? &laid_out : &plain);
    bool saved = text.size > file->format->limit ? report_saving(file, EFBIG)
                 : file->fault[0]                ? replace_damaged(file, text)
                                  : report_saving(file, file_save(file->path, text, SAVE_REPLACE));
    buffer_free(&plain);
    buffer_free(&laid_out);
    return saved;
}

static void mend(StoredFile *file, void *value) {
    FolderLock lock;
    int error = folder_lock(file->folder, &lock);
    if (error) {
        buffer_printf(tell(file), " is damaged: %s. It cannot be saved: %s.", file->fault,
                      strerror(error));
        return;
    }
    Finding finding = examine(file, value); /* another program may have mended it meanwhile */
    if (!is_left_alone(file, finding) && finding == FOUND_DAMAGED)
        write_value(file, value);
    folder_unlock(lock);
}

void stored_file_load(const StoredFormat *format, const char *folder, void *value, Buffer *notice) {
    if (!folder) {
        format->reset(value);
        return;
    }
    StoredFile file = stored_file_at(format, folder, notice);
    Finding finding = examine(&file, value);
    if (!is_left_alone(&file, finding) && finding == FOUND_DAMAGED)
        mend(&file, value);
    stored_file_close(&file);
}

bool stored_file_update(const StoredFormat *format, const char *folder, void *value,
                        void (*change)(void *value, void *context), void *context, Buffer *notice) {
    if (!folder) {
        change(value, context);
        buffer_printf(notice, "%s%s cannot be saved: there is no user folder.",
                      notice->size ? " " : "", format->name);
        return false;
    }
    StoredFile file = stored_file_at(format, folder, notice);
    FolderLock lock;
    int lock_error = folder_lock(folder, &lock);
    Finding finding = examine(&file, value);
    change(value, context);
    bool saved = report_saving(&file, lock_error) && !is_left_alone(&file, finding) &&
                 write_value(&file, value);
    if (!lock_error)
        folder_unlock(lock);
    stored_file_close(&file);
    return saved;
}
