#include "chart.h"

#include "game/goal.h"

#include <string.h>

enum {
    NEAR_CELLS = 100,    /* searched before the far map is asked */
    SHUT_IN_CELLS = 100, /* how far off everything seems from behind a shut way */
    SURGE_WAIT = 1000,   /* cells that it will walk rather than wait, before a spring tide */
};

/* Never 0, and different whenever something that is aimed at has been taken. */
static int progress_of(const Game *game) {
    const Board *board = game_board(game);
    return 1 + board->deeds[DEED_PEARLS] + board->deeds[DEED_OYSTERS] +
           board->deeds[DEED_HATCHLINGS_SAVED];
}

bool chart_follow(Chart *chart, const Game *game, const Maze *maze, const Crab *crab) {
    if (!crab)
        return false;
    chart->crab = (int)(crab - game->crabs);
    bool follows = game_phase(game) == PHASE_PLAY && game->tick == chart->next_tick &&
                   maze->content_hash == chart->far_maze && crab_state(crab) != CRAB_DOWN;
    chart->next_tick = game->tick + 1;
    chart->far_maze = maze->content_hash;
    chart->hunger++;
    if (!follows)
        chart->far_progress = 0;
    bool awaits_tide = game->has_forces && game->tide_ticks == 1 &&
                       goal_progress(game, maze).goal.kind != GOAL_GATHER;
    if (!follows || awaits_tide || chart->progress != progress_of(game)) {
        chart->progress = progress_of(game);
        chart->nearest = UNREACHABLE;
        chart->hunger = 0;
    }
    return follows;
}

static bool find_lure(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook,
                      Spot *spot) {
    if (!game->has_forces)
        return false;
    Lures lures = lures_of(game, maze, &game->crabs[chart->crab], &chart->taste);
    if (lures.reach <= 0)
        return false;
    flood_from(&chart->near, maze, lures.moment, outlook);
    while (flood_next(&chart->near, spot) && spot->distance <= lures.reach)
        if (lure_is_at(&lures, game, maze, *spot))
            return true;
    return false;
}

/* The pearls beyond another crab will be gone by the time that this one gets there. */
static void leave_room_for_others(Chart *chart, const Game *game, const Maze *maze) {
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (crab != &game->crabs[chart->crab] && crab_state(crab) == CRAB_UP)
            flood_exclude(&chart->near, walker_cell(&crab->walker, &crab->actor, maze));
}

/* On failure, `spot` is as far as it looked. */
static bool find_near(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook,
                      const Aim *aim, Spot *spot) {
    bool is_gathering = aim->item == ITEM_PEARL;
    bool wants_conch =
        game->players[game->crabs[chart->crab].player].conches < game_rules(game)->conch.carried;
    flood_from(&chart->near, maze, game->moment, outlook);
    if (is_gathering && game->crab_count > 1)
        leave_room_for_others(chart, game, maze);
    unsigned items = !is_gathering ? 0 : 1U << ITEM_PEARL | (unsigned)wants_conch << ITEM_CONCH;
    const Board *board = game_board(game);
    const MazeCell *cells = maze->cells;
    Flood flood = chart->near; /* a copy, which the compiler can keep in registers */
    Spot here = {.way = DIR_NONE};
    bool is_found = false;
    for (int left = NEAR_CELLS; left > 0 && !is_found; left--) {
        if (!flood_next(&flood, &here)) {
            here.distance += maze->has_terrain ? SHUT_IN_CELLS : 0;
            break;
        }
        is_found = items ? !board_is_taken(board, here.cell) && items >> cells[here.cell].item & 1
                         : aim_is_at(aim, game, maze, here.cell);
    }
    chart->near.next = flood.next;
    chart->near.end = flood.end;
    *spot = here;
    return is_found;
}

