#include "flood.h"

#include "core/memory.h"

#include <stdlib.h>

static void list_exits(FloodCell *cell, const Maze *maze, int index) {
    NodeId node = maze->cells[index].node;
    int32_t *beyond = cell->exits;
    if (node != NO_NODE && maze->nodes[node].is_gated) {
        *beyond = GATED;
        return;
    }
    for (Ways rest = maze_open_cell_ways(maze, index, MOVER_CRAB, 0); rest; rest &= rest - 1)
        *beyond++ = maze_cell_beyond(maze, index, ways_first(rest));
    *beyond = NO_EXIT;
}

static void learn_maze(Flood *flood, const Maze *maze) {
    flood_free(flood);
    flood->maze_hash = maze->content_hash;
    flood->cells = memory_allocate(maze_cell_count(maze), sizeof *flood->cells);
    flood->queue = memory_allocate(maze_cell_count(maze), sizeof *flood->queue);
    for (int index = 0; index < maze_cell_count(maze); index++)
        list_exits(&flood->cells[index], maze, index);
}

static void offer(Flood *flood, Spot spot) {
    if (flood_has_come_to(flood, spot.cell))
        return;
    flood_exclude(flood, spot.cell);
    *flood->end++ = spot;
}

void flood_from(Flood *flood, const Maze *maze, Moment moment, const Outlook *outlook) {
    flood->past_visits = flood_visits(flood);
    if (!flood->cells || !flood->queue || flood->maze_hash != maze->content_hash)
        learn_maze(flood, maze);
    flood->maze = maze;
    flood->moment = moment;
    flood->mover = outlook->mover;
    flood->next = flood->end = flood->queue;
    flood->number++;
    if (outlook->node_cell >= 0)
        flood_exclude(flood, outlook->node_cell);
    for (int i = 0; i < outlook->count; i++) {
        int cell = outlook->cells[i];
        if (!(outlook->shut & way_of(outlook->ways[i])) ||
            !cell_kind_is_shut(cell_kind(maze->cells[cell].symbol), outlook->mover, moment))
            offer(flood, (Spot){cell, 1, outlook->ways[i]});
    }
}

Spot *flood_pass_gate(Flood flood, Spot spot) {
    for (Ways rest = maze_open_cell_ways(flood.maze, spot.cell, flood.mover, flood.moment); rest;
         rest &= rest - 1)
        offer(&flood, (Spot){maze_cell_beyond(flood.maze, spot.cell, ways_first(rest)),
                             spot.distance + 1, spot.way});
    return flood.end;
}

void flood_as_far_as(Flood *flood, int distance) {
    Flood copy = *flood; /* which the compiler can keep in registers */
    for (Spot spot; flood_next(&copy, &spot) && spot.distance < distance;)
        continue;
    flood->next = copy.next;
    flood->end = copy.end;
}

void flood_free(Flood *flood) {
    free(flood->cells);
    free(flood->queue);
}
