#include "brush.h"

#include <stdlib.h>
#include <string.h>

const Tool TOOLS[TOOL_COUNT] = {
    {'*', TOOL_CHANNEL, "Channel", "Drag to dig a channel with pearls in it."},
    {'-', TOOL_CHANNEL, "Bare", "Drag to dig a channel with no pearls."},
    {'.', TOOL_CELLS, "Rock", "Drag to fill channels in."},
    {'O', TOOL_MARK, "Conch", "The crab picks it up, and blows it to daze the hunters."},
    {'M', TOOL_SINGLE, "Crab", "Where Skitter starts. Every maze needs it."},
    {'F', TOOL_SINGLE, "Treasure", "Where treasure washes up."},
    {'T', TOOL_MARK, "Tunnel", "Put a mouth at the end of a channel, and another opposite."},
    {'X', TOOL_MARK, "Node", "A node in mid-channel. A den's door ends at one."},
    {SYMBOL_DEN, TOOL_DEN, "Full den",
     "Stamps a den with its door, four hunters and a channel round it."},
    {SYMBOL_HAND, TOOL_HAND, "Pan", "Drag to move the view."},
    {'G', TOOL_CELLS, "Den", "Water that only the hunters may enter."},
    {'P', TOOL_SINGLE, "Home", "The cell of a den that swept hunters go back to."},
    {'1', TOOL_SINGLE, "Sliver", "Where the eel starts. It follows the crab's scent."},
    {'A', TOOL_SINGLE, "Haunt", "Where Sliver roams. Without it, the top left corner."},
    {'2', TOOL_SINGLE, "Gale", "Where the ray starts. It cuts the crab off."},
    {'B', TOOL_SINGLE, "Haunt", "Where Gale roams. Without it, the top right corner."},
    {'3', TOOL_SINGLE, "Burr", "Where the pufferfish starts: in the den, if there is a home."},
    {'C', TOOL_SINGLE, "Haunt", "Where Burr roams. Without it, the bottom left corner."},
    {'4', TOOL_SINGLE, "Quill", "Where the squid starts: in the den, if there is a home."},
    {'D', TOOL_SINGLE, "Haunt", "Where Quill roams. Without it, the bottom right corner."},
};

// clang-format off
static const char DEN[DEN_HEIGHT][DEN_WIDTH + 1] = {
    "*********",
    "*.......*",
    "*.3GPG4.*",
    "*...-...*",
    "**1-X-2**",
};
// clang-format on

const Tool *tool_find(char symbol) {
    for (const Tool *tool = TOOLS; tool < TOOLS + TOOL_COUNT; tool++)
        if (tool->symbol == symbol)
            return tool;
    return NULL;
}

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

static void put(Document *document, const Tool *tool, Cell cell) {
    if (tool->kind == TOOL_CHANNEL && !strchr(".*-?", document_symbol(document, cell)))
        return;
    if (tool->kind == TOOL_SINGLE)
        lift_single(document, tool->symbol);
    document_put(document, cell, tool->symbol);
}

static void dab(const Stroke *stroke, Document *document, Cell cell) {
    if (!document_contains(document, cell))
        return;
    Cell images[MOST_IMAGES];
    int count = mirror_images(document, stroke->mirror, cell, images);
    put(document, stroke->tool, cell);
    for (int i = 1; i < count; i++) {
        if (stroke->tool->kind != TOOL_SINGLE)
            put(document, stroke->tool, images[i]);
        else if (document_symbol(document, images[i]) == SYMBOL_ROCK)
            document_put(document, images[i], stroke->tool->symbol == 'P' ? 'G' : '*');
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
    if (tool->kind == TOOL_DEN && document_contains(document, cell))
        stamp_den(document, cell);
    else if (tool->kind != TOOL_HAND)
        dab(&stroke, document, cell);
    return stroke;
}

static bool is_dragged(const Tool *tool) {
    return tool->kind == TOOL_CHANNEL || tool->kind == TOOL_CELLS;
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
        *at = cell_next(*at, goes_sideways ? sideways : upright);
        stroke->has_moved = true;
        dab(stroke, document, *at);
    }
}

void stroke_rule(Stroke *stroke, Document *document, Cell to) {
    if (!is_dragged(stroke->tool) || cell_equals(to, stroke->last))
        return;
    document_revert(document);
    stroke->last = stroke->first;
    dab(stroke, document, stroke->first);
    stroke_extend(stroke, document, to);
}

void stroke_end(Stroke *stroke, Document *document) {
    /* A click, unlike a drag, means that very cell, whatever is on it. */
    if (stroke->tool->kind == TOOL_CHANNEL && !stroke->has_moved)
        document_put(document, stroke->first, stroke->tool->symbol);
    stroke->tool = NULL;
    document_commit(document);
}
