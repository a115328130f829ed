/* A text as lines of characters, without the quotes or commas that a program put round them. */
#pragma once

#include "board.h"

typedef struct {
    int32_t character;
    int column; /* in the source */
} Glyph;

/* Without the blanks at its ends. A line of blanks is kept, with no glyphs, only if it is as wide
 * as the line above, and so may be a row. */
typedef struct {
    Glyph *glyphs;
    int count, indent, number;
    int width; /* with its blanks */
    Text source;
} Line;

/* Copies share the lines. */
typedef struct {
    Line *lines;
    int count;
    Glyph *glyphs;
} Page;

Page page_open(Text text);
void page_close(Page *page);

/* Without the lines above and below the maze: those that `is_row` does not accept. */
Page page_trim(Page page, bool (*is_row)(const Line *, const void *), const void *context);

/* Whether it has a word, as a title does. */
bool line_has_word(const Line *line);

static inline int line_end(const Line *line) {
    return line->indent + line->count;
}

/* The glyph so many places from the margin: a space if none was typed there. */
static inline Glyph line_glyph(const Line *line, int at) {
    bool is_typed = at >= line->indent && at < line_end(line);
    return is_typed ? line->glyphs[at - line->indent] : (Glyph){' ', int_max(at, 0) + 1};
}

/* The readers of pages. Each fills the board or adds faults, or returns false if the page is not of
 * its kind. map.c: Moving AI's maps. */
bool board_read_map(Board *board, Page page);

/* drawing.c: walls drawn as thin lines. */
bool board_read_drawing(Board *board, Page page);

/* characters.c: any other page, with a character for each cell. It rearranges the lines. */
void board_read_characters(Board *board, Page page);

/* Gives a row of the board the marks of a line, from `first` places from the margin. */
void board_copy_line(Board *board, int row, const Line *line, int first);
