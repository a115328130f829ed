/* How far each cell is from the sea. A spring tide fills the farthest first, so a crab on a way
 * that never shuts stays ahead of it. */
#include "loader.h"

#include "core/memory.h"
#include "core/search.h"
#include "maze/ways.h"

enum { TUNNEL_STEP = 2 * TUNNEL_DEPTH };

static bool ever_stops_crab(const Maze *maze, int index) {
    return cell_kind_is_shut(cell_kind(maze->cells[index].symbol), MOVER_CRAB, UINT8_MAX);
}

static void spread_inland(const Maze *maze, Search *search, bool passes_gates) {
    for (Reached here; search_next(search, &here);) {
        MazeCell cell = maze->cells[here.place];
        maze->to_sea[here.place] = here.distance;
        for (Ways rest = cell.node == NO_NODE ? cell.joins : maze->nodes[cell.node].ways; rest;
             rest &= rest - 1) {
            Direction way = ways_first(rest);
            bool is_tunnel = !(cell.joins & way_of(way));
            int next = maze_cell_beyond(maze, here.place, way);
            bool leads_here = is_tunnel || maze_open_cell_ways(maze, next, MOVER_BUBBLE, 0) &
                                               way_of(direction_opposite(way));
            if (leads_here && !maze->cells[next].in_den && maze->to_sea[next] == UNREACHABLE &&
                (passes_gates || !ever_stops_crab(maze, next)))
                search_offer(
                    search,
                    (Reached){next, here.distance + (is_tunnel ? TUNNEL_STEP : CELL_SIZE), 0});
        }
    }
}

static void map_from_known(const Maze *maze, Search *search, bool passes_gates) {
    search_begin(search, maze_cell_count(maze));
    for (int index = 0; index < maze_cell_count(maze); index++)
        if (maze->to_sea[index] != UNREACHABLE)
            search_offer(search, (Reached){index, maze->to_sea[index], 0});
    spread_inland(maze, search, passes_gates);
}

bool loader_map_sea(Loader *loader) {
    Maze *maze = loader->maze;
    maze->to_sea = memory_allocate(maze_cell_count(maze), sizeof *maze->to_sea);
    for (int index = 0; index < maze_cell_count(maze); index++)
        maze->to_sea[index] = cell_kind_id(maze->cells[index].symbol) == CELL_SEA ? 0 : UNREACHABLE;
    Search search = {0};
    map_from_known(maze, &search, false);
    bool has_sure_way = maze->to_sea[loader->first_of['M']] != UNREACHABLE;
    map_from_known(maze, &search, true);
    search_free(&search);
    return has_sure_way;
}
