#include "editor/editor.h"

#include "pack_desk.h"
#include "state.h"

#include "store/pack_copy.h"
#include "ui/theme.h"

#include <stdlib.h>

static void draw(Screen *screen, DrawList *list, float blend) {
    Editor *editor = (Editor *)screen;
    (void)blend;
    editor_refresh(editor);
    editor->trial.has_had_frame = true;
    editor->layout = layout_for(page_begin(list), TOOL_COUNT);
    editor->page_view = list->view;
    camera_frame(&editor->camera, &editor->document.draft.maze,
                 view_box_to_pixels(list->view, editor->layout.board), list->view.scale);
    list->background = COLOUR_SAND;
    editor_draw_panels(editor, list);
    editor_draw_board(editor, list);
}

static void tick(Screen *screen) {
    trial_advance(&((Editor *)screen)->trial, screen->ui->platform);
}

static bool is_moving(const Screen *screen) {
    return ((const Editor *)screen)->trial.is_running;
}

static void wake(Screen *screen) {
    Editor *editor = (Editor *)screen;
    editor->draft_is_due = false;
    editor_keep_draft(editor);
}

static void cover(Screen *screen) {
    editor_settle((Editor *)screen);
    ((Editor *)screen)->holds_shoulder = false;
    platform_read_symbols(screen->ui->platform, false);
}

static void uncover(Screen *screen) {
    platform_read_symbols(screen->ui->platform, true);
}

static void open_in_place_of(App *app, const char *path, MazePlayer *play, Screen *replaced);

static void take_dropped(Screen *screen, const char *path) {
    Editor *editor = (Editor *)screen;
    editor_settle(editor);
    if (editor_is_modified(editor))
        ui_notify(screen->ui, "Save or undo your changes before you open another maze.");
    else
        open_in_place_of(screen_app(screen), path, editor->play, screen);
}

static void release(Screen *screen) {
    Editor *editor = (Editor *)screen;
    editor_settle(editor);
    editor_keep_last_draft(editor);
    if (screen->ui->host == &editor->watch.host) /* or else another has taken its place */
        platform_read_symbols(screen->ui->platform, false);
    editor_end_watching(editor);
    drafts_free(&editor->drafts);
    found_draft_free(&editor->offered);
    trial_free(&editor->trial);
    store_free(&editor->store);
    document_free(&editor->document);
}

static void draw_by_finger(const Screen *screen, TouchControls *controls) {
    (void)screen;
    *controls = (TouchControls){.use = TOUCH_POINTS};
}

static void push_editor(App *app, MazeStore store, Text text, MazePlayer *play) {
    static const ScreenKind KIND = {.name = "Editor",
                                    .owns_letters = true,
                                    .event = editor_handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .wake = wake,
                                    .covered = cover,
                                    .uncovered = uncover,
                                    .dropped = take_dropped,
                                    .touch = draw_by_finger,
                                    .close = release};
    Editor *editor = ui_push(&app->ui, &KIND, sizeof *editor);
    document_open(&editor->document, text);
    editor->open = editor_open;
    editor->play = play;
    editor->store = store;
    editor->saved = editor->drafted = editor->document.hash;
    editor->tool = &TOOLS[CELL_PEARL];
    editor->cursor = (Cell){-1, -1};
    editor->drafts = drafts_open(app->user_folder, random_next(&app->seeds));
    editor_begin_watching(editor);
    uncover(&editor->screen);
    editor_offer_draft(editor);
}

/* Reads a maze, or sees that a pack can be listed. */
static bool load(MazeStore *store, Buffer *text, Buffer *error) {
    if (!path_is_pack(store->path))
        return store_load(store, text, error);
    Pack pack;
    bool is_good = pack_open_to_edit(&pack, store->path, error);
    pack_free(&pack);
    return is_good;
}

static void open_copy_of_pack(App *app, const char *path, MazePlayer *play) {
    Pack pack;
    Buffer error = {0};
    char *mazes = app_user_subfolder(app, "mazes");
    char *copy = pack_open(&pack, path, &error) && mazes ? pack_copy(&pack, mazes, &error) : NULL;
    if (copy) {
        pack_screen_open(app, copy, editor_open, play);
        ui_notify(&app->ui, "This pack came with the game, so you have a copy, in %s", copy);
    }
    ui_report(&app->ui, &error);
    pack_free(&pack);
    free(copy);
    free(mazes);
}

static void open_in_place_of(App *app, const char *path, MazePlayer *play, Screen *replaced) {
    MazeStore store = store_open(path, app->data_folder);
    Buffer text = {0}, error = {0};
    bool is_good = load(&store, &text, &error), is_pack = path_is_pack(path);
    if (is_good && replaced)
        screen_leave(replaced);
    if (!is_good)
        editor_notify_refusal(app, buffer_text(&error));
    else if (is_pack && store.is_installed)
        open_copy_of_pack(app, path, play);
    else if (is_pack)
        pack_screen_open(app, path, editor_open, play);
    else
        push_editor(app, store, buffer_text(&text), play);
    if (!is_good || is_pack)
        store_free(&store);
    buffer_free(&text);
    buffer_free(&error);
}

void editor_open(App *app, const char *path, MazePlayer *play) {
    open_in_place_of(app, path, play, NULL);
}

bool editor_accepts(const char *path, Buffer *error) {
    MazeStore store = {.path = path ? text_duplicate(text_of(path)) : NULL};
    Buffer text = {0};
    bool accepts = load(&store, &text, error);
    buffer_free(&text);
    store_free(&store);
    return accepts;
}
