/* Saving, loading again, leaving and drafts, with the questions that each may have to ask. */
#include "state.h"

#include "ui/menu.h"
#include "ui/prompt.h"

#include <stdlib.h>
#include <string.h>

static Text text_in(const Editor *editor) {
    return buffer_text(&editor->document.text);
}

static void ask(Editor *editor, Question question) {
    question.context = editor;
    question_open(editor->screen.ui, &question);
}

void editor_notify_refusal(App *app, Text error) {
    Text first;
    text_take(&error, '\n', &first);
    ui_notify(&app->ui, "%.*s", (int)first.size, first.start);
}

bool editor_keep_draft(Editor *editor) {
    MazeStore *store = &editor->store;
    document_refresh(&editor->document);
    int error = 0;
    if (!editor_is_modified(editor))
        store_remove_draft(store);
    else if (editor->drafted != editor->document.hash || !store->draft || !file_stamp(store->draft))
        error = store_write_draft(store, text_in(editor));
    if (error && !editor->draft_has_failed)
        ui_notify(editor->screen.ui, "Unsaved changes cannot be kept as a draft: %s. Save often.",
                  strerror(error));
    editor->draft_has_failed = error != 0;
    if (!error)
        editor->drafted = editor->document.hash;
    return !error;
}

static void finish_saving(Editor *editor) {
    editor->saved = editor->drafted = editor->document.hash;
    if (editor->leaves_once_saved)
        screen_leave(&editor->screen);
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

static void answer_failure(void *editor, int answer) {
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
    ask(editor, (Question){.title = "Not saved",
                           .message = message,
                           .answers = {"Save a copy of my own", "Go back"},
                           .answered = answer_failure});
}

static void answer_conflict(void *editor, int answer) {
    static void (*const ANSWERS[])(Editor * editor) = {ask_for_name, editor_reload, save_in_place};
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
        ask(editor,
            (Question){.title = "The file has changed",
                       .message = "Another program has written to it since you opened it.",
                       .answers = {"Save mine as a copy", "Load theirs", "Overwrite theirs"},
                       .answered = answer_conflict});
}

void editor_save(Editor *editor) {
    editor->leaves_once_saved = false;
    save(editor);
}

void editor_save_copy(Editor *editor) {
    editor->leaves_once_saved = false;
    ask_for_name(editor);
}

void editor_reload(Editor *editor) {
    Buffer text = {0}, error = {0};
    if (!file_stamp(editor->store.path)) {
        ui_notify(editor->screen.ui, "There is no such file to load.");
    } else if (store_load(&editor->store, &text, &error)) {
        document_replace(&editor->document, buffer_text(&text));
        editor->saved = editor->document.hash;
        editor_settle(editor);
        editor_keep_draft(editor);
    } else {
        editor_notify_refusal(screen_app(&editor->screen), buffer_text(&error));
    }
    buffer_free(&text);
    buffer_free(&error);
}

static void answer_leaving(void *context, int answer) {
    enum { SAVE, KEEP, DISCARD };
    Editor *editor = context;
    editor->leaves_once_saved = answer == SAVE;
    editor->draft_has_failed = false; /* so that it is said again */
    if (answer == DISCARD)
        editor->saved = editor->document.hash;
    if (answer == SAVE)
        save(editor);
    else if (answer >= KEEP && editor_keep_draft(editor))
        screen_leave(&editor->screen);
}

void editor_leave(Editor *editor) {
    if (!editor_is_modified(editor))
        screen_leave(&editor->screen);
    else
        ask(editor,
            (Question){.title = "Unsaved changes",
                       .message = "A draft is offered when you next open this maze.",
                       .answers = {"Save and leave", "Keep them as a draft", "Discard them"},
                       .answered = answer_leaving});
}

/* Going back leaves the draft to be offered another time. */
static void answer_offer(void *context, int answer) {
    enum { RESTORE, DISCARD };
    Editor *editor = context;
    FoundDraft *found = &editor->offered;
    if (answer == RESTORE) {
        document_replace(&editor->document, buffer_text(&found->text));
        editor->store.on_disk = found->on_disk;
        editor_settle(editor);
    }
    if (answer == DISCARD || (answer == RESTORE && editor_keep_draft(editor)))
        file_remove(found->path);
    found_draft_free(found);
}

void editor_offer_draft(Editor *editor) {
    if (!store_find_draft(&editor->store, &editor->offered))
        return;
    bool is_behind = editor->offered.on_disk != editor->store.on_disk;
    ask(editor,
        (Question){.title = "Unsaved work",
                   .message = is_behind ? "There is a draft of this maze from last time, but the "
                                          "file has changed since then."
                                        : "There is a draft of this maze from last time.",
                   .answers = {"Carry on with the draft", "Discard the draft"},
                   .answered = answer_offer});
}
