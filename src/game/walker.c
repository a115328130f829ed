#include "game/walker.h"

#include "core/bug.h"

static void stand_at(Walker *walker, NodeId node) {
    *walker = (Walker){.from = node, .to = NO_NODE, .way = DIR_NONE, .facing = walker->facing};
}

void walker_place(Walker *walker, Actor *actor, const Maze *maze, NodeId node) {
    walker->facing = DIR_NONE;
    stand_at(walker, node);
    actor->position = maze->nodes[node].position;
    actor->body.velocity = (Vec2){0, 0};
}

void walker_depart(Walker *walker, const Maze *maze, Direction way) {
    const PathNode *from = &maze->nodes[walker->from];
    if (!(from->ways & way_of(way)))
        bug("a walker was sent %s from a node that has no such way", direction_name(way));
    walker->to = from->neighbour[way];
    walker->length = from->length[way];
    walker->way = walker->facing = (uint8_t)way;
    walker->in_tunnel = from->tunnel == way;
    walker->straight_until = 0; /* so that the next advance works out where it is */
}

void walker_place_in_cell(Walker *walker, Actor *actor, const Maze *maze, Cell cell) {
    int index = maze_index(maze, cell);
    Direction back = ways_first(maze->cells[index].joins);
    bool is_between_nodes = maze->cells[index].node == NO_NODE;
    while (maze->cells[index].node == NO_NODE)
        index = maze_cell_beyond(maze, index, back);
    walker_place(walker, actor, maze, maze->cells[index].node);
    if (!is_between_nodes)
        return;
    Vec2 offset = vec2_sub(cell_centre(cell), actor->position);
    walker_depart(walker, maze, direction_opposite(back));
    walker->along = offset.x + offset.y;
    actor->position = cell_centre(cell);
}

int walker_cell(const Walker *walker, const Actor *actor, const Maze *maze) {
    Cell cell = cell_at(actor->position);
    return !walker->in_tunnel && maze_is_open(maze, cell)
               ? maze_index(maze, cell)
               : maze_node_index(maze, walker_nearest_node(walker));
}

SELDOM void walker_turn_back(Walker *walker, const Maze *maze, Mover mover, Moment now) {
    if (!walker_is_standing(walker) &&
        maze_may_turn_back(maze, walker->from, (Direction)walker->way, mover, now))
        walker_reverse(walker, maze);
}

void walker_reverse(Walker *walker, const Maze *maze) {
    if (walker_is_standing(walker))
        return;
    Direction arrival = maze_arrival_direction(maze, walker->from, (Direction)walker->way);
    Direction facing = direction_opposite((Direction)walker->facing);
    walker->from = walker->to;
    walker->along = walker->length - walker->along;
    walker_depart(walker, maze, direction_opposite(arrival));
    walker->facing = (uint8_t)facing;
}

/* Works out where it is on its edge, which way it faces there, and how far that holds. */
static Vec2 locate(Walker *walker, const Maze *maze) {
    const PathNode *from = &maze->nodes[walker->from];
    walker->straight_until = walker->in_tunnel ? distance_to_seam(from) : walker->length;
    if (!walker->in_tunnel || walker->along < walker->straight_until)
        return vec2_add(from->position, direction_vector((Direction)walker->way, walker->along));

    const PathNode *to = &maze->nodes[walker->to];
    walker->straight_until = walker->length;
    walker->facing = (uint8_t)direction_opposite((Direction)to->tunnel);
    return vec2_add(to->position,
                    direction_vector((Direction)to->tunnel, walker->length - walker->along));
}

SELDOM void walker_pass_node(Walker *walker, Actor *actor, const Maze *maze, Fixed distance,
                             WayChooser *choose, void *context) {
    while (walker->along >= walker->length) {
        Fixed spare = walker->along - walker->length;
        if (!walker_is_standing(walker)) {
            walker->facing =
                (uint8_t)maze_arrival_direction(maze, walker->from, (Direction)walker->way);
            walker->from = walker->to;
        }
        Direction way = choose(context, walker->from);
        if (way == DIR_NONE) {
            stand_at(walker, walker->from);
            break;
        }
        walker->along = spare;
        walker_depart(walker, maze, way);
    }

    Vec2 destination = locate(walker, maze);
    actor->body.velocity = vec2_sub(destination, actor->position);
    if (walker_tunnel_depth(walker) > FIXED(CELL_SIZE / 2)) {
        /* It may have passed the seam: it comes from behind its new place, not across the maze. */
        actor->body.velocity = direction_vector((Direction)walker->facing, distance);
        actor->position = vec2_sub(destination, actor->body.velocity);
    }
    walker->pace = 0;
    rigid_body_coast(&actor->body, &actor->position);
}
