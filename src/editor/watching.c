/* The editor must hear of the window's closing even from under a menu or a test game, so it stands
 * between the window and its host for as long as it is open. */
#include "state.h"

static Editor *watcher_of(const Ui *ui) {
    return ((const Watch *)ui->host)->editor;
}

/* Work that is safe among the user's drafts needs no question. */
static bool stops_closing(Editor *editor) {
    editor_settle(editor);
    if (editor_keep_draft(editor) && editor->drafts.own.place == PLACE_USUAL)
        return false;
    for (Screen *above = editor->screen.ui->top; above != &editor->screen; above = above->below)
        screen_leave(above);
    platform_stay(editor->screen.ui->platform);
    editor_quit(editor);
    return true;
}

/* To a menu, Ctrl+S would be the S that means down. A question must be answered first. */
static bool takes_control_key(Editor *editor, const Event *event) {
    if (event->kind != EVENT_KEY_DOWN || (event->modifiers & ~MODIFIER_SHIFT) != MODIFIER_CONTROL ||
        editor->screen.ui->typing)
        return false;
    if (editor->open_menus > 0 && !editor->answered)
        editor_take_shortcut(editor, event);
    return editor->open_menus > 0 || editor->answered;
}

static bool watch(Ui *ui, const Event *event) {
    Editor *editor = watcher_of(ui);
    if (event->kind == EVENT_QUIT && !event->forced && stops_closing(editor))
        return true;
    return takes_control_key(editor, event) || editor->watch.outer->intercept(ui, event);
}

void editor_begin_watching(Editor *editor) {
    Ui *ui = editor->screen.ui;
    /* An editor that this one replaces may not have closed yet. */
    const UiHost *outer = ui->host->intercept == watch ? watcher_of(ui)->watch.outer : ui->host;
    editor->watch = (Watch){*outer, outer, editor};
    editor->watch.host.intercept = watch;
    ui->host = &editor->watch.host;
}

void editor_end_watching(Editor *editor) {
    Ui *ui = editor->screen.ui;
    if (ui->host == &editor->watch.host)
        ui->host = editor->watch.outer;
}
