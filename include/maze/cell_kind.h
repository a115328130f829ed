/* The kinds of cell. Their one table, in cell_kinds.def, drives the parser, the hash, who may go
 * where, the editor's palette, the drawing and the help. docs/new-cell.md adds a row. */
#pragma once

#include "maze/grid.h"

typedef enum { ITEM_NONE, ITEM_PEARL, ITEM_CONCH, ITEM_GREAT_PEARL } Item;

/* All that decides which ways are open now, as a set of these. It is 0 where nothing ever shuts. */
typedef uint8_t Moment;
enum {
    AT_LOW = 1 << 0,
    AT_FLOOD = 1 << 1,
    AT_HIGH = 1 << 2,
    AT_EBB = 1 << 3,
    ON_THE_BEAT = 1 << 4, /* the anemones are shut */
};

/* How somebody gets about. A bubble is a hunter that is being swept home. */
typedef enum { MOVER_CRAB, MOVER_SWIMMER, MOVER_WADER, MOVER_BUBBLE, MOVER_COUNT } Mover;
#define MOVER_BIT(mover) (1 << (mover))
enum { ALL_MOVERS = MOVER_BIT(MOVER_COUNT) - 1 };

enum { MAX_HATCHLINGS = 8 };

typedef enum {
#define CELL_KIND(id, ...) CELL_##id,
#include "maze/cell_kinds.def"
#undef CELL_KIND
    CELL_KIND_COUNT
} CellKindId;

typedef struct {
    const char *name;
    const char *help;    /* a sentence, or NULL if that of the row above serves */
    const char *picture; /* the name of its sprites, or NULL */
    char symbol;         /* in upper case */
    uint8_t frames;      /* of its picture, shown in a loop; 0 for a still one */
    uint8_t item;        /* the Item that it holds */
    uint8_t most;        /* in one maze; 0 for any number */
    bool is_node;        /* wherever it stands */
    bool is_den;
    bool is_wild; /* it needs the `wild` rules */

    Moment shut;               /* at any of these it is shut, */
    uint8_t stops;             /* to each mover whose MOVER_BIT is here */
    bool strands;              /* those on it as it shuts; otherwise they finish crossing */
    Ways flow;                 /* the one way that it runs, if it does: nobody goes against that */
    int8_t haste[MOVER_COUNT]; /* percent added to the pace of those on it */
    bool hides;                /* a crab */
    bool is_firm;              /* no crab can dig in */
} CellKind;

extern const CellKind CELL_KINDS[CELL_KIND_COUNT];

enum { SYMBOL_COUNT = 128 };
extern const uint8_t CELL_KIND_OF_SYMBOL[SYMBOL_COUNT];

/* For the symbol of a cell in a Maze. */
static inline CellKindId cell_kind_id(char symbol) {
    return (CellKindId)CELL_KIND_OF_SYMBOL[(int)symbol];
}

static inline const CellKind *cell_kind(char symbol) {
    return &CELL_KINDS[cell_kind_id(symbol)];
}

/* Whether a character, in upper case, is one that a grid is drawn with. */
static inline bool is_cell_symbol(int32_t character) {
    return character > 0 && character < SYMBOL_COUNT &&
           cell_kind((char)character)->symbol == character;
}

static inline bool cell_kind_is_shut(const CellKind *kind, Mover mover, Moment now) {
    return kind->shut & now && kind->stops & MOVER_BIT(mover);
}

/* Its own sentence, or that of the nearest row above. */
const char *cell_kind_help(CellKindId kind);
