/* What the rows of a pack do, with the questions that each asks. */
#include "pack_desk.h"

#include "maze_store.h"

#include "platform/folders.h"
#include "ui/prompt.h"

#include <stdlib.h>
#include <string.h>

#define NEW_POOL "rules: wild\n" NEW_MAZE

static PackEdit edit_of(const PackDesk *desk) {
    return (PackEdit){desk->folder, &desk->pack, &desk->drafts};
}

/* Selects a row if it went well. */
static bool finish(PackDesk *desk, int error, int id) {
    if (error)
        ui_notify(desk->screen.ui, "The pack cannot be changed: %s.", strerror(error));
    desk_refresh(desk);
    if (!error)
        desk_select(desk, id);
    return !error;
}

void desk_move(PackDesk *desk, int step) {
    const Pack *pack = &desk->pack;
    PackEdit edit = edit_of(desk);
    int id = desk_selected(desk);
    if (id < SHORE_ROW && id + step >= 0 && id + step < pack->maze_count) {
        bool crosses = pack->mazes[id].shore != pack->mazes[id + step].shore;
        finish(desk, pack_move_pool(&edit, id, step), crosses ? id : id + step);
    } else if (id >= SHORE_ROW && id < ROW_NEW_POOL) {
        int other = pack_shore_beside(pack, id - SHORE_ROW, step);
        finish(desk, pack_move_shore(&edit, id - SHORE_ROW, step),
               other == NO_SHORE ? id : SHORE_ROW + other);
    }
}

static void edit_pool(PackDesk *desk, int pool) {
    if (pool < desk->pack.maze_count)
        desk->open(screen_app(&desk->screen), desk->pack.mazes[pool].path, desk->play);
}

/* To the shore that was asked about, or else the last. Returns the new pool, or -1. */
static int add_pool(PackDesk *desk, const char *name, Text text) {
    bool names_shore = desk->asked >= SHORE_ROW && desk->asked < ROW_NEW_POOL;
    int shore = names_shore ? desk->asked - SHORE_ROW : NO_SHORE;
    int pool = names_shore ? desk->pack.shores[shore].first + desk->pack.shores[shore].count
                           : desk->pack.maze_count;
    PackEdit edit = edit_of(desk);
    return finish(desk, pack_add_pool(&edit, shore, name, text), pool) ? pool : -1;
}

static void take_pool_name(void *context, const char *name) {
    if (!name || !*name)
        return;
    Buffer text = {0};
    buffer_printf(&text, "name: %s\n" NEW_POOL, name);
    int pool = add_pool(context, name, buffer_text(&text));
    if (pool >= 0)
        edit_pool(context, pool);
    buffer_free(&text);
}

static void take_shore_name(void *context, const char *name) {
    PackDesk *desk = context;
    PackEdit edit = edit_of(desk);
    int pool = desk->pack.maze_count;
    if (name && *name)
        finish(desk, pack_add_shore(&edit, name, text_of(NEW_POOL)), pool);
}

static void ask_for_name(PackDesk *desk, const char *title,
                         void (*take)(void *context, const char *name)) {
    prompt_open(desk->screen.ui, &(Prompt){title, NULL, "", MAZE_NAME_CAPACITY / 2, take, desk});
}

void desk_add_file(PackDesk *desk, const char *path) {
    MazeStore source = {.path = text_duplicate(text_of(path))};
    Buffer text = {0}, error = {0};
    PackName name = pack_title(path_file_name(path));
    desk->asked = ROW_OWN_MAZE;
    if (store_load(&source, &text, &error))
        add_pool(desk, name.text, buffer_text(&text));
    else
        ui_notify(desk->screen.ui, "%s", problem_from(&error, path).text);
    store_free(&source);
    buffer_free(&text);
    buffer_free(&error);
}

typedef struct {
    MenuScreen base;
    PackDesk *desk;
    char *folder;
    FolderListing files;
} OwnMazes;

