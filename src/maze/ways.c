#include "maze/ways.h"

SELDOM Ways maze_narrow_ways(const Maze *maze, NodeId node, Ways ways, Mover mover, Moment now,
                             Direction facing) {
    const CellKind *here = maze_node_kind(maze, node);
    for (Ways rest = ways; rest; rest &= rest - 1) {
        Direction way = ways_first(rest);
        const CellKind *beyond = maze_node_kind(maze, maze->nodes[node].neighbour[way]);
        if (beyond != here && cell_kind_is_shut(beyond, mover, now))
            ways &= (Ways)~way_of(way);
    }
    Ways onward = ways & (Ways)~way_of(direction_opposite(facing));
    return onward && cell_kind_is_shut(here, mover, now) ? onward : ways;
}

bool maze_may_turn_back(const Maze *maze, NodeId node, Direction way, Mover mover, Moment now) {
    const PathNode *ahead = &maze->nodes[maze->nodes[node].neighbour[way]];
    return ahead->passages & way_of(maze_way_back(maze, node, way)) &&
           !cell_kind_is_shut(maze_node_kind(maze, node), mover, now);
}
