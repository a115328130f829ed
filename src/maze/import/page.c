#include "page.h"

#include "../foreign.h"
#include "core/memory.h"

#include <stdlib.h>

enum { NO_BREAK_SPACE = 0xa0, EMOJI_STYLE = 0xfe0f, WORD_LETTERS = 3 };

typedef struct {
    Page page;
    size_t capacity;
    bool is_spreadsheet;
    Line line; /* the one being cut */
} Cutter;

static bool is_blank(int32_t character) {
    return character == ' ' || character == '\t';
}

static void put(Cutter *cutter, int32_t character, int column) {
    Line *line = &cutter->line;
    character = character == NO_BREAK_SPACE ? ' ' : character;
    if (line->count == 0 && is_blank(character))
        line->indent++;
    else if (character != EMOJI_STYLE)
        line->glyphs[line->count++] = (Glyph){character, column};
}

static void end_line(Cutter *cutter) {
    Page *page = &cutter->page;
    Line *line = &cutter->line;
    line->width = line_end(line);
    while (line->count > 0 && is_blank(line->glyphs[line->count - 1].character))
        line->count--;
    int above = page->count > 0 ? line_end(&page->lines[page->count - 1]) : 1;
    if (line->count > 0 || line->width >= above) {
        page->lines = memory_reserve(page->lines, &cutter->capacity, page->count + 1, sizeof *line);
        page->lines[page->count++] = *line;
    }
    line->glyphs += line->count;
    line->count = line->indent = 0;
}

/* The quote that opens a program's strings on this line, or 0. */
static int32_t quote_of(Text line) {
    char previous = '[';
    for (size_t i = 0; i < line.size; i++) {
        if (line.start[i] == '"' || line.start[i] == '\'')
            return mark_is_among(previous, "[{(=") ? line.start[i] : 0;
        if (!is_blank(line.start[i]))
            previous = line.start[i];
    }
    return 0;
}

/* A longer string is a row, and one of a single character or none is a cell. */
static void cut_strings(Cutter *cutter, Text rest, int32_t quote) {
    int length = -1; /* of the string so far; -1 between strings */
    for (int column = 1; rest.size; column++) {
        int32_t character = text_take_character(&rest);
        if (length >= 0 && character != quote) {
            put(cutter, character, column);
            length++;
            continue;
        }
        if (length == 0)
            put(cutter, ' ', column);
        if (length > 1 || character == ']' || character == '}')
            end_line(cutter);
        length = length < 0 && character == quote ? 0 : -1;
    }
}

/* What stands between the cells of a spreadsheet's row, or 0. */
static char separator_of(Text line) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        int fields = 0;
        bool are_cells = true;
        for (Text rest = line, field; are_cells && text_take(&rest, *separator, &field); fields++) {
            if (field.size)
                text_take_character(&field);
            are_cells = field.size == 0;
        }
        bool ends_in_blank = fields > 0 && line.start[line.size - 1] == *separator;
        if (are_cells && fields + ends_in_blank > 2)
            return *separator;
    }
    return 0;
}

/* One row such as `#,,,#` does not make it one. */
static bool is_spreadsheet(Text text) {
    int lead = 0;
    LineReader lines = line_reader_open(text);
    for (Text line; line_reader_next(&lines, &line);)
        if (text_trim(line).size > 0)
            lead += separator_of(line) ? 1 : -1;
    return lead > 0;
}

static void cut_fields(Cutter *cutter, Text rest, char separator) {
    Glyph cell = {' ', 1};
    for (int column = 1; rest.size; column++) {
        int32_t character = text_take_character(&rest);
        if (character == separator) {
            put(cutter, cell.character, cell.column);
            cell = (Glyph){' ', column + 1};
        } else if (!is_blank(character)) {
            cell = (Glyph){character, column};
        }
    }
    if (cutter->line.count > 0 || cell.character != ' ')
        put(cutter, cell.character, cell.column);
}

static void cut_line(Cutter *cutter, Text rest) {
    int32_t quote = quote_of(rest);
    char separator = separator_of(rest);
    if (quote)
        cut_strings(cutter, rest, quote);
    else if (separator && cutter->is_spreadsheet)
        cut_fields(cutter, rest, separator);
    else
        for (int column = 1; rest.size; column++)
            put(cutter, text_take_character(&rest), column);
    end_line(cutter);
}

Page page_open(Text text) {
    Cutter cutter = {.page.glyphs = memory_allocate(text.size + 1, sizeof(Glyph))};
    cutter.page.lines = memory_reserve(NULL, &cutter.capacity, 1, sizeof(Line));
    cutter.is_spreadsheet = is_spreadsheet(text);
    cutter.line.glyphs = cutter.page.glyphs;
    LineReader lines = line_reader_open(text);
    while (line_reader_next(&lines, &cutter.line.source)) {
        cutter.line.number = lines.number;
        cut_line(&cutter, cutter.line.source);
    }
    return cutter.page;
}

void page_close(Page *page) {
    free(page->lines);
    free(page->glyphs);
    *page = (Page){0};
}

Page page_trim(Page page, bool (*is_row)(const Line *, const void *), const void *context) {
    while (page.count > 0 && !is_row(&page.lines[page.count - 1], context))
        page.count--;
    for (; page.count > 0 && !is_row(page.lines, context); page.count--)
        page.lines++;
    return page;
}

/* Cells that are letters come in runs of one letter, or are those of a game's board. */
bool line_has_word(const Line *line) {
    int letters = 0;
    bool is_plain = true;
    for (int i = 0; i < line->count; i++) {
        int32_t character = line->glyphs[i].character;
        if (!character_is_letter(character)) {
            letters = 0;
            is_plain = true;
            continue;
        }
        letters += letters == 0 || character != line->glyphs[i - 1].character;
        is_plain &= mark_is_among(character, "oOgGpPXxWwSE");
        if (letters >= WORD_LETTERS && !is_plain)
            return true;
    }
    return false;
}

void board_copy_line(Board *board, int row, const Line *line, int first) {
    for (int i = 0; i < board->width; i++) {
        Glyph glyph = line_glyph(line, first + i);
        board->squares[row * board->width + i] =
            (Square){.mark = glyph.character, .place = {line->number, glyph.column}};
    }
}
