/* Another game's maze as read, whatever its legend was. */
#pragma once

#include "../faults.h"
#include "maze/import.h"

typedef enum {
    TILE_EMPTY,
    TILE_WALL,
    TILE_PEARL,
    TILE_CONCH,
    TILE_DOOR,
    TILE_HUNTER,
    TILE_CRAB,
    TILE_KINDS
} Tile;

typedef struct {
    int line, column;
} Place;

typedef struct {
    Tile tile;
    Place place;       /* in the source */
    bool is_for_crab;  /* the crab can get here */
    bool is_connected; /* a hunter can get from here to the crab */
    bool is_seen;
} Square;

typedef struct {
    int width, height;
    Square *squares;
    bool gets_hunters; /* its legend has no way to show them, so four are added */
    Buffer *notes;
    MazeFaults *faults;
} Board;

/* table.c. Returns false if the text is no table of numbers; else fills the board or adds faults.
 */
bool board_read_table(Board *board, Text text);

/* characters.c. Fills the board or adds faults. */
void board_read_characters(Board *board, Text text);

/* survey.c. Settles where the crab and the hunters start and who can get where, and walls up
 * sealed pockets; or adds faults. */
void board_survey(Board *board);

/* write.c. Appends a surveyed board as a maze. */
void board_write(const Board *board, Buffer *out);

/* Makes room for the squares, or refuses a board that is too large. */
bool board_make(Board *board, int width, int height, Place place);

int board_count(const Board *board, Tile tile);

/* Whether a step that way leaves the board. */
bool board_ends(const Board *board, int index, Direction way);

/* The square that way, round the edges. */
int board_next(const Board *board, int index, Direction way);

/* The square nearest to a spot of those that `suits` accepts, or -1. */
int board_nearest(const Board *board, Cell spot, bool (*suits)(const Square *));

static inline bool square_is_empty_den(const Square *square) {
    return square->tile == TILE_EMPTY && !square->is_for_crab;
}

static inline int board_size(const Board *board) {
    return board->width * board->height;
}

static inline Cell board_centre(const Board *board) {
    return (Cell){(int16_t)(board->width / 2), (int16_t)((board->height - 1) / 2)};
}

/* Whatever a legend does not have, each thing once, for one fault that names them. */
enum { MOST_STRANGERS = 8 };
typedef struct {
    Quote names[MOST_STRANGERS];
    int count;
    bool has_more;
    Place first;
} Strangers;

void strangers_add(Strangers *strangers, Quote name, Place place);

/* Returns false if there are none. */
bool strangers_report(const Strangers *strangers, MazeFaults *faults, const char *legend);

static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}
