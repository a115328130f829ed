/* The steps from a text to a maze, and what they hand on to each other. maze_draft runs them. */
#pragma once

#include "faults.h"

/* What the steps find out about a cell. */
enum {
    MARK_DOOR_UPRIGHT = 1 << 0,
    MARK_DOOR_SIDEWAYS = 1 << 1,
    MARK_DOOR = MARK_DOOR_UPRIGHT | MARK_DOOR_SIDEWAYS,
    MARK_DEN = 1 << 2,      /* typed as part of a den */
    MARK_CRAB = 1 << 3,     /* the crab can reach it */
    MARK_LINKED = 1 << 4,   /* a hunter can swim from it to the crab */
    MARK_FAULTY = 1 << 5,   /* has a fault already, which may be why its area is cut off */
    MARK_SURVEYED = 1 << 6, /* its area has been searched for faults */
};

enum { NO_CELL = -1 };

typedef struct {
    Maze *maze;
    MazeFaults *faults;
    MazeLayout *layout;
    NameFinder *mind_name;

    unsigned settings_seen;
    bool pearls_are_drawn;
    bool rows_may_be_shifted;   /* by a tab or the like, so the channels cannot be judged */
    int first_of[SYMBOL_COUNT]; /* the index of the first cell with each symbol, or NO_CELL */
    int count_of[SYMBOL_COUNT];
    int goal_line, feat_line, rules_line; /* of those settings, or 0 */
    uint8_t *marks;                       /* for each cell */
    int *queue;                           /* room for the index of each cell */
} Loader;

/* source.c: the settings, the size and each cell's symbol. False if there is no grid to read. */
bool loader_read_source(Loader *loader, Text text);

/* settings.c: false if the line does not have the form of a setting. */
bool line_is_setting(Text line);
void loader_read_setting(Loader *loader, Text line, int line_number);

/* joins.c: dens, doors, and which cells are joined. */
void loader_join_cells(Loader *loader);

/* graph.c: the nodes, and all edges but those of tunnels. */
void loader_build_graph(Loader *loader);

/* tunnels.c */
void loader_pair_tunnels(Loader *loader);

/* reach.c: where the crab can go; and, once the items lie, whatever is cut off. */
void loader_find_reach(Loader *loader);
void loader_check_reach(Loader *loader);

/* items.c: pearls, conches and the treasure's spot. */
void loader_place_items(Loader *loader);

/* routes.c: each hunter's start, haunt and home, and the ways out and home. */
void loader_route_hunters(Loader *loader);

/* traps.c: rills that let nobody in, or nobody out. */
void loader_check_traps(Loader *loader);

/* needs.c: whether it needs the `wild` rules, and has what its goals and its feat need. */
void loader_check_needs(Loader *loader);

/* sea.c: the distances to the sea. Returns whether the crab has a way there that never shuts. */
bool loader_map_sea(Loader *loader);

/* content_hash.c */
uint64_t maze_hash_content(const Maze *maze, NameFinder *mind_name);

void loader_fault(Loader *loader, int index, const char *format, ...) PRINTF_LIKE(3, 4);

/* The index of the cell that way, which must be on the grid. */
static inline int maze_index_next(const Maze *maze, int index, Direction direction) {
    return index + maze_index(maze, direction_step(direction));
}

static inline NodeId loader_node_of(const Loader *loader, int symbol) {
    int index = loader->first_of[symbol];
    return index == NO_CELL ? NO_NODE : loader->maze->cells[index].node;
}
