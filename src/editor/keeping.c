/* Keeps unsaved work as a draft, and offers the drafts of earlier editors. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

static bool is_drafted(const Editor *editor) {
    const char *path = editor->drafts.own.path;
    return editor->drafted == editor->document.hash && path && file_stamp(path);
}

static int write_draft(Editor *editor) {
    document_refresh(&editor->document);
    int error = 0;
    if (!editor_is_modified(editor))
        draft_remove(&editor->drafts.own);
    else if (!is_drafted(editor))
        error = drafts_write(&editor->drafts, editor->store.path, editor->store.on_disk,
                             buffer_text(&editor->document.text));
    if (!error)
        editor->drafted = editor->document.hash;
    return error;
}

bool editor_keep_draft(Editor *editor) {
    const Draft *own = &editor->drafts.own;
    DraftPlace place = own->place;
    int error = write_draft(editor);
    if (error && !editor->draft_error)
        ui_notify(editor->screen.ui, "Unsaved changes cannot be kept as a draft: %s. Save often.",
                  strerror(error));
    else if (own->place != place && own->place != PLACE_USUAL)
        ui_notify(editor->screen.ui,
                  "Your folder cannot be written, so unsaved changes are kept in %s", own->path);
    editor->draft_error = error;
    return !error;
}

static void print_line(Text line) {
    Buffer printable = {0};
    buffer_append_printable(&printable, line);
    fprintf(stderr, "%s\n", buffer_text(&printable).start);
    buffer_free(&printable);
}

void editor_keep_last_draft(Editor *editor) {
    int error = write_draft(editor);
    if (error) {
        fprintf(stderr, "skitterpool: the unsaved maze cannot be kept anywhere: %s. Here it is:\n",
                strerror(error));
        LineReader lines = line_reader_open(buffer_text(&editor->document.text));
        for (Text line; line_reader_next(&lines, &line);)
            print_line(line);
        screen_app(&editor->screen)->status = EXIT_FAILURE;
    } else if (editor->drafts.own.place != PLACE_USUAL) {
        fputs("skitterpool: your folder cannot be written, so the unsaved maze is in ", stderr);
        print_line(text_of(editor->drafts.own.path));
    }
}

/* Going back leaves the draft to be offered another time. */
static void answer_offer(Editor *editor, int answer) {
    enum { RESTORE, DISCARD };
    FoundDraft *found = &editor->offered;
    if (answer == RESTORE) {
        document_replace(&editor->document, buffer_text(&found->text));
        editor->store.on_disk = found->on_disk;
        editor_settle(editor);
    }
    bool is_spent = answer == DISCARD || (answer == RESTORE && editor_keep_draft(editor));
    bool is_gone = is_spent && file_remove(found->draft.path) == 0;
    found_draft_free(found);
    if (is_gone && answer == DISCARD)
        editor_offer_draft(editor);
}

void editor_offer_draft(Editor *editor) {
    if (!drafts_find(&editor->drafts, editor->store.path, &editor->offered))
        return;
    bool is_behind = editor->offered.on_disk != editor->store.on_disk;
    editor_ask(editor,
               (Question){.title = "Unsaved work",
                          .message = is_behind ? "There is a draft of this maze from last time, "
                                                 "but the file has changed since then."
                                               : "There is a draft of this maze from last time.",
                          .answers = {"Carry on with the draft", "Discard the draft"}},
               answer_offer);
}
