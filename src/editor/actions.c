/* What the editor's keys and buttons do. */
#include "state.h"

/* The least that a fault is shown at, in page units to a cell. */
enum { FAULT_CELL = 10 };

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
    ui_notify(editor->screen.ui, "This maze cannot be played yet. Mend its %s first.",
              faults->count == 1 ? "fault" : "faults");
    return false;
}

static void toggle_trial(Editor *editor) {
    App *app = screen_app(&editor->screen);
    if (editor->trial.test)
        trial_free(&editor->trial);
    else if (can_be_played(editor))
        trial_start(&editor->trial, buffer_text(&editor->document.text), app->settings.rules);
}

static void step_tide(Editor *editor) {
    editor->tide = editor->shows_tide ? editor->tide + 1 : TIDE_LOW;
    editor->shows_tide = editor->tide < TIDE_COUNT;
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
    case ACTION_TIDE:
        step_tide(editor);
        break;
    case ACTION_DEN:
    case ACTION_HAND:
        editor->tool = tool_find(action == ACTION_DEN ? SYMBOL_DEN : SYMBOL_HAND);
        break;
    case ACTION_GRAPH:
        editor->shows_graph = !editor->shows_graph;
        break;
    case ACTION_TEST:
        toggle_trial(editor);
        break;
    case ACTION_PLAY:
        if (can_be_played(editor))
            editor->play(screen_app(&editor->screen), buffer_text(&editor->document.text));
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