/* In the cells that a crab could walk meanwhile. */
static int wait_for(const Game *game, const Maze *maze, int cell) {
    const CellKind *kind = cell_kind(maze->cells[cell].symbol);
    if (!cell_kind_is_shut(kind, MOVER_CRAB, game->moment))
        return 0;
    if (game->surge != UNREACHABLE)
        return SURGE_WAIT;
    if (kind->shut & ON_THE_BEAT)
        return game->beat_ticks / TICKS_A_CELL;
    const RuleSet *rules = game_rules(game);
    int ticks = game->tide_ticks;
    for (int tide = (game->tide + 1) % rules->tide_count; kind->shut & rules->tides[tide].moment;
         tide = (tide + 1) % rules->tide_count)
        ticks += rules->tides[tide].ticks;
    return ticks / TICKS_A_CELL;
}

static Spot find_far(const Chart *chart, const Outlook *outlook, int least_distance) {
    Spot best = {.distance = UNREACHABLE - 1, .way = outlook->ways[0]};
    for (int i = 0; i < outlook->count && chart->far_progress; i++) {
        int distance = search_distance(&chart->far, outlook->cells[i]);
        if (distance < best.distance)
            best = (Spot){outlook->cells[i], distance, outlook->ways[i]};
    }
    best.distance = int_min(best.distance, MAZE_MAX_CELLS);
    best.distance = int_max(chart->far_progress ? best.distance : 0, least_distance) + 1;
    return best;
}

/* The far map spreads from the aims, so it wants the ways that lead here. */
static void spread_back(Search *far, const Game *game, const Maze *maze, Reached here) {
    MazeCell cell = maze->cells[here.place];
    for (Ways rest = cell.node == NO_NODE ? cell.joins : maze->nodes[cell.node].ways; rest;
         rest &= rest - 1) {
        Direction way = ways_first(rest);
        int next = maze_cell_beyond(maze, here.place, way);
        Direction back =
            cell.node == NO_NODE ? direction_opposite(way) : maze_way_back(maze, cell.node, way);
        if (maze->cells[next].in_den ||
            !(maze_open_cell_ways(maze, next, MOVER_CRAB, 0) & way_of(back)))
            continue;
        bool is_gate = maze->has_terrain && maze->cells[next].symbol != cell.symbol;
        search_offer(
            far,
            (Reached){next, here.distance + 1 + (is_gate ? wait_for(game, maze, next) : 0), 0});
    }
}

static void map_aim(Chart *chart, const Game *game, const Maze *maze, const Aim *aim) {
    Moment moment = maze->has_terrain ? game->moment : 0;
    if (chart->far_progress == progress_of(game) && chart->far_moment == moment &&
        memcmp(&chart->far_aim, aim, sizeof *aim) == 0)
        return;
    chart->far_progress = progress_of(game);
    chart->far_moment = moment;
    chart->far_aim = *aim;
    search_begin(&chart->far, maze_cell_count(maze));
    for (int cell = 0; cell < maze_cell_count(maze); cell++)
        if (aim_is_at(aim, game, maze, cell))
            search_offer(&chart->far, (Reached){cell, 0, 0});
    for (Reached here; search_next(&chart->far, &here);)
        spread_back(&chart->far, game, maze, here);
}

Spot chart_survey(Chart *chart, const Game *game, const Maze *maze, const Outlook *outlook) {
    Spot spot;
    chart->is_eager = true;
    if (find_lure(chart, game, maze, outlook, &spot))
        return spot;
    Aim aim = aim_of(game, maze, &game->crabs[chart->crab], &chart->taste);
    chart->is_eager = aim.item != ITEM_PEARL;
    if (!find_near(chart, game, maze, outlook, &aim, &spot)) {
        map_aim(chart, game, maze, &aim);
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
    if (find_lure(chart, game, maze, outlook, &spot))
        return spot;
    Aim aim = aim_of(game, maze, &game->crabs[chart->crab], &chart->taste);
    return find_near(chart, game, maze, outlook, &aim, &spot)
               ? spot
               : find_far(chart, outlook, spot.distance);
}

void chart_free(Chart *chart) {
    flood_free(&chart->near);
    search_free(&chart->far);
}
