/* Where the pearls and conches lie, and where treasure washes up. */
#include "loader.h"

#include <limits.h>

enum { MOST_DEN_MARGIN = 5 };

static Item item_drawn(const Loader *loader, int index) {
    const CellKind *kind = cell_kind(loader->maze->cells[index].symbol);
    return loader->marks[index] & MARK_DOOR ? ITEM_NONE : (Item)kind->item;
}

static void remove_pearl(Maze *maze, int index) {
    if (maze->cells[index].item == ITEM_PEARL)
        maze->cells[index].item = ITEM_NONE;
}

static void clear_round_den(Maze *maze, Cell den) {
    int margin = int_min(MOST_DEN_MARGIN, int_min(maze->width, maze->height) / 5);
    int left = den.column - int_min(margin, den.column), top = den.row - int_min(margin, den.row);
    int right = int_min(den.column + margin, maze->width - 1);
    int bottom = int_min(den.row + margin, maze->height - 1);
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            remove_pearl(maze, row * maze->width + column);
}

/* Follows the channel from a mouth, round any bends, to the first fork. */
static void clear_tunnel(Maze *maze, int index) {
    Ways onward = maze->cells[index].joins;
    while (ways_count(onward) == 1) {
        Direction way = ways_first(onward);
        index = maze_index_next(maze, index, way);
        onward = maze->cells[index].joins & (Ways)~way_of(direction_opposite(way));
        if (ways_count(onward) <= 1)
            remove_pearl(maze, index);
    }
}

static void thin_pearls(Loader *loader) {
    Maze *maze = loader->maze;
    for (NodeId id = 0; id < maze->node_count; id++) {
        const PathNode *node = &maze->nodes[id];
        int index = maze_index(maze, node->cell);
        if (loader->marks[index] & MARK_DEN)
            clear_round_den(maze, node->cell);
        else if (node->type == NODE_TUNNEL)
            clear_tunnel(maze, index);
        else if (node->position.x != cell_centre(node->cell).x)
            remove_pearl(maze, index - 1);
    }
}

static void put_conch_near(Maze *maze, Cell spot) {
    int nearest = 0, nearest_distance = INT_MAX;
    for (int index = 0; index < maze_cell_count(maze); index++) {
        if (maze->cells[index].item != ITEM_PEARL)
            continue;
        int distance = cell_distance_squared(maze_cell_of(maze, index), spot);
        if (distance < nearest_distance) {
            nearest = index;
            nearest_distance = distance;
        }
    }
    maze->cells[nearest].item = ITEM_CONCH;
    maze->pearl_count--;
    maze->conch_count++;
}

/* A level is cleared by its pearls, so the last one stays. */
static void add_conches(Maze *maze) {
    int16_t right = (int16_t)(maze->width - 1);
    int16_t bottom = (int16_t)(maze->height - 1);
    const Cell spots[] = {{0, 0}, {right, 0}, {0, bottom}, {right, bottom}};
    for (size_t i = 0; i < sizeof spots / sizeof *spots && maze->pearl_count > 1; i++)
        put_conch_near(maze, spots[i]);
}

/* In a maze of even width, a spot in one of the two middle columns moves to the line between. */
static Vec2 centred_spot(const Loader *loader, int index) {
    const Maze *maze = loader->maze;
    Cell cell = maze_cell_of(maze, index);
    Vec2 spot = cell_centre(cell);
    int twice_offset = maze->width - 1 - 2 * cell.column;
    if ((twice_offset == 1 || twice_offset == -1) &&
        loader->marks[index + twice_offset] & MARK_CRAB)
        spot.x += twice_offset * FIXED(CELL_SIZE / 2);
    return spot;
}

static Vec2 find_treasure_spot(const Loader *loader) {
    const Maze *maze = loader->maze;
    if (loader->first_of['F'] != NO_CELL)
        return cell_centre(maze_cell_of(maze, loader->first_of['F']));
    if (loader->first_of['P'] != NO_CELL)
        for (int index = loader->first_of['P']; index < maze_cell_count(maze); index += maze->width)
            if (loader->marks[index] & MARK_CRAB)
                return centred_spot(loader, index);
    return maze->crab_start == NO_NODE ? (Vec2){0, 0} : maze->nodes[maze->crab_start].position;
}

void loader_place_items(Loader *loader) {
    Maze *maze = loader->maze;
    for (int index = 0; index < maze_cell_count(maze); index++)
        maze->cells[index].item = (uint8_t)item_drawn(loader, index);
    if (!loader->pearls_are_drawn)
        thin_pearls(loader);
    for (int index = 0; index < maze_cell_count(maze); index++) {
        maze->pearl_count += maze->cells[index].item == ITEM_PEARL;
        maze->conch_count += maze->cells[index].item == ITEM_CONCH;
        maze->oyster_count += maze->cells[index].item == ITEM_GREAT_PEARL;
        if (cell_kind_id(maze->cells[index].symbol) == CELL_NEST &&
            maze->nest_count < MAX_HATCHLINGS)
            maze->nests[maze->nest_count++] = maze_cell_of(maze, index);
    }
    if (!loader->pearls_are_drawn && maze->conch_count == 0)
        add_conches(maze);
    maze->treasure_spot = find_treasure_spot(loader);
}
