/* The editor's screen, and what its files do with it. */
#pragma once

#include "camera.h"
#include "drafts.h"
#include "editor/editor.h"
#include "layout.h"
#include "maze_store.h"
#include "trial.h"

#include "ui/menu.h"

enum { MAZE_NAME_LENGTH = MAZE_NAME_CAPACITY - 1 }; /* in characters, when typed here */

/* The key, mouse button or pad button that is being held. */
typedef struct {
    EventKind release;
    int code;
} Grip;

typedef struct Editor Editor;

typedef struct {
    UiHost host; /* the window's, while the editor is open */
    const UiHost *outer;
    Editor *editor;
} Watch;

struct Editor {
    Screen screen;
    Watch watch;
    EditorOpener *open;
    MazePlayer *play;
    Document document;
    Trial trial;

    MazeStore store;
    uint64_t saved, drafted; /* hashes of the text as it was loaded or saved, and in the draft */
    Drafts drafts;
    bool draft_is_due;
    int draft_error; /* of the last try, so that it is told once */
    bool leaves_once_saved;
    bool leaving_quits;                           /* the window's close button was pressed */
    void (*answered)(Editor *editor, int answer); /* while a question is being asked */
    FoundDraft offered;

    int open_menus;
    const Tool *tool;
    Mirror mirror;
    bool shows_graph;
    bool shows_tide; /* the one below, and what is shut at it */
    TideId tide;
    int fault; /* the one whose message is shown, unless the cursor is on another */

    Cell cursor;    /* of the mouse and the keyboard alike; off the board when there is none */
    Point pointer;  /* in pixels */
    bool uses_keys; /* rather than the mouse, to move it */
    Stroke stroke;
    Grip grip;
    bool holds_shoulder, used_shoulder; /* a pad's, which shifts its other buttons */

    /* As last drawn. The scale is 0 before the first frame. */
    View page_view;
    Layout layout;
    Camera camera;
};

/* state.c: brings the faults and the playtest up to date with the document. */
void editor_refresh(Editor *editor);

/* Sees that a change, even half a stroke, will soon be in the draft. */
void editor_plan_draft(Editor *editor);

/* Ends the stroke under way, if any, and brings all that follows from the document up to date. */
void editor_settle(Editor *editor);

static inline bool editor_is_modified(const Editor *editor) {
    return editor->document.hash != editor->saved;
}

/* The fault at the cursor, or NULL. */
const MazeFault *editor_fault_at_cursor(const Editor *editor);

/* Whether the pointer is in a box of the page, with no stroke under way; and the colour of a button
 * or a tool, which is then lighter. */
bool editor_points_at(const Editor *editor, Box box);
Colour editor_tile_colour(const Editor *editor, Box box, float lightness);

/* Who a hunter's tool puts down in this maze; or NULL for another tool. */
const Species *editor_species_of(const Editor *editor, const Tool *tool);

/* actions.c */
void editor_act(Editor *editor, Action action);

/* input.c */
void editor_handle(Screen *screen, const Event *event);

/* shortcuts.c: does what a key press stands for, if anything. */
void editor_take_shortcut(Editor *editor, const Event *event);

/* A tool's key is its symbol, with Shift if the bare letter stands for an action. */
typedef struct {
    char character;
    bool needs_shift;
} ToolKey;
ToolKey tool_key(const Tool *tool);

/* watching.c: from the first call to the second, the editor sees each event before any screen. */
void editor_begin_watching(Editor *editor);
void editor_end_watching(Editor *editor);

/* board.c and panels.c */
void editor_draw_board(const Editor *editor, DrawList *list);
void editor_draw_panels(const Editor *editor, DrawList *list);

/* palette.c */
void editor_draw_palette(const Editor *editor, DrawList *list);

/* maze_menu.c */
void editor_open_menu(Editor *editor);

/* Asks over the screen on top. The answer is its index, or -1 for going back. */
void editor_ask(Editor *editor, Question question, void (*answered)(Editor *editor, int answer));

/* saving.c: each asks whatever it must first. */
void editor_save(Editor *editor);
void editor_save_copy(Editor *editor);
void editor_start_pack(Editor *editor);
void editor_reload(Editor *editor);
void editor_leave(Editor *editor);

/* As editor_leave(), but the program ends too. */
void editor_quit(Editor *editor);

/* sharing.c: only where there is a platform_browser(). */
void editor_download(Editor *editor);
void editor_copy_link(Editor *editor);

/* keeping.c: makes the draft match the document. Returns false, after a notice, if it cannot. */
bool editor_keep_draft(Editor *editor);

/* The same as the editor closes, when only standard error and the exit status can tell. */
void editor_keep_last_draft(Editor *editor);
void editor_offer_draft(Editor *editor);

/* Shows the first line of what store_load() said. */
void editor_notify_refusal(App *app, Text error);
