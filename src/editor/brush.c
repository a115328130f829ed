#include "brush.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
static const char DEN[DEN_HEIGHT][DEN_WIDTH + 1] = {
    "*********",
    "*.......*",
    "*.3GPG4.*",
    "*...-...*",
    "**1-X-2**",
};
// clang-format on

int mirror_images(const Document *document, Mirror mirror, Cell cell, Cell images[MOST_IMAGES]) {
    Cell opposite = {(int16_t)(document->width - 1 - cell.column),
                     (int16_t)(document->height - 1 - cell.row)};
    bool across = mirror != MIRROR_OFF && opposite.column != cell.column;
    bool down = mirror == MIRROR_QUARTERS && opposite.row != cell.row;
    int count = 0;
    images[count++] = cell;
    if (across)
        images[count++] = (Cell){opposite.column, cell.row};
    if (down)
        images[count++] = (Cell){cell.column, opposite.row};
    if (across && down)
        images[count++] = opposite;
    return count;
}

static bool is_beside_den(const Document *document, Cell cell) {
    for (Direction way = 0; way < DIR_COUNT; way++)
        if (strchr("GP", document_symbol(document, cell_next(cell, way))))
            return true;
    return false;
}

/* Leaves the kind of water that it stood in. */
static void lift_single(Document *document, char symbol) {
    for (Cell cell; document_find(document, symbol, &cell);) {
        bool is_in_den = symbol == 'P' || (strchr("34", symbol) && is_beside_den(document, cell));
        document_put(document, cell, is_in_den ? 'G' : '*');
    }
}

/* Whether dragging the tool over a cell replaces what is there. */
static bool covers(const Tool *tool, char symbol) {
    ToolKind kind = tool_kind(tool);
    if (kind > TOOL_TERRAIN || symbol == SYMBOL_ROCK || symbol == SYMBOL_UNKNOWN)
        return true;
    return tool_kind(tool_find(symbol)) <= kind;
}

static void put(Document *document, const Tool *tool, Cell cell) {
    if (!covers(tool, document_symbol(document, cell)))
        return;
    if (tool_kind(tool) == TOOL_SINGLE)
        lift_single(document, tool->symbol);
    document_put(document, cell, tool->symbol);
}

/* The tool as it looks in the mirror that shows `cell` at `image`. */
static const Tool *reflected(const Tool *tool, Cell cell, Cell image) {
    Direction flow = tool_flow(tool);
    bool is_reversed =
        direction_is_sideways(flow) ? image.column != cell.column : image.row != cell.row;
    return is_reversed ? tool_turned(tool, direction_opposite(flow)) : tool;
}

/* `way` is that in which the stroke is going, or DIR_NONE. */
static void dab(const Stroke *stroke, Document *document, Cell cell, Direction way) {
    if (!document_contains(document, cell))
        return;
    const Tool *tool = way == DIR_NONE ? stroke->tool : tool_turned(stroke->tool, way);
    Cell images[MOST_IMAGES];
    int count = mirror_images(document, stroke->mirror, cell, images);
    put(document, tool, cell);
    for (int i = 1; i < count; i++) {
        if (tool_kind(tool) != TOOL_SINGLE)
            put(document, reflected(tool, cell, images[i]), images[i]);
        else if (document_symbol(document, images[i]) == SYMBOL_ROCK)
            document_put(document, images[i], tool_cell(tool)->is_den ? 'G' : '*');
    }
}

Cell den_corner(const Document *document, Cell middle) {
    return (Cell){
        (int16_t)int_clamp(middle.column - DEN_WIDTH / 2, 0, document->width - DEN_WIDTH),
        (int16_t)int_clamp(middle.row - DEN_HEIGHT / 2, 0, document->height - DEN_HEIGHT)};
}

static void stamp_den(Document *document, Cell middle) {
    Cell corner = den_corner(document, middle);
    for (int row = 0; row < DEN_HEIGHT; row++) {
        for (int column = 0; column < DEN_WIDTH; column++) {
            Cell cell = {(int16_t)(corner.column + column), (int16_t)(corner.row + row)};
            char symbol = DEN[row][column];
            if (symbol == '-') /* the door, which nothing may block */
                document_put(document, cell, symbol);
            else
                put(document, tool_find(symbol), cell);
        }
    }
}

Stroke stroke_begin(Document *document, const Tool *tool, Mirror mirror, Cell cell) {
    Stroke stroke = {tool, mirror, cell, cell, false};
    if (tool_cell(tool))
        dab(&stroke, document, cell, DIR_NONE);
    else if (tool_kind(tool) == TOOL_DEN && document_contains(document, cell))
        stamp_den(document, cell);
    return stroke;
}

static bool is_dragged(const Tool *tool) {
    return tool_kind(tool) <= TOOL_CELLS;
}

void stroke_extend(Stroke *stroke, Document *document, Cell to) {
    if (!is_dragged(stroke->tool))
        return;
    Cell *at = &stroke->last;
    int columns = abs(to.column - at->column), rows = abs(to.row - at->row);
    Direction sideways = to.column < at->column ? DIR_LEFT : DIR_RIGHT;
    Direction upright = to.row < at->row ? DIR_UP : DIR_DOWN;
    /* Each step crosses whichever edge of the cell the true line meets first. */
    for (int x = 0, y = 0; x < columns || y < rows;) {
        bool goes_sideways = (2 * x + 1) * rows < (2 * y + 1) * columns;
        x += goes_sideways;
        y += !goes_sideways;
        Direction way = goes_sideways ? sideways : upright;
        dab(stroke, document, *at, way); /* at a bend, a rill points the way out */
        *at = cell_next(*at, way);
        stroke->has_moved = true;
        dab(stroke, document, *at, way);
    }
}

void stroke_rule(Stroke *stroke, Document *document, Cell to) {
    if (!is_dragged(stroke->tool) || cell_equals(to, stroke->last))
        return;
    document_revert(document);
    stroke->last = stroke->first;
    dab(stroke, document, stroke->first, DIR_NONE);
    stroke_extend(stroke, document, to);
}

void stroke_end(Stroke *stroke, Document *document) {
    /* A click, unlike a drag, means that very cell, whatever is on it. */
    if (tool_kind(stroke->tool) <= TOOL_TERRAIN && !stroke->has_moved)
        document_put(document, stroke->first, stroke->tool->symbol);
    stroke->tool = NULL;
    document_commit(document);
}
