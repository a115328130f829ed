/* Open cells side by side are joined, except that a door's cells join only along the door. */
#include "loader.h"

static uint8_t door_mark(Direction along) {
    return direction_is_sideways(along) ? MARK_DOOR_SIDEWAYS : MARK_DOOR_UPRIGHT;
}

static Direction across(Direction direction) {
    return (Direction)(direction ^ 1);
}

static char symbol_at(const Maze *maze, Cell cell) {
    return (char)(maze_contains(maze, cell) ? maze->cells[maze_index(maze, cell)].symbol : '.');
}

static bool is_door(const Loader *loader, Cell cell, Direction along) {
    return maze_contains(loader->maze, cell) &&
           loader->marks[maze_index(loader->maze, cell)] & door_mark(along);
}

/* Marks the run that leaves a den node this way, if it ends at a typed node. */
static void propose_door(Loader *loader, Cell den, Direction way) {
    const Maze *maze = loader->maze;
    Cell end = cell_next(den, way);
    int length = 0;
    for (; symbol_at(maze, end) == '*' || symbol_at(maze, end) == '-'; length++)
        end = cell_next(end, way);
    if (!maze_kind_at(maze, end)->is_node)
        return;
    for (int index = maze_index(maze, den); length > 0; length--) {
        index = maze_index_next(maze, index, way);
        loader->marks[index] |= door_mark(way);
    }
}

/* Unmarks a run from this cell on, and queues the cells that are no longer part of any door. */
static int withdraw_door(Loader *loader, Cell cell, Direction way, int queued) {
    for (; is_door(loader, cell, way); cell = cell_next(cell, way)) {
        int index = maze_index(loader->maze, cell);
        loader->marks[index] &= (uint8_t)~door_mark(way);
        if (!(loader->marks[index] & MARK_DOOR))
            loader->queue[queued++] = index;
    }
    return queued;
}

/* A run with a channel beside it is a channel itself, and so may spoil the next run in turn. */
static void withdraw_flanked_doors(Loader *loader) {
    const Maze *maze = loader->maze;
    int queued = 0;
    for (int index = 0; index < maze_cell_count(maze); index++)
        if (maze->cells[index].symbol != '.' && !(loader->marks[index] & MARK_DOOR))
            loader->queue[queued++] = index;
    for (int done = 0; done < queued; done++) {
        Cell channel = maze_cell_of(maze, loader->queue[done]);
        for (Direction side = 0; side < DIR_COUNT; side++) {
            Cell beside = cell_next(channel, side);
            Direction forth = across(side), back = direction_opposite(forth);
            if (!is_door(loader, beside, forth))
                continue;
            queued = withdraw_door(loader, beside, forth, queued);
            queued = withdraw_door(loader, cell_next(beside, back), back, queued);
        }
    }
}

static bool joins_that_way(const Loader *loader, Cell cell, Direction way) {
    return maze_is_open(loader->maze, cell) &&
           (is_door(loader, cell, way) || !is_door(loader, cell, across(way)));
}

void loader_join_cells(Loader *loader) {
    Maze *maze = loader->maze;
    bool has_home = loader->first_of['P'] != NO_CELL;
    for (int index = 0; index < maze_cell_count(maze); index++) {
        char symbol = maze->cells[index].symbol;
        if (!cell_kind(symbol)->is_den && !(has_home && (symbol == '3' || symbol == '4')))
            continue;
        loader->marks[index] |= MARK_DEN;
        for (Direction way = 0; way < DIR_COUNT; way++)
            propose_door(loader, maze_cell_of(maze, index), way);
    }
    withdraw_flanked_doors(loader);
    for (int index = 0; index < maze_cell_count(maze); index++) {
        Cell cell = maze_cell_of(maze, index);
        for (Direction way = 0; way < DIR_COUNT; way++)
            if (joins_that_way(loader, cell, way) &&
                joins_that_way(loader, cell_next(cell, way), way))
                maze->cells[index].joins |= way_of(way);
    }
}