static void fill_own(MenuScreen *screen) {
    const FolderListing *files = &((OwnMazes *)screen)->files;
    for (size_t i = 0; i < files->count; i++) {
        const char *ending = strrchr(files->names[i], '.');
        if (ending && text_is(text_of(ending), ".txt"))
            menu_add(&screen->menu, (int)i, pack_title(files->names[i]).text);
    }
    menu_add(&screen->menu, MENU_ROW_BACK, "Go back")->starts_group = true;
}

static void choose_own(MenuScreen *screen, MenuChoice choice) {
    OwnMazes *self = (OwnMazes *)screen;
    if (choice.action != MENU_PICKED)
        return;
    screen_leave(&screen->screen);
    char *path = path_join(self->folder, self->files.names[choice.id]);
    desk_add_file(self->desk, path);
    free(path);
}

static void release_own(MenuScreen *screen) {
    free(((OwnMazes *)screen)->folder);
    folder_listing_free(&((OwnMazes *)screen)->files);
}

static void offer_own_mazes(PackDesk *desk) {
    static const MenuPage PAGE = {.title = "My mazes",
                                  .over_screen = true,
                                  .fill = fill_own,
                                  .choose = choose_own,
                                  .release = release_own};
    char *folder = app_user_subfolder(screen_app(&desk->screen), "mazes");
    if (!folder)
        return;
    OwnMazes *self = menu_screen_push(desk->screen.ui, &PAGE, sizeof *self);
    self->desk = desk;
    self->folder = folder;
    folder_list(folder, &self->files);
    folder_listing_sort_naturally(&self->files);
    text_copy(self->base.message, sizeof self->base.message,
              text_of("The pack gets a copy. For any other maze, drop its file on the window."));
}

static void take_out(PackDesk *desk, int first, int count) {
    char *folder = app_user_subfolder(screen_app(&desk->screen), "mazes");
    PackEdit edit = edit_of(desk);
    if (folder && finish(desk, pack_take_out(&edit, first, count, folder), first))
        ui_notify(desk->screen.ui, "%s now among your own mazes, in %s",
                  count == 1 ? "It is" : "They are", folder);
    free(folder);
}

static void answer_row(void *context, int answer) {
    enum { FIRST, UP, DOWN, TAKE_OUT };
    PackDesk *desk = context;
    int id = desk->asked;
    const PackShore *shore = id >= SHORE_ROW ? &desk->pack.shores[id - SHORE_ROW] : NULL;
    if (answer == UP || answer == DOWN)
        desk_move(desk, answer == UP ? -1 : 1);
    else if (answer == TAKE_OUT)
        take_out(desk, shore ? shore->first : id, shore ? shore->count : 1);
    else if (answer == FIRST && shore)
        ask_for_name(desk, "Name the pool", take_pool_name);
    else if (answer == FIRST)
        edit_pool(desk, id);
}

static void ask_about_row(PackDesk *desk, PackName name, const char *first, const char *last) {
    question_open(desk->screen.ui, &(Question){.title = name.text,
                                               .answers = {first, "Move up", "Move down", last},
                                               .answered = answer_row,
                                               .context = desk});
}

void desk_pick(PackDesk *desk) {
    int id = desk->asked = desk_selected(desk);
    if (id == ROW_NEW_POOL)
        ask_for_name(desk, "Name the pool", take_pool_name);
    else if (id == ROW_NEW_SHORE)
        ask_for_name(desk, "Name the shore", take_shore_name);
    else if (id == ROW_OWN_MAZE)
        offer_own_mazes(desk);
    else if (id >= SHORE_ROW)
        ask_about_row(desk, desk->pack.shores[id - SHORE_ROW].name, "New pool here",
                      "Take its pools out");
    else
        ask_about_row(desk, desk_pool_name(desk, id), "Edit", "Take it out of the pack");
}
