/* Mazes whose walls are thin lines: `+--+`, `o---o`, `|_|` or box drawing. The lines run along a
 * lattice, and each post, wall and room of that becomes one cell. */
#include "page.h"

#include <limits.h>
#include <stdlib.h>

enum { UPRIGHT = 1 << DIR_UP | 1 << DIR_DOWN, SIDEWAYS = 1 << DIR_LEFT | 1 << DIR_RIGHT };
enum { FIRST_BOX = 0x2500, BOX_COUNT = 0x80, WIDEST_ROOM = 12, NARROW_ROOM = 4 };

/* For each box-drawing character, `@` plus the Ways that its arms point. */
static const char BOX_ARMS[BOX_COUNT + 1] =
    "JJEEJJEEJJEELLLLFFFFIIIICCCCMMMMMMMMGGGGGGGGNNNNNNNNKKKKKKKKOOOO"
    "OOOOOOOOOOOOJJEEJELLLFFFIIICCCMMMGGGNNNKKKOOOLFCI@@@BAHDBAHDJEJE";

/* Posts lie `stride` apart from `origin`. With a stride of 1, each character is a cell. */
typedef struct {
    int first, last, origin, stride;
} Axis;

typedef enum {
    ROWS_AS_TYPED,
    ROWS_OF_POSTS,      /* each line is a row of posts, and rooms lie between the lines */
    ROWS_OF_UNDERSCORES /* each line is a row of rooms, and the walls below them */
} RowStyle;

typedef struct {
    Page page;
    int32_t post; /* besides `+` */
    RowStyle style;
    Axis across, down; /* `down` counts half lines, unless rows are as typed */
} Drawing;

static bool is_box(int32_t character) {
    return character >= FIRST_BOX && character < FIRST_BOX + BOX_COUNT;
}

static bool is_post(const Drawing *drawing, int32_t character) {
    return character == '+' || character == drawing->post;
}

static Ways arms_of(const Drawing *drawing, int32_t character) {
    if (is_box(character))
        return (Ways)(BOX_ARMS[character - FIRST_BOX] - '@');
    if (is_post(drawing, character))
        return UPRIGHT | SIDEWAYS;
    bool is_underscore = character == '_' && drawing->style == ROWS_OF_UNDERSCORES;
    if (character == '-' || character == '=' || is_underscore)
        return SIDEWAYS;
    return character == '|' ? UPRIGHT : 0;
}

static Ways arms_of_line(const Drawing *drawing, const Line *line) {
    Ways arms = 0;
    for (int i = 0; i < line->count; i++)
        arms |= arms_of(drawing, line->glyphs[i].character);
    return arms;
}

static bool has_only(const Line *line, int32_t character, const char *others) {
    for (int i = 0; i < line->count; i++)
        if (line->glyphs[i].character != character &&
            !mark_is_among(line->glyphs[i].character, others))
            return false;
    return line->count >= 3;
}

/* Finds the first line of walls, which shows the style. */
static bool find_style(Drawing *drawing, Page page) {
    for (const Line *line = page.lines; line < page.lines + page.count; line++) {
        if (line->count < 2)
            continue;
        int32_t first = line->glyphs[0].character, last = line->glyphs[line->count - 1].character;
        if (has_only(line, '_', " .") && !has_only(line, '.', " ")) {
            drawing->style = ROWS_OF_UNDERSCORES;
            return true;
        }
        if (mark_is_among(first, "+oO.") && first == last && has_only(line, first, "-= ") &&
            !has_only(line, first, " ")) {
            drawing->post = first;
            return true;
        }
        if (is_box(first) || (has_only(line, '+', "-| ") && !has_only(line, '|', "- ")))
            return true;
    }
    return false;
}

static bool is_drawn(const Line *line, const void *context) {
    const Drawing *drawing = context;
    if (drawing->style == ROWS_OF_UNDERSCORES && has_only(line, '_', " ."))
        return true;
    return arms_of_line(drawing, line) & UPRIGHT && !line_has_word(line);
}

/* Most lines have walls, and some of those stand upright between rooms. */
static bool find_drawing(Drawing *drawing, Page page) {
    if (!find_style(drawing, page))
        return false;
    drawing->page = page_trim(page, is_drawn, drawing);
    int drawn = 0, uprights = 0, rows = 0;
    for (const Line *line = page.lines; line < page.lines + page.count; line++) {
        drawn += is_drawn(line, drawing);
        rows += line->count > 0;
        for (int i = 0; i < line->count; i++)
            uprights += line->glyphs[i].character == '|' || is_box(line->glyphs[i].character);
    }
    return drawn >= 3 && 2 * drawn > rows && uprights >= 2;
}

static bool is_on_post(Axis axis, int at) {
    return (at - axis.origin) % axis.stride == 0;
}

static int cell_from_margin(Axis axis, int at) {
    at += axis.stride - axis.origin % axis.stride;
    return axis.stride == 1 ? at : 2 * (at / axis.stride) + (at % axis.stride != 0);
}

