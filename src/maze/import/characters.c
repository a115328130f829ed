/* Boards drawn with one character for each cell: which lines are rows, and how they line up. */
#include "page.h"

#include <limits.h>

enum { LEAST_SIDE = 3 };

typedef struct {
    Board *board;
    Page page;
    int usual_width;
} Layout;

static bool is_wall(const Board *board, int32_t character) {
    return board->rock ? mark_set_has(&board->rock->characters, character)
                       : mark_is_solid(character) || mark_is_among(character, "*XW@");
}

static int count_among(const Line *line, const char *characters) {
    int count = 0;
    for (int i = 0; i < line->count; i++)
        count += mark_is_among(line->glyphs[i].character, characters);
    return count;
}

static int page_count_among(Page page, const char *characters) {
    int count = 0;
    for (int i = 0; i < page.count; i++)
        count += count_among(&page.lines[i], characters);
    return count;
}

/* The width of most lines, if most have one width. */
static int usual_width(Page page) {
    int width = 0, lead = 0;
    for (int i = 0; i < page.count; i++) {
        width = lead == 0 ? page.lines[i].count : width;
        lead += page.lines[i].count == width ? 1 : -1;
    }
    return width;
}

/* As against a title, a size, a code fence or the brackets of a list. */
static bool is_row(const Line *line, const void *context) {
    const Layout *layout = context;
    int walls = 0;
    for (int i = 0; i < line->count; i++)
        walls += is_wall(layout->board, line->glyphs[i].character);
    bool fits = line->count == layout->usual_width;
    if (layout->board->rock && fits && count_among(line, " `") == 0)
        return true;
    if (line_has_word(line) || (walls == 0 && !fits && count_among(line, "chijklmnqruvyz") > 0))
        return false;
    return walls > 0 || count_among(line, "0123456789x ,;[]{}()`~=\"'") < line->count ||
           (fits && count_among(line, "01x") == line->count && line->count > 0);
}

static int left_margin(Page page) {
    int left = INT_MAX;
    for (int i = 0; i < page.count; i++)
        if (page.lines[i].count > 0)
            left = int_min(left, page.lines[i].indent);
    return left;
}

static bool is_spaced(int32_t first, int32_t second) {
    (void)first;
    return second == ' ';
}

static bool is_doubled(int32_t first, int32_t second) {
    return mark_is_solid(first) == mark_is_solid(second) && first != '.' && second != '.';
}

static bool all_pairs(Page page, int left, bool (*holds)(int32_t, int32_t)) {
    for (const Line *line = page.lines; line < page.lines + page.count; line++)
        for (int at = line->indent - (line->indent - left) % 2; at < line_end(line); at += 2)
            if (!holds(line_glyph(line, at).character, line_glyph(line, at + 1).character))
                return false;
    return true;
}

/* To look square, a cell is often printed twice, or with a space after it. */
static void halve_wide_cells(Layout *layout) {
    Page page = layout->page;
    int left = left_margin(page);
    bool has_wall = mark_is_solid(page.lines[0].glyphs[0].character);
    if (page.lines[0].count < 2 * LEAST_SIDE - 1 ||
        !(all_pairs(page, left, is_spaced) || (has_wall && all_pairs(page, left, is_doubled))))
        return;
    for (Line *line = page.lines; line < page.lines + page.count; line++) {
        int first = (line->indent - left) / 2, count = 0;
        for (int at = left + 2 * first; line->count > 0 && at < line_end(line); at += 2) {
            Glyph glyph = line_glyph(line, at);
            line->glyphs[count++] = glyph.character == ' ' ? line_glyph(line, at + 1) : glyph;
        }
        line->indent = first;
        line->count = count;
        line->width = (line->width - left + 1) / 2;
    }
    buffer_printf(layout->board->notes, "took each two columns as one cell\n");
}

/* Returns the first of the widest lines, and how many there are. */
static Line *widest_line(Page page, int *count) {
    Line *widest = page.lines;
    *count = 0;
    for (Line *line = page.lines; line < page.lines + page.count; line++) {
        if (line->count > widest->count) {
            widest = line;
            *count = 0;
        }
        *count += line->count == widest->count;
    }
    return widest;
}

static void drop_stray_wall(Layout *layout) {
    int count;
    Line *line = widest_line(layout->page, &count);
    if (count > 1 || line->count != usual_width(layout->page) + 1 || line->count <= LEAST_SIDE ||
        !is_wall(layout->board, line->glyphs[line->count - 1].character) ||
        !is_wall(layout->board, line->glyphs[line->count - 2].character))
        return;
    line->count--;
    buffer_printf(layout->board->notes, STRAY_WALL_NOTE, line->number);
}

/* The indent that most rows of the full width have. */
static int usual_indent(Page page, int width) {
    int indent = 0, lead = 0;
    for (const Line *line = page.lines; line < page.lines + page.count; line++) {
        if (line->count != width)
            continue;
        indent = lead == 0 ? line->indent : indent;
        lead += line->indent == indent ? 1 : -1;
    }
    return indent;
}

/* A row of the full width can lie in only one way. A shorter one starts or ends with empty cells,
 * as a tunnel's row does, and only its indent tells where it lies. */
