#include "chart.h"

#include "core/memory.h"

#include <stdlib.h>

enum { NEAR_CELLS = 100 }; /* searched for a pearl before the far map is asked */

struct FloodMark {
    uint32_t number;
    int distance;
};

static int node_cell(const Maze *maze, NodeId node) {
    return maze_index(maze, maze->nodes[node].cell);
}

static int cell_beyond(const Maze *maze, int cell, Direction way) {
    NodeId node = maze->cells[cell].node;
    if (node != NO_NODE && maze->nodes[node].tunnel == way)
        return node_cell(maze, maze->nodes[node].neighbour[way]);
    return cell + maze_index(maze, direction_step(way));
}

static void outlook_add(Outlook *outlook, Direction way, int cell) {
    outlook->ways[outlook->count] = way;
    outlook->cells[outlook->count++] = cell;
}

static Outlook outlook_at_node(const Walker *walker, const Maze *maze, Direction first_turn) {
    NodeId node = walker_is_standing(walker) ? walker->from : walker->to;
    Direction ahead = (Direction)walker->facing;
    Outlook outlook = {.node_cell = node_cell(maze, node), .back = direction_opposite(ahead)};
    Direction order[DIR_COUNT + 2] = {ahead, [DIR_COUNT + 1] = outlook.back};
    for (int i = 0; i < DIR_COUNT; i++) {
        Direction turn = (first_turn + i) % DIR_COUNT;
        order[i + 1] = turn == outlook.back ? DIR_NONE : turn;
    }
    Ways left = maze->nodes[node].crab_ways;
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (left & way_of(order[i]))
            outlook_add(&outlook, order[i], cell_beyond(maze, outlook.node_cell, order[i]));
        left &= (Ways)~way_of(order[i]);
    }
    return outlook;
}

/* The first cell whose centre lies this way, where the edge ends at `end` after `room`. */
static int cell_towards(const Crab *crab, const Maze *maze, Direction way, NodeId end, Fixed room) {
    if (crab->walker.in_tunnel || room <= FIXED(CELL_SIZE))
        return node_cell(maze, end);
    Vec2 half_a_cell = direction_vector(way, FIXED(CELL_SIZE / 2));
    return maze_index(maze, cell_at(vec2_add(crab->actor.position, half_a_cell)));
}

Outlook outlook_of(const Game *game, const Maze *maze, Direction first_turn) {
    const Crab *crab = &game->crab;
    const Walker *walker = &crab->walker;
    if (crab_is_at_node(game))
        return outlook_at_node(walker, maze, first_turn);
    Direction ahead = (Direction)walker->facing;
    Direction back = direction_opposite(ahead);
    Outlook outlook = {.node_cell = -1, .back = back};
    outlook_add(&outlook, ahead,
                cell_towards(crab, maze, ahead, walker->to, walker->length - walker->along));
    outlook_add(&outlook, back, cell_towards(crab, maze, back, walker->from, walker->along));
    return outlook;
}

int walker_cell(const Walker *walker, const Actor *actor, const Maze *maze) {
    Cell cell = cell_at(actor->position);
    return !walker->in_tunnel && maze_is_open(maze, cell)
               ? maze_index(maze, cell)
               : node_cell(maze, walker_nearest_node(walker));
}

static void flood_free(Flood *flood) {
    free(flood->marks);
    free(flood->queue);
    *flood = (Flood){.visits = flood->visits};
}

static void flood_begin(Flood *flood, const Maze *maze) {
    int cell_count = maze->width * maze->height;
    if (flood->capacity < cell_count || flood->number == UINT32_MAX) {
        flood_free(flood);
        flood->capacity = cell_count;
        flood->marks = memory_allocate(cell_count, sizeof *flood->marks);
        flood->queue = memory_allocate(cell_count, sizeof *flood->queue);
    }
    flood->maze = maze;
    flood->number++;
    flood->taken = flood->count = 0;
}

int flood_distance(const Flood *flood, int cell) {
    return flood->marks[cell].number == flood->number ? flood->marks[cell].distance : UNREACHABLE;
}