static int cell_along(Axis axis, int at) {
    return cell_from_margin(axis, at) - cell_from_margin(axis, axis.first);
}

static int cell_count(Axis axis) {
    return cell_along(axis, axis.last) + 1;
}

/* Counts the lines with an upright off the lattice. `slip` is set if the last such line has lost or
 * gained a character, so that even its last upright is off. */
static int count_stray_lines(const Drawing *drawing, Axis across, Place *slip) {
    int strays = 0;
    Page page = drawing->page;
    for (const Line *line = page.lines; line < page.lines + page.count && strays < 2; line++) {
        Place first = {0};
        bool ends_astray = false;
        for (int i = 0; i < line->count; i++) {
            if (!(arms_of(drawing, line->glyphs[i].character) & UPRIGHT))
                continue;
            ends_astray = !is_on_post(across, line->indent + i);
            if (ends_astray && !first.line)
                first = (Place){line->number, line->glyphs[i].column};
        }
        strays += first.line != 0;
        *slip = ends_astray ? first : *slip;
    }
    return strays;
}

static Axis measure_across(const Drawing *drawing) {
    Axis across = {.first = INT_MAX, .origin = INT_MAX, .stride = 1};
    Page page = drawing->page;
    for (const Line *line = page.lines; line < page.lines + page.count; line++) {
        for (int at = line->indent; at < line_end(line); at++) {
            Ways arms = arms_of(drawing, line_glyph(line, at).character);
            across.first = arms ? int_min(across.first, at) : across.first;
            across.last = arms ? int_max(across.last, at) : across.last;
            across.origin = arms & UPRIGHT ? int_min(across.origin, at) : across.origin;
        }
    }
    return across;
}

