/* Which lines of a document are the rows of its grid, and the cells in them. */
#pragma once

#include "document.h"

typedef struct {
    const Document *document;
    LineReader lines;
    int maze_row; /* how many rows of the maze proper have been read */
} RowReader;

/* The document's draft must be of its present text. */
RowReader row_reader_open(const Document *document);
bool row_reader_next(RowReader *reader, Text *row);

/* The text of a row of the board. */
Text document_row(const Document *document, int row);

/* Takes this many cells off a row, or all that it has, and returns how many it lacks. */
int row_skip(Text *row, int cells);

/* Takes one cell off a row, and returns it as document_symbol() does. */
char row_take_symbol(Text *row);

/* How many of the characters are no cell's symbol. */
size_t row_count_unknown(Text row);
