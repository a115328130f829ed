/* What follows from the document, kept up to date. */
#include "state.h"

#include "ui/theme.h"

/* Seconds from an edit to its draft, so that a run of quick ones is written once. */
static const double DRAFT_DELAY = 0.5;

void editor_refresh(Editor *editor) {
    document_refresh(&editor->document);
    if (!trial_is_current(&editor->trial, &editor->document.draft.maze))
        trial_free(&editor->trial);
    if (editor->fault >= editor->document.draft.faults.count)
        editor->fault = 0;
}

void editor_plan_draft(Editor *editor) {
    const Document *document = &editor->document;
    if (editor->draft_is_due || (!document->is_stale && document->hash == editor->drafted))
        return;
    editor->draft_is_due = true;
    screen_wake_after(&editor->screen, DRAFT_DELAY);
}

void editor_settle(Editor *editor) {
    if (editor->stroke.tool)
        stroke_end(&editor->stroke, &editor->document);
    document_commit(&editor->document);
    editor_refresh(editor);
    editor_plan_draft(editor);
}

static void pass_answer(void *context, int answer) {
    Editor *editor = context;
    void (*answered)(Editor *, int) = editor->answered;
    editor->answered = NULL;
    answered(editor, answer);
}

void editor_ask(Editor *editor, Question question, void (*answered)(Editor *editor, int answer)) {
    editor->answered = answered;
    question.answered = pass_answer;
    question.context = editor;
    question_open(editor->screen.ui, &question);
}

const MazeFault *editor_fault_at_cursor(const Editor *editor) {
    const MazeFaults *faults = &editor->document.draft.faults;
    for (int i = 0; i < faults->count; i++)
        if (faults->list[i].has_cell && cell_equals(faults->list[i].cell, editor->cursor))
            return &faults->list[i];
    return NULL;
}

bool editor_points_at(const Editor *editor, Box box) {
    return !editor->stroke.tool &&
           box_contains(box, view_to_units(editor->page_view, editor->pointer));
}

Colour editor_tile_colour(const Editor *editor, Box box, float lightness) {
    return colour_mix(COLOUR_PANEL, COLOUR_WATER,
                      lightness + (editor_points_at(editor, box) ? 0.35F : 0));
}

const Species *editor_species_of(const Editor *editor, const Tool *tool) {
    int slot = (int)(tool - TOOLS) - CELL_HUNTER_1;
    return slot >= 0 && slot < MAX_HUNTERS
               ? &SPECIES_ROWS[editor->document.draft.maze.hunters[slot].species]
               : NULL;
}