static void read_rows_by_width(Board *board, Page page) {
    int count;
    const Line *widest = widest_line(page, &count);
    Place end = {widest->number, widest->glyphs[widest->count - 1].column};
    if (count == 1) {
        faults_add(board->faults, end.line, end.column,
                   "this row is longer than all the others; take out the extra cells");
        return;
    }
    if (!board_make(board, widest->count, page.count, end))
        return;
    int indent = usual_indent(page, board->width);
    for (int row = 0; row < page.count; row++) {
        const Line *line = &page.lines[row];
        int first = line->count == board->width ? line->indent : indent;
        if (line->indent < first || line_end(line) > first + board->width)
            faults_add(board->faults, line->number, line->glyphs[0].column,
                       "this row does not line up with the others; check the spaces before it");
        board_copy_line(board, row, line, first);
    }
}

static bool is_rectangle(Page page) {
    for (int row = 1; row < page.count; row++)
        if (page.lines[row].width != page.lines[0].width)
            return false;
    return true;
}

static bool is_open_row(const Line *line, int width) {
    return line->count == 0 && line->width == width;
}

/* Where all lines are equally long, the spaces round the walls were typed as floor. */
static Page with_open_rows(Page rows, Page whole) {
    int width = rows.lines[0].width;
    for (; rows.lines > whole.lines && is_open_row(rows.lines - 1, width); rows.count++)
        rows.lines--;
    while (rows.lines + rows.count < whole.lines + whole.count &&
           is_open_row(rows.lines + rows.count, width))
        rows.count++;
    return rows;
}

static void read_rows_by_margin(Layout *layout, Page whole) {
    int left = left_margin(layout->page), right = 0;
    for (int row = 0; row < layout->page.count; row++)
        if (layout->page.lines[row].count > 0)
            right = int_max(right, line_end(&layout->page.lines[row]));
    if (is_rectangle(layout->page)) {
        layout->page = with_open_rows(layout->page, whole);
        left = 0;
        right = layout->page.lines[0].width;
    }
    Page page = layout->page;
    if (board_make(layout->board, right - left, page.count, (Place){page.lines[0].number, 1}))
        for (int row = 0; row < page.count; row++)
            board_copy_line(layout->board, row, &page.lines[row], left);
}

/* With spaces for floor and no outer wall, rows start and end anywhere. */
static bool is_unframed(const Layout *layout) {
    Page page = layout->page;
    int count, width = widest_line(page, &count)->count;
    const Line *top = page.lines, *bottom = &page.lines[page.count - 1];
    int drawn = top->count - count_among(top, " ") + bottom->count - count_among(bottom, " ");
    bool may_be_game = !layout->board->rock && page_count_among(page, ".") > 0;
    bool has_spaces = page_count_among(page, " ") > 0;
    return !may_be_game && has_spaces && (3 * drawn < 4 * width || 2 * count < page.count);
}

static Page without_blank_lines(Page page) {
    int kept = 0;
    for (int i = 0; i < page.count; i++)
        if (page.lines[i].count > 0)
            page.lines[kept++] = page.lines[i];
    page.count = kept;
    return page;
}

/* In a bare maze, the one short row has lost a cell, unless it ends in a way out. */
static void refuse_short_row(Board *board, Page page) {
    const Line *odd = NULL;
    int short_rows = 0;
    for (const Line *line = page.lines; line < page.lines + page.count; line++) {
        odd = line->count < board->width ? line : odd;
        short_rows += line->count < board->width;
    }
    if (short_rows != 1 || odd->count != board->width - 1 || odd->indent != left_margin(page))
        return;
    Glyph last = odd->glyphs[odd->count - 1];
    if (is_wall(board, last.character) || page_count_among(page, " ") == 0)
        faults_add(board->faults, odd->number, last.column,
                   "this row has %d cells, but the others have %d; make them equal", odd->count,
                   board->width);
}

static bool is_maze_sized(Page page) {
    int rows = 0, count;
    for (int i = 0; i < page.count; i++)
        rows += page.lines[i].count > 0;
    return rows >= LEAST_SIDE && widest_line(page, &count)->count >= LEAST_SIDE;
}

/* Our own mazes have none of these. */
static bool has_foreign_walls(Page page) {
    int rows = 0;
    for (const Line *line = page.lines; line < page.lines + page.count; line++) {
        int walls = 0;
        for (int i = 0; i < line->count; i++)
            walls += mark_is_solid(line->glyphs[i].character);
        rows += walls >= 2 && !line_has_word(line);
    }
    return rows >= LEAST_SIDE && 2 * rows > page.count;
}

void board_read_characters(Board *board, Page page) {
    Layout layout = {.board = board, .usual_width = usual_width(page)};
    layout.page = page_trim(page, is_row, &layout);
    if (!is_maze_sized(layout.page)) {
        faults_add(board->faults, 1, 1,
                   "there is no maze in this file; a board or a table has at least three rows of "
                   "three cells");
        return;
    }
    board->is_recognised = has_foreign_walls(layout.page);
    halve_wide_cells(&layout);
    bool is_framed = !is_unframed(&layout);
    if (is_framed) {
        layout.page = without_blank_lines(layout.page);
        drop_stray_wall(&layout);
        read_rows_by_width(board, layout.page);
    } else {
        read_rows_by_margin(&layout, page);
    }
    if (board->faults->count > 0)
        return;
    buffer_printf(board->notes, "read a board of %dx%d characters, on lines %d to %d\n",
                  board->width, board->height, layout.page.lines[0].number,
                  layout.page.lines[layout.page.count - 1].number);
    board_read_symbols(board);
    bool is_bare = board->is_bare || board_count(board, TILE_PEARL) == 0;
    if (board->faults->count == 0 && is_framed && is_bare)
        refuse_short_row(board, layout.page);
}
