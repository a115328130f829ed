/* Copies of unsaved work. A draft goes to the user's folder or, if that cannot be written, beside
 * its maze or among the temporary files. While its editor runs, no other editor is offered it. */
#pragma once

#include "core/buffer.h"
#include "platform/files.h"

typedef enum { PLACE_USUAL, PLACE_BESIDE, PLACE_TEMPORARY, PLACE_COUNT } DraftPlace;

/* All zero is none. */
typedef struct {
    char *path;
    FileClaim claim;
    DraftPlace place;
} Draft;

/* Lets go of it, so that it can be offered; and the same, deleting it first. */
void draft_release(Draft *draft);
void draft_remove(Draft *draft);

typedef struct {
    char *usual_folder; /* or NULL */
    uint64_t signature; /* tells its draft from those of other editors */
    uint64_t begun;     /* when that draft was first written */
    Draft own;
} Drafts;

/* `user_folder` may be NULL. Nothing is read or written yet. */
Drafts drafts_open(const char *user_folder, uint64_t signature);
void drafts_free(Drafts *drafts);

/* `maze` is the path of its file, or NULL, and `on_disk` a hash of that file. Returns 0, or the
 * errno value of the usual place if no place would take it. */
int drafts_write(Drafts *drafts, const char *maze, uint64_t on_disk, Text text);

/* Drafts are filed under a key that is made from their maze's path. Take it before the maze is
 * moved, and afterwards have those in the usual place follow. */
uint64_t drafts_key(const char *maze);
void drafts_follow(const Drafts *drafts, uint64_t old_key, const char *maze);

/* A draft that an earlier editor left. */
typedef struct {
    Draft draft;
    Buffer text;
    uint64_t on_disk; /* as that editor had it */
} FoundDraft;

/* Finds the latest, and holds it until found_draft_free(). */
bool drafts_find(const Drafts *drafts, const char *maze, FoundDraft *found);
void found_draft_free(FoundDraft *found);
