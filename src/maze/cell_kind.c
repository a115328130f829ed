#include "maze/cell_kind.h"

#include <stddef.h>

const CellKind CELL_KINDS[CELL_KIND_COUNT] = {
#define CELL_KIND(id, letter, sprites, ...) {.symbol = (letter), .picture = (sprites), __VA_ARGS__},
#include "maze/cell_kinds.def"
#undef CELL_KIND
};

const uint8_t CELL_KIND_OF_SYMBOL[SYMBOL_COUNT] = {
#define CELL_KIND(id, letter, ...) [letter] = CELL_##id,
#include "maze/cell_kinds.def"
#undef CELL_KIND
};

const char *cell_kind_help(CellKindId kind) {
    while (!CELL_KINDS[kind].help)
        kind--;
    return CELL_KINDS[kind].help;
}