/* The widest lattice that the uprights stand on. Returns false if one line slipped off it. */
static bool find_columns(Drawing *drawing, Place *slip) {
    Axis across = drawing->across;
    int span = across.last - across.first;
    for (across.stride = int_min(WIDEST_ROOM, span); across.stride > 1; across.stride--) {
        if (across.stride == span && span > NARROW_ROOM)
            continue;
        *slip = (Place){0};
        int strays = count_stray_lines(drawing, across, slip);
        if (strays == 1 && slip->line && drawing->page.count > 3)
            return false;
        if (strays == 0)
            break;
    }
    drawing->across.stride = int_max(across.stride, 1);
    return true;
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool has_glyph(const Line *line, bool (*suits)(int32_t)) {
    for (int i = 0; i < line->count; i++)
        if (suits(line->glyphs[i].character))
            return true;
    return false;
}

static bool is_wall_end(int32_t character) {
    return is_box(character) && ways_count((Ways)(BOX_ARMS[character - FIRST_BOX] - '@')) == 1;
}

static bool is_dot(int32_t character) {
    return character == '.' || character == 0xb7 || character == 0x2022;
}

static bool page_has(Page page, bool (*suits)(int32_t)) {
    for (int i = 0; i < page.count; i++)
        if (has_glyph(&page.lines[i], suits))
            return true;
    return false;
}

static Axis find_rows(const Drawing *drawing) {
    Axis down = {.last = drawing->page.count - 1, .origin = -1};
    for (int row = 0; row <= down.last; row++) {
        const Line *line = &drawing->page.lines[row];
        if (!(arms_of_line(drawing, line) & SIDEWAYS) && !has_glyph(line, is_wall_end))
            continue;
        down.origin = down.origin < 0 ? row : down.origin;
        down.stride = common_divisor(down.stride, row - down.origin);
    }
    return down.stride > 1 ? down : (Axis){.last = down.last, .stride = 1};
}

static Drawing with_half_lines(Drawing drawing, RowStyle style) {
    drawing.style = style;
    drawing.down = (Axis){.last = 2 * (drawing.page.count - 1), .stride = 2};
    return drawing;
}

static Drawing cell_by_cell(Drawing drawing) {
    drawing.across.stride = 1;
    drawing.down = (Axis){.last = drawing.page.count - 1, .stride = 1};
    return drawing;
}

static const Line *line_at(const Drawing *drawing, int down) {
    return &drawing->page.lines[drawing->style == ROWS_AS_TYPED ? down : (down + 1) / 2];
}

static bool has_wall(const Drawing *drawing, int across, int down) {
    const Line *line = line_at(drawing, down);
    int32_t character = line_glyph(line, across).character;
    Ways arms = arms_of(drawing, character);
    if (drawing->style == ROWS_OF_UNDERSCORES)
        return arms & (down % 2 ? UPRIGHT : SIDEWAYS);
    if (drawing->style == ROWS_AS_TYPED || down % 2 == 0)
        return arms || mark_is_solid(character);
    int32_t above = line_glyph(line - 1, across).character;
    return arms & way_of(DIR_UP) && arms_of(drawing, above) & way_of(DIR_DOWN) &&
           !(is_post(drawing, character) && is_post(drawing, above));
}

/* A wall runs on to the posts at its ends, whether or not they were typed. */
static void raise_posts(const Drawing *drawing, Board *board) {
    int left = !is_on_post(drawing->across, drawing->across.first);
    int top = !is_on_post(drawing->down, drawing->down.first);
    for (int row = top; row < board->height; row += 2) {
        for (int column = left; column < board->width; column += 2) {
            int index = row * board->width + column;
            for (Direction way = 0; way < DIR_COUNT; way++)
                if (!board_ends(board, index, way) &&
                    square_is_wall(&board->squares[board_next(board, index, way)]))
                    board->squares[index].tile = TILE_WALL;
        }
    }
}

/* Returns false if a cell is part wall and part gap, so that the lattice is not the maker's. */
static bool trace(const Drawing *drawing, Board *board) {
    for (int down = drawing->down.first; down <= drawing->down.last; down++) {
        const Line *line = line_at(drawing, down);
        Square *row = &board->squares[cell_along(drawing->down, down) * board->width];
        bool shows_marks = drawing->style == ROWS_AS_TYPED || down % 2;
        for (int across = drawing->across.first; across <= drawing->across.last; across++) {
            Square *square = &row[cell_along(drawing->across, across)];
            Glyph glyph = line_glyph(line, across);
            Tile tile = has_wall(drawing, across, down) ? TILE_WALL : TILE_EMPTY;
            if (square->place.line && square->tile != tile)
                return false;
            if (!square->place.line || mark_is_start(glyph.character))
                *square = (Square){.mark = shows_marks ? glyph.character : ' ',
                                   .tile = tile,
                                   .place = {line->number, glyph.column}};
        }
    }
    if (drawing->down.stride > 1)
        raise_posts(drawing, board);
    return true;
}

static bool make_board(const Drawing *drawing, Board *board) {
    return board_make(board, cell_count(drawing->across), cell_count(drawing->down),
                      (Place){drawing->page.lines[0].number, 1});
}

/* How well the channels hang together in this reading; 0 if it is no reading at all. */
static int merit(Drawing drawing) {
    MazeFaults faults = {0};
    Board board = {.faults = &faults};
    bool is_traced = make_board(&drawing, &board) && trace(&drawing, &board);
    int share = is_traced ? board_joined_share(&board, square_is_wall) : 0;
    free(board.squares);
    return share;
}

/* Such a drawing has no posts, so its rooms may be narrower than its uprights show. */
static Drawing with_underscores(Drawing drawing) {
    drawing = with_half_lines(drawing, ROWS_OF_UNDERSCORES);
    int widest = drawing.across.stride;
    while (drawing.across.stride > 2 && (widest % drawing.across.stride || merit(drawing) == 0))
        drawing.across.stride--;
    return drawing;
}

static Drawing choose_reading(Drawing drawing) {
    if (drawing.style == ROWS_OF_UNDERSCORES)
        return with_underscores(drawing);
    Drawing plain = cell_by_cell(drawing);
    if (drawing.across.stride == 1)
        return plain;
    drawing.down = find_rows(&drawing);
    if (drawing.down.stride > 1)
        return merit(drawing) > 0 || merit(plain) == 0 ? drawing : plain;
    Drawing compact = with_half_lines(drawing, ROWS_OF_POSTS);
    return page_has(drawing.page, is_wall_end) || merit(compact) > merit(plain) ? compact : plain;
}

static bool is_start(const Square *square) {
    return mark_is_start(square->mark) && !square_is_wall(square);
}

static void read_drawing(Board *board, Drawing drawing) {
    Place place = {drawing.page.lines[0].number, 1};
    drawing.across = measure_across(&drawing);
    bool has_floor = page_has(drawing.page, is_box) && page_has(drawing.page, is_dot);
    if (!has_floor && !find_columns(&drawing, &place)) {
        faults_add(board->faults, place.line, place.column,
                   "this wall does not line up with the others; check the spaces before it");
        return;
    }
    drawing = choose_reading(drawing);
    if (!make_board(&drawing, board))
        return;
    bool lacks_lattice = drawing.style != ROWS_AS_TYPED && drawing.across.stride == 1;
    if (!trace(&drawing, board) || lacks_lattice) {
        faults_add(board->faults, drawing.page.lines[0].number, 1,
                   "the walls of this drawing do not line up; check its spaces");
        return;
    }
    int start = board_nearest(board, (Cell){0, 0}, is_start);
    if (start >= 0)
        board->squares[start].tile = TILE_CRAB;
    buffer_printf(board->notes, "read a drawing of walls as %dx%d cells, one for each %s\n",
                  board->width, board->height,
                  drawing.across.stride > 1 ? "room and wall" : "character");
}

bool board_read_drawing(Board *board, Page page) {
    Drawing drawing = {0};
    if (board->rock || !find_drawing(&drawing, page))
        return false;
    board->is_recognised = board->is_bare = true;
    read_drawing(board, drawing);
    return true;
}
