#include "rows.h"

#include <ctype.h>
#include <string.h>

RowReader row_reader_open(const Document *document) {
    return (RowReader){document, line_reader_open(buffer_text(&document->text)), 0};
}

/* The parser names the rows that the maze spans. Those above and below are plain rock. */
bool row_reader_next(RowReader *reader, Text *row) {
    const Document *document = reader->document;
    while (line_reader_next(&reader->lines, row)) {
        bool is_in_maze =
            reader->maze_row < document->maze_height &&
            document->draft.layout.row_lines[reader->maze_row] == reader->lines.number;
        reader->maze_row += is_in_maze;
        Text trimmed = text_trim(*row);
        if (is_in_maze || (trimmed.size && row_count_unknown(trimmed) == 0))
            return true;
    }
    return false;
}

int row_skip(Text *row, int cells) {
    for (; cells > 0 && row->size; cells--)
        text_take_character(row);
    return cells;
}

char row_take_symbol(Text *row) {
    int32_t character = row->size ? text_take_character(row) : ' ';
    if (character == ' ')
        return SYMBOL_ROCK;
    bool is_known = character > 0 && character < 0x80 && is_cell_symbol(toupper(character));
    return (char)(is_known ? toupper(character) : SYMBOL_UNKNOWN);
}

size_t row_count_unknown(Text row) {
    size_t count = 0;
    while (row.size)
        count += row_take_symbol(&row) == SYMBOL_UNKNOWN;
    return count;
}
