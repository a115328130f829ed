#include "app/editor.h"

#include "state.h"

#include "app/theme.h"

#include <stdlib.h>

/* Seconds from an edit to its draft, so that a run of quick ones is written once. */
static const double DRAFT_DELAY = 0.5;

/* A playtest's share of each frame. */
static const double TRIAL_SECONDS = 0.012;
enum { TRIAL_MOST_SLICES = 32 };

/* The least that a fault is shown at, in page units to a cell. */
enum { FAULT_CELL = 10 };

static void refresh(Editor *editor) {
    document_refresh(&editor->document);
    if (!trial_is_current(&editor->trial, &editor->document))
        trial_free(&editor->trial);
    if (editor->fault >= editor->document.draft.faults.count)
        editor->fault = 0;
}

void editor_settle(Editor *editor) {
    if (editor->stroke.tool)
        stroke_end(&editor->stroke, &editor->document);
    document_commit(&editor->document);
    refresh(editor);
    if (editor->document.hash != editor->drafted && !editor->draft_is_due) {
        editor->draft_is_due = true;
        screen_wake_after(&editor->screen, DRAFT_DELAY);
    }
}

const MazeFault *editor_fault_at_cursor(const Editor *editor) {
    const MazeFaults *faults = &editor->document.draft.faults;
    for (int i = 0; i < faults->count; i++)
        if (faults->list[i].has_cell && cell_equals(faults->list[i].cell, editor->cursor))
            return &faults->list[i];
    return NULL;
}

static void zoom(Editor *editor, float notches) {
    Camera *camera = &editor->camera;
    bool has_cursor = document_contains(&editor->document, editor->cursor);
    Point held = has_cursor ? point_of_cell(editor->cursor) : camera->centre;
    camera_zoom(camera, notches, view_to_pixels(camera_view(camera), held));
}

static void go_to_fault(Editor *editor) {
    const MazeFault *fault = &editor->document.draft.faults.list[editor->fault];
    if (!fault->has_cell)
        return;
    editor->cursor = fault->cell;
    while (editor->camera.cell < FAULT_CELL * editor->page_view.scale)
        zoom(editor, 1);
    camera_reveal(&editor->camera, fault->cell);
}

static void go_to_next_fault(Editor *editor) {
    const MazeFaults *faults = &editor->document.draft.faults;
    if (faults->count == 0)
        return;
    const MazeFault *shown = &faults->list[editor->fault];
    if (!shown->has_cell || cell_equals(shown->cell, editor->cursor))
        editor->fault = (editor->fault + 1) % faults->count;
    go_to_fault(editor);
}

static bool can_be_played(Editor *editor) {
    const MazeFaults *faults = &editor->document.draft.faults;
    if (faults->count == 0)
        return true;
    go_to_fault(editor);
    app_notify(editor->screen.app, "This maze cannot be played yet. Mend its %s first.",
               faults->count == 1 ? "fault" : "faults");
    return false;
}

static void toggle_trial(Editor *editor) {
    App *app = editor->screen.app;
    if (editor->trial.test)
        trial_free(&editor->trial);
    else if (can_be_played(editor))
        trial_start(&editor->trial, &editor->document, app->data_folder, app->settings.rules);
}

static void step_tool(Editor *editor, int step) {
    editor->tool = &TOOLS[(editor->tool - TOOLS + TOOL_COUNT + step) % TOOL_COUNT];
}

