#include "chart.h"

enum { NEAR_CELLS = 100 }; /* searched for a pearl before the far map is asked */

static void outlook_add(Outlook *outlook, Direction way, int cell) {
    outlook->ways[outlook->count] = way;
    outlook->cells[outlook->count++] = cell;
}

static Outlook outlook_at_node(const Walker *walker, const Maze *maze, Moment now,
                               Direction first_turn) {
    NodeId node = walker_is_standing(walker) ? walker->from : walker->to;
    Direction ahead = (Direction)walker->facing;
    Outlook outlook = {.node_cell = maze_node_index(maze, node), .back = direction_opposite(ahead)};
    Direction order[DIR_COUNT + 2] = {ahead, [DIR_COUNT + 1] = outlook.back};
    for (int i = 0; i < DIR_COUNT; i++) {
        Direction turn = (first_turn + i) % DIR_COUNT;
        order[i + 1] = turn == outlook.back ? DIR_NONE : turn;
    }
    Ways left = maze_open_ways(maze, node, MOVER_CRAB, now, ahead);
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (left & way_of(order[i]))
            outlook_add(&outlook, order[i], maze_cell_beyond(maze, outlook.node_cell, order[i]));
        left &= (Ways)~way_of(order[i]);
    }
    return outlook;
}

/* The first cell whose centre lies this way, where the edge ends at `end` after `room`. */
static int cell_towards(const Crab *crab, const Maze *maze, Direction way, NodeId end, Fixed room) {
    if (crab->walker.in_tunnel || room <= FIXED(CELL_SIZE))
        return maze_node_index(maze, end);
    Vec2 half_a_cell = direction_vector(way, FIXED(CELL_SIZE / 2));
    return maze_index(maze, cell_at(vec2_add(crab->actor.position, half_a_cell)));
}

Outlook outlook_of(const Game *game, const Crab *crab, const Maze *maze, Direction first_turn) {
    const Walker *walker = &crab->walker;
    if (crab_is_at_node(game, crab))
        return outlook_at_node(walker, maze, game->moment, first_turn);
    Direction ahead = (Direction)walker->facing;
    Direction back = direction_opposite(ahead);
    Outlook outlook = {.node_cell = -1, .back = back};
    outlook_add(&outlook, ahead,
                cell_towards(crab, maze, ahead, walker->to, walker->length - walker->along));
    if (maze_may_turn_back(maze, walker->from, (Direction)walker->way, MOVER_CRAB, game->moment))
        outlook_add(&outlook, back, cell_towards(crab, maze, back, walker->from, walker->along));
    return outlook;
}

static void flood_begin(Flood *flood, const Maze *maze, Moment moment) {
    flood->maze = maze;
    flood->moment = moment;
    search_begin(&flood->search, maze_cell_count(maze));
}

int flood_distance(const Flood *flood, int cell) {
    return search_distance(&flood->search, cell);
}

static void flood_offer(Flood *flood, Spot spot) {
    search_offer(&flood->search, (Reached){spot.cell, spot.distance, (int)spot.way});
}

void flood_from_crab(Flood *flood, const Game *game, const Maze *maze, const Outlook *outlook) {
    flood_begin(flood, maze, game->moment);
    if (outlook->node_cell >= 0)
        search_exclude(&flood->search, outlook->node_cell);
    for (int i = 0; i < outlook->count; i++)
        flood_offer(flood, (Spot){outlook->cells[i], 1, outlook->ways[i]});
}

bool flood_next(Flood *flood, Spot *spot) {
    Reached here;
    if (!search_next(&flood->search, &here))
        return false;
    *spot = (Spot){here.place, here.distance, (Direction)here.tag};
    for (Ways rest = maze_open_cell_ways(flood->maze, here.place, MOVER_CRAB, flood->moment); rest;
         rest &= rest - 1)
        flood_offer(flood, (Spot){maze_cell_beyond(flood->maze, here.place, ways_first(rest)),
                                  here.distance + 1, spot->way});
    return true;
}

bool chart_follow(Chart *chart, const Game *game, const Maze *maze, const Crab *crab) {
    if (!crab)
        return false;
    chart->crab = (int)(crab - game->crabs);
    bool follows = game_phase(game) == PHASE_PLAY && game->tick == chart->next_tick &&
                   maze->content_hash == chart->far_maze;
    chart->next_tick = game->tick + 1;
    chart->far_maze = maze->content_hash;
    chart->hunger++;
    if (!follows)
        chart->far_pearls = 0;
    if (!follows || chart->pearls_left != game_board(game)->pearls_left) {
        chart->pearls_left = game_board(game)->pearls_left;
        chart->nearest = UNREACHABLE;
        chart->hunger = 0;
    }
    return follows;
}

/* On failure, `spot` is as far as it looked. */
static bool find_near(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook,
                      Spot *spot) {
    bool wants_conch =
        game->players[game->crabs[chart->crab].player].conches < game_rules(game)->conch.carried;
    *spot = (Spot){.way = DIR_NONE};
    flood_from_crab(&chart->near, game, maze, outlook);
    while (chart->near.search.taken < NEAR_CELLS && flood_next(&chart->near, spot)) {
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
    flood_begin(&chart->far, maze, 0);
    for (int cell = 0; cell < maze->width * maze->height; cell++)
        if (game_item(game, maze, cell) == ITEM_PEARL)
            flood_offer(&chart->far, (Spot){cell, 0, DIR_NONE});
    for (Spot spot; flood_next(&chart->far, &spot);)
        continue;
    chart->far_pearls = game_board(game)->pearls_left;
}

Spot chart_survey(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook) {
    Spot spot;
    if (!find_near(chart, game, maze, outlook, &spot)) {
        if (chart->far_pearls != game_board(game)->pearls_left)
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
    search_free(&chart->near.search);
    search_free(&chart->far.search);
}
