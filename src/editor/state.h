/* The editor's screen, and what its files do with it. */
#pragma once

#include "camera.h"
#include "editor/editor.h"
#include "layout.h"
#include "maze_store.h"
#include "trial.h"

enum { MAZE_NAME_LENGTH = MAZE_NAME_CAPACITY - 1 }; /* in characters, when typed here */

/* The key, mouse button or pad button that is being held. */
typedef struct {
    EventKind release;
    int code;
} Grip;

typedef struct {
    Screen screen;
    MazePlayer *play;
    Document document;
    Trial trial;
    bool trial_has_had_frame; /* it works once a frame, however many ticks are due */

    MazeStore store;
    uint64_t saved, drafted; /* hashes of the text as it was loaded or saved, and in the draft */
    bool draft_is_due, draft_has_failed;
    bool leaves_once_saved;
    FoundDraft offered;

    const Tool *tool;
    Mirror mirror;
    bool shows_graph;
    int fault; /* the one whose message is shown, unless the cursor is on another */

    Cell cursor;    /* of the mouse and the keyboard alike; off the board when there is none */
    Point pointer;  /* in pixels */
    bool uses_keys; /* rather than the mouse, to move it */
    Stroke stroke;
    Grip grip;

    /* As last drawn. The scale is 0 before the first frame. */
    View page_view;
    Layout layout;
    Camera camera;
} Editor;

/* state.c: brings the faults and the playtest up to date with the document. */
void editor_refresh(Editor *editor);

/* Ends the stroke under way, if any, and brings all that follows from the document up to date. */
void editor_settle(Editor *editor);

static inline bool editor_is_modified(const Editor *editor) {
    return editor->document.hash != editor->saved;
}

/* The fault at the cursor, or NULL. */
const MazeFault *editor_fault_at_cursor(const Editor *editor);

/* actions.c */
void editor_act(Editor *editor, Action action);

/* input.c */
void editor_handle(Screen *screen, const Event *event);

/* board.c and panels.c */
void editor_draw_board(const Editor *editor, DrawList *list);
void editor_draw_panels(const Editor *editor, DrawList *list);

/* icons.c: fills a square of this size. */
void tool_draw_icon(DrawList *list, const Tool *tool, Point centre, float size);

/* maze_menu.c */
void editor_open_menu(Editor *editor);

/* saving.c: each asks whatever it must first. */
void editor_save(Editor *editor);
void editor_save_copy(Editor *editor);
void editor_reload(Editor *editor);
void editor_leave(Editor *editor);
void editor_offer_draft(Editor *editor);

/* Makes the draft match the document. Returns false, after a notice, if work is at risk. */
bool editor_keep_draft(Editor *editor);

/* Shows the first line of what store_load() said. */
void editor_notify_refusal(App *app, Text error);
