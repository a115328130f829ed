/* Where an edited maze is kept: its file, and a draft of what has not been saved there yet.
 * Each int here is 0 or an errno value. */
#pragma once

#include "core/buffer.h"

typedef struct {
    char *path;        /* NULL until a new maze is saved */
    bool is_installed; /* one of the installed game's own, which is never written */
    uint64_t on_disk;  /* the hash of the file as last read or written; 0 if there was none */

    char *drafts;       /* the folder for them, or NULL if there is none */
    char *draft;        /* this store's own, once written */
    uint64_t signature; /* tells that draft from those of other editors */
} MazeStore;

/* `path` and `user_folder` may be NULL. Nothing is read or written yet. */
MazeStore store_open(const char *path, const char *data_folder, const char *user_folder,
                     uint64_t signature);
void store_free(MazeStore *store);

/* The last part of its path, or NULL. */
const char *store_file_name(const MazeStore *store);

/* Appends the file, or a new maze if there is none. Returns false, with the reason in `error`, if
 * it cannot be read or is not a maze. */
bool store_load(MazeStore *store, Buffer *text, Buffer *error);

/* Whether saving would lose what another program has written since. */
bool store_was_changed(const MazeStore *store);

int store_save(MazeStore *store, Text text);

/* Saves under an unused file name made from `name`, and is that file's store from then on. */
int store_save_new(MazeStore *store, const char *folder, const char *name, Text text);

int store_write_draft(MazeStore *store, Text text);
void store_remove_draft(MazeStore *store);

/* A draft of this maze that an earlier editor left. */
typedef struct {
    char *path;
    Buffer text;
    uint64_t on_disk; /* as that editor had it */
} FoundDraft;

/* Finds the latest. Release it with found_draft_free(). */
bool store_find_draft(const MazeStore *store, FoundDraft *found);
void found_draft_free(FoundDraft *found);
