/* What a stroke of each tool does to a document. */
#pragma once

#include "document.h"
#include "tools.h"

enum { DEN_WIDTH = 9, DEN_HEIGHT = 5, MOST_IMAGES = 4 };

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

/* Draws on to this cell, by cells that share a side. It may be off the board. A rill runs the way
 * that it is drawn. */
void stroke_extend(Stroke *stroke, Document *document, Cell to);

/* Makes the whole stroke so far one line, from its first cell to this one. */
void stroke_rule(Stroke *stroke, Document *document, Cell to);

void stroke_end(Stroke *stroke, Document *document);
