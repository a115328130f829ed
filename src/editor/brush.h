/* The palette's tools, and what a stroke of each does to a document. */
#pragma once

#include "document.h"

typedef enum {
    TOOL_CHANNEL, /* is dragged, and leaves all but rock and other channels as they are */
    TOOL_CELLS,   /* is dragged */
    TOOL_MARK,    /* is put down one at a time */
    TOOL_SINGLE,  /* likewise, but a maze has only one, which moves */
    TOOL_DEN,
    TOOL_HAND, /* moves the view, and draws nothing */
} ToolKind;

typedef struct {
    char symbol; /* in the file, if it is one kind of cell; and the key that picks it */
    ToolKind kind;
    const char *name, *help;
} Tool;

enum { TOOL_COUNT = 20, DEN_WIDTH = 9, DEN_HEIGHT = 5, MOST_IMAGES = 4 };
enum { SYMBOL_DEN = 'N', SYMBOL_HAND = 'V' };
extern const Tool TOOLS[TOOL_COUNT];

/* Or NULL. */
const Tool *tool_find(char symbol);

typedef enum { MIRROR_OFF, MIRROR_SIDES, MIRROR_QUARTERS, MIRROR_COUNT } Mirror;

/* The cell and then its reflections. Returns how many different cells that makes. */
int mirror_images(const Document *document, Mirror mirror, Cell cell, Cell images[MOST_IMAGES]);

/* The top left cell of a den stamped here: on the board, if the board is large enough. */
Cell den_corner(const Document *document, Cell middle);

/* From a press to its release: one step of the history. */
typedef struct {
    const Tool *tool; /* NULL between strokes */
    Mirror mirror;
    Cell first, last;
    bool has_moved;
} Stroke;

Stroke stroke_begin(Document *document, const Tool *tool, Mirror mirror, Cell cell);

/* Draws on to this cell, by cells that share a side. It may be off the board. */
void stroke_extend(Stroke *stroke, Document *document, Cell to);

/* Makes the whole stroke so far one line, from its first cell to this one. */
void stroke_rule(Stroke *stroke, Document *document, Cell to);

void stroke_end(Stroke *stroke, Document *document);