void editor_act(Editor *editor, Action action) {
    editor_settle(editor);
    switch (action) {
    case ACTION_UNDO:
        document_undo(&editor->document);
        break;
    case ACTION_REDO:
        document_redo(&editor->document);
        break;
    case ACTION_MIRROR:
        editor->mirror = (Mirror)((editor->mirror + 1) % MIRROR_COUNT);
        break;
    case ACTION_GRAPH:
        editor->shows_graph = !editor->shows_graph;
        break;
    case ACTION_TEST:
        toggle_trial(editor);
        break;
    case ACTION_PLAY:
        if (can_be_played(editor))
            app_test_maze(editor->screen.app, buffer_text(&editor->document.text));
        break;
    case ACTION_SAVE:
        editor_save(editor);
        break;
    case ACTION_MENU:
        editor_open_menu(editor);
        break;
    case ACTION_NEXT_FAULT:
        go_to_next_fault(editor);
        break;
    case ACTION_NEXT_TOOL:
    case ACTION_PREVIOUS_TOOL:
        step_tool(editor, action == ACTION_NEXT_TOOL ? 1 : -1);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        zoom(editor, action == ACTION_ZOOM_IN ? 1 : -1);
        break;
    case ACTION_FIT:
        editor->camera.is_zoomed = false;
        break;
    }
    editor_settle(editor);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    Editor *editor = (Editor *)screen;
    (void)blend;
    refresh(editor);
    editor->trial_has_had_frame = true;
    editor->layout = layout_for(page_begin(list));
    editor->page_view = list->view;
    camera_frame(&editor->camera, &editor->document.draft.maze,
                 view_box_to_pixels(list->view, editor->layout.board), list->view.scale);
    list->background = COLOUR_SAND;
    editor_draw_panels(editor, list);
    editor_draw_board(editor, list);
}

static void tick(Screen *screen) {
    Editor *editor = (Editor *)screen;
    const Platform *platform = screen->app->platform;
    double end = platform_now(platform) + TRIAL_SECONDS;
    int slices = editor->trial_has_had_frame ? TRIAL_MOST_SLICES : 0;
    while (slices-- > 0 && platform_now(platform) < end)
        trial_advance(&editor->trial);
    editor->trial_has_had_frame = false;
}

static bool is_moving(const Screen *screen) {
    return ((const Editor *)screen)->trial.is_running;
}

static void wake(Screen *screen) {
    Editor *editor = (Editor *)screen;
    editor->draft_is_due = false;
    if (!editor->stroke.tool) /* or else its end asks again */
        editor_keep_draft(editor);
}

static void cover(Screen *screen) {
    editor_settle((Editor *)screen);
}

static void open_in_place_of(App *app, const char *path, Screen *replaced);

static void take_dropped(Screen *screen, const char *path) {
    Editor *editor = (Editor *)screen;
    editor_settle(editor);
    if (editor_is_modified(editor))
        app_notify(screen->app, "Save or undo your changes before you open another maze.");
    else
        open_in_place_of(screen->app, path, screen);
}

static void release(Screen *screen) {
    Editor *editor = (Editor *)screen;
    editor_settle(editor);
    if (!editor_keep_draft(editor))
        fputs("skitterpool: the maze's unsaved changes could not be kept as a draft\n", stderr);
    found_draft_free(&editor->offered);
    trial_free(&editor->trial);
    store_free(&editor->store);
    document_free(&editor->document);
}

static void push_editor(App *app, MazeStore store, Text text) {
    static const ScreenKind KIND = {.name = "Editor",
                                    .owns_letters = true,
                                    .event = editor_handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .wake = wake,
                                    .covered = cover,
                                    .dropped = take_dropped,
                                    .close = release};
    Editor *editor = app_push(app, &KIND, sizeof *editor);
    document_open(&editor->document, text);
    editor->store = store;
    editor->saved = editor->drafted = editor->document.hash;
    editor->tool = &TOOLS[0];
    editor->cursor = (Cell){-1, -1};
    editor_offer_draft(editor);
}

/* With no screen to show a notice on, the program has nothing left to do. */
static void refuse(App *app, Text error) {
    if (app->top) {
        editor_notify_refusal(app, error);
        return;
    }
    fputs(error.start, stderr);
    app->status = EXIT_FAILURE;
    platform_quit(app->platform);
}

static void open_in_place_of(App *app, const char *path, Screen *replaced) {
    MazeStore store =
        store_open(path, app->data_folder, app->user_folder, random_next(&app->seeds));
    Buffer text = {0}, error = {0};
    if (store_load(&store, &text, &error)) {
        if (replaced)
            screen_leave(replaced);
        push_editor(app, store, buffer_text(&text));
    } else {
        refuse(app, buffer_text(&error));
        store_free(&store);
    }
    buffer_free(&text);
    buffer_free(&error);
}

void editor_open(App *app, const char *path) {
    open_in_place_of(app, path, NULL);
}
