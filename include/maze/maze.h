/* A loaded maze: its cells, pearls and PathNode graph. It is constant once loaded, and whatever
 * loads can be played. docs/maze-format.md describes the file. */
#pragma once

#include "maze/challenge.h"
#include "maze/species.h"

enum { MAZE_NAME_CAPACITY = 96 };

typedef int32_t NodeId;
enum { NO_NODE = -1 };

typedef enum { NODE_DEFAULT, NODE_DEN, NODE_TUNNEL } NodeType;

/* From the centre of a tunnel mouth's cell to the seam, where an actor is out of sight and passes
 * to the other mouth. */
enum { TUNNEL_DEPTH = 24 };

/* Every edge is straight. A tunnel's edge is two straight halves that meet at the seam. */
typedef struct {
    Vec2 position;
    NodeId neighbour[DIR_COUNT]; /* or NO_NODE */
    Fixed length[DIR_COUNT];     /* of the edge that way */
    Cell cell;
    uint8_t type;    /* a NodeType */
    uint8_t tunnel;  /* the Direction of the edge that passes through the seam, or DIR_NONE */
    Ways ways;       /* every edge; maze/ways.h says which are open */
    Ways passages;   /* the edges that do not run against a rill */
    Ways channels;   /* the passages that stay out of the den */
    bool in_den;     /* the den is every node that the crab cannot reach */
    bool is_gated;   /* it, or a neighbour, is ever shut */
    uint8_t way_out; /* in the den, the first Direction of a shortest path out; else DIR_NONE */
    uint8_t way_home[MAX_HUNTERS]; /* likewise to each hunter's home; DIR_NONE once there */
} PathNode;

typedef struct {
    NodeId node;  /* or NO_NODE */
    char symbol;  /* as in the file, in upper case; '.' for rock */
    uint8_t item; /* an Item */
    Ways joins;   /* the cells beside it that it is joined to; a tunnel's seam is not one */
    bool in_den;  /* open, but not to the crab: the den and its doors */
} MazeCell;

typedef struct {
    NodeId start; /* NO_NODE for a hunter that does not play */
    NodeId haunt; /* where it roams: a node that the crab can reach */
    NodeId home;  /* where it is swept to: `P`, or else its start */
    int mind;     /* from the `hunters:` line, as the NameFinder numbered it; or NAME_DEFAULT */
    SpeciesId species;
} MazeHunter;

/* People can steer these slots in any maze: one with no start has its haunt for a home. */
enum { STEERED_HUNTERS = 3 };

typedef struct {
    int width, height;
    MazeCell *cells; /* row by row */
    PathNode *nodes; /* in the order of their cells */
    int node_count, edge_count;
    int pearl_count, conch_count, oyster_count;
    bool has_terrain; /* any cell that is wild */

    NodeId crab_start;
    MazeHunter hunters[MAX_HUNTERS];
    Vec2 treasure_spot;
    Cell nests[MAX_HATCHLINGS];
    int nest_count;
    int32_t *to_sea; /* for each cell, the px to an `E`; NULL unless a goal is to outrun the tide */

    int rules;           /* the RulesId that it asks for, or RULES_ANY */
    char wild_cause[80]; /* what makes it need `wild`, such as a cell and its place; or empty */
    TideId first_tide;
    Challenge challenge;

    char name[MAZE_NAME_CAPACITY], author[MAZE_NAME_CAPACITY]; /* printable, or empty */
    bool has_colour;
    uint32_t colour; /* 0xRRGGBB */
    Theme theme;
    bool is_dark;

    /* Of all that changes how it plays, and of nothing else: not its name, colour or comments. */
    uint64_t content_hash;
} Maze;

void maze_free(Maze *maze);

static inline bool maze_contains(const Maze *maze, Cell cell) {
    return (unsigned)cell.column < (unsigned)maze->width &&
           (unsigned)cell.row < (unsigned)maze->height;
}

static inline int maze_index(const Maze *maze, Cell cell) {
    return cell.row * maze->width + cell.column;
}

static inline int maze_cell_count(const Maze *maze) {
    return maze->width * maze->height;
}

static inline Cell maze_cell_of(const Maze *maze, int index) {
    return (Cell){(int16_t)(index % maze->width), (int16_t)(index / maze->width)};
}

/* The index of a node's cell. */
static inline int maze_node_index(const Maze *maze, NodeId node) {
    return maze_index(maze, maze->nodes[node].cell);
}

/* Rock, off the grid. */
static inline const CellKind *maze_kind_at(const Maze *maze, Cell cell) {
    return maze_contains(maze, cell) ? cell_kind(maze->cells[maze_index(maze, cell)].symbol)
                                     : &CELL_KINDS[CELL_ROCK];
}

static inline const CellKind *maze_node_kind(const Maze *maze, NodeId node) {
    return cell_kind(maze->cells[maze_node_index(maze, node)].symbol);
}

static inline bool maze_is_open(const Maze *maze, Cell cell) {
    return maze_contains(maze, cell) && maze->cells[maze_index(maze, cell)].symbol != '.';
}

static inline Fixed distance_to_seam(const PathNode *mouth) {
    Vec2 out = vec2_sub(mouth->position, cell_centre(mouth->cell));
    return FIXED(TUNNEL_DEPTH) - fixed_abs(out.x + out.y);
}

/* The direction of travel on arriving by the edge that leaves `node` this way. It differs only
 * through a tunnel whose mouths do not face opposite ways. */
static inline Direction maze_arrival_direction(const Maze *maze, NodeId node, Direction way) {
    const PathNode *from = &maze->nodes[node];
    return way == from->tunnel
               ? direction_opposite((Direction)maze->nodes[from->neighbour[way]].tunnel)
               : way;
}

/* The way by which the neighbour that way comes back. */
static inline Direction maze_way_back(const Maze *maze, NodeId node, Direction way) {
    return direction_opposite(maze_arrival_direction(maze, node, way));
}

/* The index of the cell that one step leads to, through a tunnel too. There must be a way. */
static inline int maze_cell_beyond(const Maze *maze, int index, Direction way) {
    if (maze->cells[index].joins & way_of(way))
        return index + maze_index(maze, direction_step(way));
    return maze_node_index(maze, maze->nodes[maze->cells[index].node].neighbour[way]);
}
