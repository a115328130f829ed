/* A draft is a plain maze file called MAZE-TIME-SIGNATURE-ON_DISK.txt, each part in hexadecimal.
 * MAZE is a hash of the file's whole path. Away from the usual place it ends in .draft instead, so
 * that no list of mazes takes it for one. */
#include "drafts.h"

#include "document.h"

#include "platform/folders.h"
#include "store/course_files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void draft_release(Draft *draft) {
    file_release(&draft->claim);
    free(draft->path);
    *draft = (Draft){0};
}

void draft_remove(Draft *draft) {
    if (draft->path)
        file_remove(draft->path);
    draft_release(draft);
}

Drafts drafts_open(const char *user_folder, uint64_t signature) {
    return (Drafts){.usual_folder = user_folder ? path_join(user_folder, "drafts") : NULL,
                    .signature = signature};
}

void drafts_free(Drafts *drafts) {
    draft_release(&drafts->own);
    free(drafts->usual_folder);
}

/* From the root, if it is there. */
static char *folder_holding(const char *path) {
    Buffer folder = {0};
    buffer_printf(&folder, "%.*s.", (int)(path_file_name(path) - path), path);
    char *real = folder_resolve(folder.bytes);
    if (!real)
        return folder.bytes;
    buffer_free(&folder);
    return real;
}

/* The same from any working folder, and whether or not the file is there yet. */
uint64_t drafts_key(const char *maze) {
    if (!maze)
        return 0;
    char *folder = folder_holding(maze), *whole = path_join(folder, path_file_name(maze));
    uint64_t identity = document_hash_of(text_of(whole));
    free(whole);
    free(folder);
    return identity;
}

/* A new string, or NULL if there is no such place. */
static char *folder_for(const Drafts *drafts, const char *maze, DraftPlace place) {
    if (place == PLACE_USUAL)
        return drafts->usual_folder ? text_duplicate(text_of(drafts->usual_folder)) : NULL;
    if (place == PLACE_BESIDE)
        return maze ? folder_holding(maze) : NULL;
    const char *named = getenv("TMPDIR") ? getenv("TMPDIR") : getenv("TEMP");
    return text_duplicate(text_of(named && *named ? named : "/tmp"));
}

/* Takes over the path. The draft before it goes only once this one is safe. */
static int write_to(Drafts *drafts, char *path, DraftPlace place, Text text) {
    Draft draft = {.path = path, .place = place};
    bool is_new = !drafts->own.path || strcmp(drafts->own.path, path) != 0;
    if (is_new)
        file_claim(path, &draft.claim);
    int error = file_save(path, text, SAVE_REPLACE);
    if (error || !is_new) {
        draft_release(&draft);
        return error;
    }
    draft_remove(&drafts->own);
    drafts->own = draft;
    return 0;
}

int drafts_write(Drafts *drafts, const char *maze, uint64_t on_disk, Text text) {
    if (!drafts->own.path)
        drafts->begun = (uint64_t)time(NULL);
    int errors[PLACE_COUNT];
    for (DraftPlace place = 0; place < PLACE_COUNT; place++) {
        char *folder = folder_for(drafts, maze, place);
        errors[place] = !folder ? ENOENT : place == PLACE_USUAL ? folder_make(folder) : 0;
        if (!errors[place]) {
            Buffer path = {0};
            buffer_printf(&path, "%s/%016" PRIx64 "-%010" PRIx64 "-%" PRIx64 "-%" PRIx64 ".%s",
                          folder, drafts_key(maze), drafts->begun, drafts->signature, on_disk,
                          place == PLACE_USUAL ? "txt" : "draft");
            errors[place] = write_to(drafts, path.bytes, place, text);
        }
        free(folder);
        if (!errors[place])
            return 0;
    }
    return errors[PLACE_USUAL];
}

void drafts_follow(const Drafts *drafts, uint64_t old_key, const char *maze) {
    FolderListing listing;
    if (!drafts->usual_folder || folder_list(drafts->usual_folder, &listing) != 0)
        return;
    for (size_t i = 0; i < listing.count; i++) {
        char *rest;
        if (strtoull(listing.names[i], &rest, 16) != old_key)
            continue;
        char *from = path_join(drafts->usual_folder, listing.names[i]);
        Buffer to = {0};
        buffer_printf(&to, "%s/%016" PRIx64 "%s", drafts->usual_folder, drafts_key(maze), rest);
        FileClaim claim;
        if (file_claim(from, &claim) != EBUSY)
            rename(from, to.bytes);
        file_release(&claim);
        buffer_free(&to);
        free(from);
    }
    folder_listing_free(&listing);
}

static bool take(const char *folder, const char *name, FoundDraft *found) {
    *found = (FoundDraft){.draft.path = path_join(folder, name),
                          .on_disk = strtoull(strrchr(name, '-') + 1, NULL, 16)};
    if (file_claim(found->draft.path, &found->draft.claim) != EBUSY &&
        !maze_file_read(found->draft.path, &found->text))
        return true;
    found_draft_free(found);
    return false;
}

/* Replaces what has been found with any later draft in the folder. Names sort by time. */
static void find_later(const char *folder, Text prefix, FoundDraft *found) {
    FolderListing listing;
    if (!folder || folder_list(folder, &listing) != 0)
        return;
    for (size_t i = listing.count; i-- > 0;) {
        const char *name = listing.names[i];
        FoundDraft later;
        if (strncmp(name, prefix.start, prefix.size) == 0 &&
            (!found->draft.path || strcmp(name, path_file_name(found->draft.path)) > 0) &&
            take(folder, name, &later)) {
            found_draft_free(found);
            *found = later;
        }
    }
    folder_listing_free(&listing);
}

bool drafts_find(const Drafts *drafts, const char *maze, FoundDraft *found) {
    Buffer prefix = {0};
    buffer_printf(&prefix, "%016" PRIx64 "-", drafts_key(maze));
    *found = (FoundDraft){0};
    for (DraftPlace place = 0; place < PLACE_COUNT; place++) {
        char *folder = folder_for(drafts, maze, place);
        find_later(folder, buffer_text(&prefix), found);
        free(folder);
    }
    buffer_free(&prefix);
    return found->draft.path != NULL;
}

void found_draft_free(FoundDraft *found) {
    draft_release(&found->draft);
    buffer_free(&found->text);
    *found = (FoundDraft){0};
}
