/* Another program's maze as read. A reader gives each square its mark, a legend turns marks into
 * tiles, the survey settles the rest, and then it is written. */
#pragma once

#include "../faults.h"
#include "maze/import.h"
#include "rock.h"

#include <string.h>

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
    Mark mark;
    Tile tile;
    Place place;       /* in the source */
    bool is_for_crab;  /* the crab can get here */
    bool is_connected; /* a hunter can get from here to the crab */
    bool is_seen;
} Square;

typedef struct {
    int width, height;
    Square *squares;
    const Rock *rock;   /* or NULL */
    bool gets_hunters;  /* its legend has no way to show them, so four are added */
    bool is_bare;       /* it shows only walls, so it is stocked with all that a game needs */
    bool is_map;        /* of open country, whose edges never meet */
    bool wraps;         /* gaps that face each other in the outer wall are joined */
    bool is_recognised; /* as another program's maze, whether or not it can be read */
    Buffer *notes;
    MazeFaults *faults;
} Board;

#define ROCK_ADVICE "say what is rock with `import --rock LIST`"
#define STRAY_WALL_NOTE "left out the extra wall at the end of line %d\n"

/* In a table, letters may show where to start and where to end. No number has these marks. */
#define MARK_START INT64_MAX
#define MARK_GOAL (INT64_MAX - 1)

/* table.c. Returns false if the text is no table of numbers; else fills the board or adds faults.
 */
bool board_read_table(Board *board, Text text);

/* number_legend.c and character_legend.c. They give each square its tile, or add faults. */
void board_read_numbers(Board *board);
void board_read_symbols(Board *board);

/* Whether a character is a wall on any board, as `#` is; and whether it may mark the start. */
bool mark_is_solid(Mark mark);
bool mark_is_start(Mark mark);

/* Makes walls of these marks, and empty squares of the rest. Adds a fault if there is no wall. */
void board_lay_rock(Board *board, const MarkSet *rock);

/* The squares that are joined to one, nearest first. */
typedef struct {
    int *squares; /* room for the whole board */
    int count;
} Area;

/* area.c. Passes over squares that are seen already. */
void area_find(Area *area, Board *board, int start, bool (*stops)(const Square *));
void board_forget_seen(Board *board);

/* The percentage of the squares, of those that do not stop it, in the largest area. */
int board_joined_share(Board *board, bool (*stops)(const Square *));

/* Whether walls make at least this share of the outline. */
bool board_rim_is_wall(const Board *board, int parts, int whole);

/* Whether the shape alone shows that walls and channels are not the other way round. */
bool board_walls_are_plain(Board *board);

/* stock.c. Gives a bare board, which has its crab and pearls by now, hunters and conches. */
void board_stock(Board *board, Area *area);

/* survey.c. Settles where the crab and the hunters start and who can get where, and walls up
 * sealed pockets; or adds faults. */
void board_survey(Board *board);

/* write.c. Appends a surveyed board as a maze. */
void board_write(const Board *board, Buffer *out);

/* Makes room for the squares, or refuses a board that is too large. */
bool board_make(Board *board, int width, int height, Place place);

int board_count(const Board *board, Tile tile);

/* Turns every tile of one kind into another. */
void board_replace(Board *board, Tile from, Tile to);

/* Whether a step that way leaves the board. */
bool board_ends(const Board *board, int index, Direction way);

/* The square that way, round the edges. */
int board_next(const Board *board, int index, Direction way);

/* The square nearest to a spot of those that `suits` accepts, or -1. */
int board_nearest(const Board *board, Cell spot, bool (*suits)(const Square *));

void board_fault(Board *board, int index, const char *message);

static inline bool square_is_wall(const Square *square) {
    return square->tile == TILE_WALL;
}

static inline bool square_is_pearl(const Square *square) {
    return square->tile == TILE_PEARL;
}

static inline bool square_stops_crab(const Square *square) {
    return square->tile == TILE_WALL || square->tile == TILE_DOOR;
}

static inline bool square_is_empty_den(const Square *square) {
    return square->tile == TILE_EMPTY && !square->is_for_crab;
}

static inline int board_size(const Board *board) {
    return board->width * board->height;
}

static inline Cell board_centre(const Board *board) {
    return (Cell){(int16_t)(board->width / 2), (int16_t)((board->height - 1) / 2)};
}

static inline bool mark_is_among(Mark mark, const char *characters) {
    return mark > 0 && mark < 0x80 && strchr(characters, (int)mark);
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
bool strangers_report(const Strangers *strangers, MazeFaults *faults, const char *advice);

static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}
