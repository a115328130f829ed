/* Looks down each channel, heads for where it last saw its quarry, and then searches at random. */
#include "game/minds.h"

#include <stdlib.h>

Cell lookout_sight_end(const Game *game, const Maze *maze, Cell eye, Direction way) {
    for (int left = game_rules(game)->reach.lookout;
         left > 0 && maze->cells[maze_index(maze, eye)].joins & way_of(way); left--) {
        const CellKind *next = maze_kind_at(maze, cell_next(eye, way));
        if (next->hides || cell_kind_is_shut(next, MOVER_CRAB, game->moment))
            break;
        eye = cell_next(eye, way);
    }
    return eye;
}

static bool sees_quarry(const Choice *choice) {
    Cell cell = choice->maze->nodes[choice->node].cell;
    Cell crab = cell_at(choice->quarry->actor.position);
    if (cell.column != crab.column && cell.row != crab.row)
        return false;
    Direction way = cell.row == crab.row ? (crab.column < cell.column ? DIR_LEFT : DIR_RIGHT)
                                         : (crab.row < cell.row ? DIR_UP : DIR_DOWN);
    Cell end = lookout_sight_end(choice->game, choice->maze, cell, way);
    return abs(crab.column - cell.column + crab.row - cell.row) <=
           abs(end.column - cell.column + end.row - cell.row);
}

Direction lookout_hunt(const Choice *choice) {
    Hunter *hunter = choice->hunter;
    if (sees_quarry(choice)) {
        hunter->memory = walker_nearest_node(&choice->quarry->walker);
        return choose_towards(choice, choice->quarry->actor.position);
    }
    if (hunter->memory == choice->node)
        hunter->memory = NO_NODE;
    return hunter->memory == NO_NODE ? choose_at_random(choice, choice->onward)
                                     : choose_via(choice, hunter->memory);
}

int64_t lookout_prefer(const Choice *choice) {
    return prefer_nearest(choice) + (sees_quarry(choice) ? 0 : LAST_RESORT);
}