static void flood_offer(Flood *flood, Spot spot) {
    if (flood->marks[spot.cell].number == flood->number)
        return;
    flood->marks[spot.cell] = (struct FloodMark){flood->number, spot.distance};
    flood->queue[flood->count++] = spot;
}

void flood_from_crab(Flood *flood, const Maze *maze, const Outlook *outlook) {
    flood_begin(flood, maze);
    if (outlook->node_cell >= 0)
        flood->marks[outlook->node_cell] = (struct FloodMark){flood->number, 0};
    for (int i = 0; i < outlook->count; i++)
        flood_offer(flood, (Spot){outlook->cells[i], 1, outlook->ways[i]});
}

bool flood_next(Flood *flood, Spot *spot) {
    if (flood->taken == flood->count)
        return false;
    const Maze *maze = flood->maze;
    Spot here = *spot = flood->queue[flood->taken++];
    const MazeCell *cell = &maze->cells[here.cell];
    Ways ways = cell->node == NO_NODE ? cell->joins : maze->nodes[cell->node].crab_ways;
    for (Direction way = 0; way < DIR_COUNT; way++)
        if (ways & way_of(way))
            flood_offer(flood,
                        (Spot){cell_beyond(maze, here.cell, way), here.distance + 1, here.way});
    flood->visits++;
    return true;
}

bool chart_follow(Chart *chart, const Game *game, const Maze *maze) {
    bool follows = game_phase(game) == PHASE_PLAY && game->tick == chart->next_tick &&
                   maze->content_hash == chart->far_maze;
    chart->next_tick = game->tick + 1;
    chart->far_maze = maze->content_hash;
    chart->hunger++;
    if (!follows)
        chart->far_pearls = 0;
    if (!follows || chart->pearls_left != game_player(game)->pearls_left) {
        chart->pearls_left = game_player(game)->pearls_left;
        chart->nearest = UNREACHABLE;
        chart->hunger = 0;
    }
    return follows;
}

/* On failure, `spot` is as far as it looked. */
static bool find_near(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook,
                      Spot *spot) {
    bool wants_conch = game_player(game)->conches < MAX_CONCHES;
    *spot = (Spot){.way = DIR_NONE};
    flood_from_crab(&chart->near, maze, outlook);
    while (chart->near.taken < NEAR_CELLS && flood_next(&chart->near, spot)) {
        Item item = game_item(game, maze, spot->cell);
        if (item == ITEM_PEARL || (item == ITEM_CONCH && wants_conch))
            return true;
    }
    return false;
}

static Spot find_far(const Chart *chart, const Outlook *outlook, int least_distance) {
    Spot best = {.distance = MAZE_MAX_CELLS, .way = outlook->ways[0]};
    for (int i = 0; i < outlook->count && chart->far_pearls; i++) {
        int distance = flood_distance(&chart->far, outlook->cells[i]);
        if (distance < best.distance)
            best = (Spot){outlook->cells[i], distance, outlook->ways[i]};
    }
    best.distance = int_max(chart->far_pearls ? best.distance : 0, least_distance) + 1;
    return best;
}

static void map_pearls(Chart *chart, const Game *game, const Maze *maze) {
    flood_begin(&chart->far, maze);
    for (int cell = 0; cell < maze->width * maze->height; cell++)
        if (game_item(game, maze, cell) == ITEM_PEARL)
            flood_offer(&chart->far, (Spot){cell, 0, DIR_NONE});
    for (Spot spot; flood_next(&chart->far, &spot);)
        continue;
    chart->far_pearls = game_player(game)->pearls_left;
}

Spot chart_survey(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook) {
    Spot spot;
    if (!find_near(chart, game, maze, outlook, &spot)) {
        if (chart->far_pearls != game_player(game)->pearls_left)
            map_pearls(chart, game, maze);
        spot = find_far(chart, outlook, 0);
    }
    if (spot.distance < chart->nearest) {
        chart->nearest = spot.distance;
        chart->hunger = 0;
    }
    return spot;
}

Spot chart_guess(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook) {
    Spot spot;
    return find_near(chart, game, maze, outlook, &spot) ? spot
                                                        : find_far(chart, outlook, spot.distance);
}

void chart_free(Chart *chart) {
    flood_free(&chart->near);
    flood_free(&chart->far);
}
