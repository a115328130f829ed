/* Saving, loading again and leaving, with the questions that each may have to ask. */
#include "pack_edits.h"
#include "state.h"

#include "store/course_files.h"
#include "ui/prompt.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Text text_in(const Editor *editor) {
    return buffer_text(&editor->document.text);
}

void editor_notify_refusal(App *app, Text error) {
    Text first;
    text_take(&error, '\n', &first);
    ui_notify(&app->ui, "%.*s", (int)first.size, first.start);
}

static void leave(Editor *editor) {
    if (editor->leaving_quits)
        ui_close_screens(editor->screen.ui);
    else
        screen_leave(&editor->screen);
}

static void finish_saving(Editor *editor) {
    editor->saved = editor->document.hash;
    editor_keep_draft(editor);
    if (editor->leaves_once_saved)
        leave(editor);
}

static void save_as_own(Editor *editor) {
    App *app = screen_app(&editor->screen);
    char *folder = app_user_subfolder(app, "mazes");
    if (!folder)
        return;
    char name[MAZE_NAME_CAPACITY];
    text_copy(name, sizeof name, document_setting(&editor->document, "name"));
    int error = store_save_new(&editor->store, folder, name, text_in(editor));
    free(folder);
    if (error) {
        ui_notify(&app->ui, "The maze was not saved: %s.", strerror(error));
        return;
    }
    ui_notify(&app->ui, "Saved as %s", editor->store.path);
    finish_saving(editor);
}

static void take_name(void *context, const char *name) {
    Editor *editor = context;
    if (!name)
        return;
    document_set(&editor->document, "name", text_of(name));
    editor_settle(editor);
    save_as_own(editor);
}

static void ask_for_name(Editor *editor) {
    const char *why = editor->store.is_installed
                          ? "This maze came with the game, so yours is saved as a copy."
                          : "It is saved among your own mazes.";
    prompt_open(editor->screen.ui, &(Prompt){"Name the maze", why, editor->document.draft.maze.name,
                                             MAZE_NAME_LENGTH, take_name, editor});
}

static void answer_failure(Editor *editor, int answer) {
    if (answer == 0)
        ask_for_name(editor);
}

static void save_in_place(Editor *editor) {
    int error = store_save(&editor->store, text_in(editor));
    if (!error) {
        ui_notify(editor->screen.ui, "Saved");
        finish_saving(editor);
        return;
    }
    char message[NOTICE_CAPACITY];
    snprintf(message, sizeof message, "The file cannot be written: %s.", strerror(error));
    editor_ask(editor,
               (Question){.title = "Not saved",
                          .message = message,
                          .answers = {"Save a copy of my own", "Go back"}},
               answer_failure);
}

/* What is overwritten becomes a step of the history, so that Undo brings it back. */
static void overwrite(Editor *editor) {
    Buffer theirs = {0};
    if (!maze_file_read(editor->store.path, &theirs)) {
        history_record(&editor->document.history, buffer_text(&theirs));
        document_commit(&editor->document);
    }
    buffer_free(&theirs);
    save_in_place(editor);
}

/* Unsaved work that it replaces stays behind as a draft, for Undo lasts only while the editor does.
 */
static void take_loaded(Editor *editor, Text text, uint64_t on_disk) {
    if (document_hash_of(text) != editor->document.hash && editor_keep_draft(editor)) {
        draft_release(&editor->drafts.own);
        editor->drafts.signature++;
    }
    editor->store.on_disk = on_disk;
    document_replace(&editor->document, text);
    editor->saved = editor->document.hash;
    editor_settle(editor);
    editor_keep_draft(editor);
}

void editor_reload(Editor *editor) {
    Buffer text = {0}, error = {0};
    MazeStore loaded = editor->store;
    if (!file_stamp(loaded.path))
        ui_notify(editor->screen.ui, "There is no such file to load.");
    else if (store_load(&loaded, &text, &error))
        take_loaded(editor, buffer_text(&text), loaded.on_disk);
    else
        editor_notify_refusal(screen_app(&editor->screen), buffer_text(&error));
    buffer_free(&text);
    buffer_free(&error);
}

static void answer_conflict(Editor *editor, int answer) {
    static void (*const ANSWERS[])(Editor * editor) = {ask_for_name, editor_reload, overwrite};
    if (answer >= 0)
        ANSWERS[answer](editor);
}

static void save(Editor *editor) {
    if (!editor->store.path && *editor->document.draft.maze.name)
        save_as_own(editor);
    else if (!editor->store.path || editor->store.is_installed)
        ask_for_name(editor);
    else if (!store_was_changed(&editor->store))
        save_in_place(editor);
    else
        editor_ask(
            editor,
            (Question){.title = "The file has changed",
                       .message =
                           "Another program has written to it, or moved it, since you opened it.",
                       .answers = {"Save mine as a copy", "Load theirs", "Overwrite theirs"}},
            answer_conflict);
}

void editor_save(Editor *editor) {
    editor->leaves_once_saved = false;
    save(editor);
}

void editor_save_copy(Editor *editor) {
    editor->leaves_once_saved = false;
    ask_for_name(editor);
}

static void start_pack_in(Editor *editor, const char *folder) {
    App *app = screen_app(&editor->screen);
    PackEdit edit = {folder, &(Pack){0}, &editor->drafts};
    int error =
        file_stamp(folder)
            ? EEXIST
            : pack_add_pool(&edit, NO_SHORE, editor->document.draft.maze.name, text_in(editor));
    if (error) {
        ui_notify(&app->ui, "%s cannot be made: %s.", folder, strerror(error));
        return;
    }
    editor->saved = editor->document.hash;
    screen_leave(&editor->screen);
    editor->open(app, folder, editor->play);
}

static void take_pack_name(void *context, const char *name) {
    Editor *editor = context;
    char *own = name && *name ? app_user_subfolder(screen_app(&editor->screen), "mazes") : NULL;
    if (!own)
        return;
    Buffer folder = {0};
    buffer_printf(&folder, "%s/", own);
    append_file_stem(&folder, name);
    start_pack_in(editor, folder.bytes);
    buffer_free(&folder);
    free(own);
}

void editor_start_pack(Editor *editor) {
    prompt_open(editor->screen.ui,
                &(Prompt){"Name the pack", "It is a folder among your own mazes.", "",
                          MAZE_NAME_LENGTH, take_pack_name, editor});
}

static void answer_leaving(Editor *editor, int answer) {
    enum { SAVE, KEEP, DISCARD };
    editor->leaves_once_saved = answer == SAVE;
    editor->draft_error = 0; /* so that it is said again */
    if (answer == DISCARD)
        editor->saved = editor->document.hash;
    if (answer == SAVE)
        save(editor);
    else if (answer >= KEEP && editor_keep_draft(editor))
        leave(editor);
}

static void ask_before_leaving(Editor *editor, bool quits, const char *message) {
    editor->leaving_quits = quits;
    if (!editor_is_modified(editor))
        leave(editor);
    else
        editor_ask(
            editor,
            (Question){.title = "Unsaved changes",
                       .message = message,
                       .answers = {"Save and leave", "Keep them as a draft", "Discard them"}},
            answer_leaving);
}

void editor_leave(Editor *editor) {
    ask_before_leaving(editor, false, "A draft is offered when you next open this maze.");
}

void editor_quit(Editor *editor) {
    ask_before_leaving(editor, true,
                       editor->draft_error
                           ? "There is nowhere to keep a draft. Save them, or make room first."
                           : "Your folder cannot be written, so their draft is kept elsewhere.");
}
