/* In a browser, where a maze's file cannot be reached, these hand it to other people. */
#include "state.h"

#include "platform/browser.h"

void editor_download(Editor *editor) {
    Buffer name = {0};
    append_file_stem(&name, editor->document.draft.maze.name);
    buffer_printf(&name, ".txt");
    platform_browser()->download(name.bytes, buffer_text(&editor->document.text));
    buffer_free(&name);
}

void editor_copy_link(Editor *editor) {
    if (editor->document.draft.faults.count) {
        ui_notify(editor->screen.ui, "A link plays the maze, so mend its faults first.");
        return;
    }
    platform_browser()->copy_link(buffer_text(&editor->document.text));
    ui_notify(editor->screen.ui, "The link is copied. Whoever opens it plays this maze.");
}
