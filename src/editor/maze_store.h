/* The file that an edited maze is kept in. Each int here is 0 or an errno value. */
#pragma once

#include "core/buffer.h"

#define NEW_MAZE "pearls: drawn\n\n"

typedef struct {
    char *path;        /* NULL until a new maze is saved */
    bool is_installed; /* one of the installed game's own, which is never written */
    uint64_t on_disk;  /* the hash of the file as last read or written; 0 if there was none */
} MazeStore;

/* `path` may be NULL. Nothing is read or written yet. */
MazeStore store_open(const char *path, const char *data_folder);
void store_free(MazeStore *store);

/* The last part of its path, or NULL. */
const char *store_file_name(const MazeStore *store);

/* Appends the file, or a new maze if there is none. Returns false, with the reason in `error`, if
 * it cannot be read or is not a maze. */
bool store_load(MazeStore *store, Buffer *text, Buffer *error);

/* Whether another program has written the file since, or moved it away. */
bool store_was_changed(const MazeStore *store);

int store_save(MazeStore *store, Text text);

/* Saves under an unused file name made from `name`, and is that file's store from then on. */
int store_save_new(MazeStore *store, const char *folder, const char *name, Text text);

/* Appends a name's words, joined by hyphens: nothing that means anything in a path. */
void append_file_stem(Buffer *stem, const char *name);
