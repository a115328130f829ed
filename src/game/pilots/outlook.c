#include "outlook.h"

static void outlook_add(Outlook *outlook, Direction way, int cell) {
    outlook->ways[outlook->count] = way;
    outlook->cells[outlook->count++] = cell;
}

static Outlook outlook_at_node(const Walker *walker, const Maze *maze, Mover mover, Moment now,
                               Direction first_turn) {
    NodeId node = walker_is_standing(walker) ? walker->from : walker->to;
    Direction ahead = (Direction)walker->facing;
    Outlook outlook = {.node_cell = maze_node_index(maze, node),
                       .back = direction_opposite(ahead),
                       .mover = mover};
    Direction order[DIR_COUNT + 2] = {ahead, [DIR_COUNT + 1] = outlook.back};
    for (int i = 0; i < DIR_COUNT; i++) {
        Direction turn = (first_turn + i) % DIR_COUNT;
        order[i + 1] = turn == outlook.back ? DIR_NONE : turn;
    }
    Ways left = maze_open_ways(maze, node, mover, now, ahead);
    bool can_stop = maze->nodes[node].is_gated && !(left & way_of(ahead));
    if (can_stop && !(left && cell_kind_is_shut(maze_node_kind(maze, node), mover, now)))
        outlook.shut = maze->nodes[node].channels & (Ways)~left;
    left |= outlook.shut;
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (left & way_of(order[i]))
            outlook_add(&outlook, order[i], maze_cell_beyond(maze, outlook.node_cell, order[i]));
        left &= (Ways)~way_of(order[i]);
    }
    return outlook;
}

/* The first cell whose centre lies this way, where the edge ends at `end` after `room`. */
static int cell_towards(const Walker *walker, Vec2 position, const Maze *maze, Direction way,
                        NodeId end, Fixed room) {
    if (walker->in_tunnel || room <= FIXED(CELL_SIZE))
        return maze_node_index(maze, end);
    Vec2 half_a_cell = direction_vector(way, FIXED(CELL_SIZE / 2));
    return maze_index(maze, cell_at(vec2_add(position, half_a_cell)));
}

static Outlook outlook_on_edge(const Walker *walker, Vec2 position, const Maze *maze, Mover mover,
                               Moment now) {
    Direction ahead = (Direction)walker->facing;
    Direction back = direction_opposite(ahead);
    Outlook outlook = {.node_cell = -1, .back = back, .mover = mover};
    outlook_add(
        &outlook, ahead,
        cell_towards(walker, position, maze, ahead, walker->to, walker->length - walker->along));
    if (maze_may_turn_back(maze, walker->from, (Direction)walker->way, mover, now))
        outlook_add(&outlook, back,
                    cell_towards(walker, position, maze, back, walker->from, walker->along));
    return outlook;
}

Outlook outlook_of(const Game *game, const Crab *crab, const Maze *maze, Direction first_turn) {
    return crab_is_at_node(game, crab)
               ? outlook_at_node(&crab->walker, maze, MOVER_CRAB, game->moment, first_turn)
               : outlook_on_edge(&crab->walker, crab->actor.position, maze, MOVER_CRAB,
                                 game->moment);
}

Outlook outlook_of_hunter(const Game *game, const Hunter *hunter, const Maze *maze,
                          Direction first_turn) {
    Mover mover = hunter_mover(hunter);
    return hunter_is_at_node(hunter)
               ? outlook_at_node(&hunter->walker, maze, mover, game->moment, first_turn)
               : outlook_on_edge(&hunter->walker, hunter->actor.position, maze, mover,
                                 game->moment);
}
