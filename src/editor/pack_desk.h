/* The screen on which a pack is put in order and rated, and what its files do with it. */
#pragma once

#include "editor/editor.h"
#include "pack_edits.h"
#include "survey.h"

#include "ui/menu.h"

typedef struct {
    uint64_t hash; /* of its text: what is known of it follows that, wherever it moves */
    char name[MAZE_NAME_CAPACITY]; /* its own, or empty */
    int fault_count;
    Rating rating;
} PoolFacts;

/* A row's id is a pool's index, SHORE_ROW and a shore's, or one of the last. */
enum { SHORE_ROW = PACK_MAX_MAZES, ROW_NEW_POOL = 2 * SHORE_ROW, ROW_OWN_MAZE, ROW_NEW_SHORE };

typedef struct {
    Screen screen;
    EditorOpener *open;
    MazePlayer *play;
    char *folder;
    Drafts drafts;

    Pack pack;
    PoolFacts *pools;
    uint64_t stamp; /* of all its files and folders */
    Menu menu;
    int asked; /* the id of the row that a question is about */

    Survey survey;
    int surveyed; /* a pool, or -1 */
    Trial trial;
    uint64_t tried; /* the hash of the pool that it is of */
} PackDesk;

/* pack_desk.c: whether a path is a folder, or ends in a slash as one that is yet to be made. */
bool path_is_pack(const char *path);

/* As pack_open(), but a folder with no maze, or none at all, is an empty pack. */
bool pack_open_to_edit(Pack *pack, const char *path, Buffer *error);

/* Reads the pack again, and makes its rows. The second does so only if a file has changed. */
void desk_refresh(PackDesk *desk);
void desk_follow_files(PackDesk *desk);

PackName desk_pool_name(const PackDesk *desk, int pool);
void desk_select(PackDesk *desk, int id);

static inline int desk_selected(const PackDesk *desk) {
    return desk->menu.rows[desk->menu.selected].id;
}

/* pack_actions.c: each is for the selected row. */
void desk_pick(PackDesk *desk);
void desk_move(PackDesk *desk, int step);

/* Copies a maze to the end of the pack. */
void desk_add_file(PackDesk *desk, const char *path);

/* pack_screen.c: the path must be one that pack_open_to_edit() takes. */
void pack_screen_open(App *app, const char *path, EditorOpener *open, MazePlayer *play);
