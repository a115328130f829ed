#include "tools.h"

#include <string.h>

// clang-format off
const Tool TOOLS[TOOL_COUNT] = {
#define CELL_KIND(id, symbol, ...) {symbol},
#include "maze/cell_kinds.def"
#undef CELL_KIND
    {SYMBOL_DEN}, {SYMBOL_HAND},
};
// clang-format on

const Tool *tool_find(char symbol) {
    for (const Tool *tool = TOOLS; tool < TOOLS + TOOL_COUNT; tool++)
        if (tool->symbol == symbol)
            return tool;
    return NULL;
}

const CellKind *tool_cell(const Tool *tool) {
    return is_cell_symbol(tool->symbol) ? cell_kind(tool->symbol) : NULL;
}

ToolKind tool_kind(const Tool *tool) {
    const CellKind *cell = tool_cell(tool);
    if (!cell)
        return tool->symbol == SYMBOL_DEN ? TOOL_DEN : TOOL_HAND;
    if (cell->most == 1)
        return TOOL_SINGLE;
    if (cell == &CELL_KINDS[CELL_ROCK] || cell->is_den)
        return TOOL_CELLS;
    if (cell->is_node || cell->most || cell->item > ITEM_PEARL)
        return TOOL_MARK;
    return cell->picture ? TOOL_TERRAIN : TOOL_CHANNEL;
}

const char *tool_name(const Tool *tool) {
    if (tool_cell(tool))
        return tool_cell(tool)->name;
    return tool->symbol == SYMBOL_DEN ? "full den" : "pan";
}

const char *tool_help(const Tool *tool) {
    if (tool_cell(tool))
        return cell_kind_help(cell_kind_id(tool->symbol));
    return tool->symbol == SYMBOL_DEN
               ? "Stamps a den with its door, four hunters and a channel round it."
               : "Drag to move the view.";
}

Direction tool_flow(const Tool *tool) {
    return tool_cell(tool) ? ways_first(tool_cell(tool)->flow) : DIR_NONE;
}

const Tool *tool_turned(const Tool *tool, Direction way) {
    if (tool_flow(tool) == DIR_NONE)
        return tool;
    for (const Tool *other = TOOLS; other < TOOLS + TOOL_COUNT; other++)
        if (tool_flow(other) == way && strcmp(tool_name(other), tool_name(tool)) == 0)
            return other;
    return tool;
}
