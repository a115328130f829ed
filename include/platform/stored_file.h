/* A value kept in the user's folder, as `key: value` lines under a first line of `version: N`.
 * Empty lines, and lines that start with `#`, are skipped, as is a comment after a value.
 *
 * Saving changes only the lines that must change: the user's comments and order stay, and so does a
 * link. A missing file gives the defaults in silence. Of a damaged or oversized one a copy is set
 * aside, and each line that can be read is kept. One that is newer, or cannot be opened, is left
 * alone and never overwritten. Whatever the user should be told is appended to `notice`, as one
 * line with no line end. `folder` may be NULL: nothing is stored. */
#pragma once

#include "core/buffer.h"

typedef struct {
    const char *name; /* such as "settings.txt" */
    int version;
    size_t limit; /* of the file, in bytes */
    size_t size;  /* of the value */

    /* Makes the value the defaults, and frees what it held. It may be all zero before. */
    void (*reset)(void *value);

    /* Takes one line. One that is damaged gives false, and changes nothing. */
    bool (*read)(void *value, Text key, Text text);

    /* Appends every line but the version. */
    void (*write)(const void *value, Buffer *lines);
} StoredFormat;

/* Leaves `value` as the file has it, or as the defaults. */
void stored_file_load(const StoredFormat *format, const char *folder, void *value, Buffer *notice);

/* Loads, changes and saves under a lock, so that two programs lose neither's change. `value` is
 * changed even if it cannot be saved. Returns whether it was. */
bool stored_file_update(const StoredFormat *format, const char *folder, void *value,
                        void (*change)(void *value, void *context), void *context, Buffer *notice);
