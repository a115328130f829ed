/* A maze being edited. The document is the file's own text, and an edit changes only the bytes that
 * it must: comments, line ends, letter case and even slips of the finger stay as they were typed.
 *
 * Its board is the rows of the grid, their border of rock included, so the board stays where it is
 * while the maze on it grows and shrinks. Every Cell here is a cell of the board. */
#pragma once

#include "history.h"

#include "maze/parse.h"

enum { BOARD_FIRST_WIDTH = 27, BOARD_FIRST_HEIGHT = 21 };
enum { SYMBOL_ROCK = '.', SYMBOL_UNKNOWN = '?' };

typedef struct {
    size_t start, size; /* in the text, without its line end */
} BoardRow;

typedef struct {
    Buffer text;
    History history;

    int width, height; /* of the board, at most MAZE_MAX_SIDE */
    bool has_rows;     /* a text with no grid shows an empty board, and gets it when drawn on */
    BoardRow rows[MAZE_MAX_SIDE];
    int columns_skipped, rows_skipped; /* of a border that is too broad for the board */
    bool rows_have_moved;              /* in the text, since the last commit */
    size_t grid_start;                 /* in the text */

    /* These are as of the last document_refresh(). */
    bool is_stale;
    uint64_t hash;   /* of the text */
    MazeDraft draft; /* for drawing: its maze fills the board, and its faults are placed on it */
    Cell origin;     /* of the maze as the game has it: the box round the open cells */
    int maze_width, maze_height;
} Document;

/* Whether a text is a maze, finished or not. If it is not, `faults` says why. */
bool document_accepts(Text text, MazeFaults *faults);

void document_open(Document *document, Text text);
void document_free(Document *document);

/* Reads the text again with the game's parser, if it has changed. */
void document_refresh(Document *document);

/* Never 0. */
uint64_t document_hash_of(Text text);

static inline bool cell_equals(Cell a, Cell b) {
    return a.column == b.column && a.row == b.row;
}

static inline bool document_contains(const Document *document, Cell cell) {
    return (unsigned)cell.column < (unsigned)document->width &&
           (unsigned)cell.row < (unsigned)document->height;
}

/* In upper case. A space, and whatever is off the board, is SYMBOL_ROCK. */
char document_symbol(const Document *document, Cell cell);

/* Finds the first cell with this symbol. */
bool document_find(const Document *document, char symbol, Cell *cell);

/* Edits. All that is done between two calls of document_commit() is undone as one step. An edit
 * that would take the text past MAZE_MAX_BYTES is not made. */
void document_put(Document *document, Cell cell, char symbol);
void document_replace(Document *document, Text text);

/* Keeps the maze in the middle, and all of it if it fits. Returns false if some was cut off. */
bool document_resize(Document *document, int width, int height);

/* A `key: value` line. Setting an empty value removes the line. */
Text document_setting(const Document *document, const char *key);
void document_set(Document *document, const char *key, Text value);

/* The `hint MOMENT: words` lines, from 0. Reading one that is not there gives false, and setting it
 * adds one. Setting no words removes it. */
bool document_hint(const Document *document, int index, Text *moment, Text *words);
void document_set_hint(Document *document, int index, Text moment, Text words);

/* The first fault in the line of a setting, or NULL. */
const MazeFault *document_setting_fault(const Document *document, const char *key);

void document_commit(Document *document);

/* Takes back the edits since the last commit. */
void document_revert(Document *document);

bool document_undo(Document *document);
bool document_redo(Document *document);
