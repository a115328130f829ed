/* Keeps an actor on the maze's graph. It steers by setting the velocity of the actor's RigidBody,
 * so nobody can leave a channel, overshoot a node or lose distance at one. */
#pragma once

#include "core/actor.h"
#include "maze/ways.h"

typedef struct {
    NodeId from, to; /* `to` is NO_NODE while it stands at `from` */
    Fixed along, length;
    Fixed straight_until; /* the `along` at which the next node or seam comes */
    Fixed pace;           /* that the body's velocity was set for; 0 if it must be set afresh */
    uint8_t way;          /* the Direction by which it left `from` */
    uint8_t facing;       /* the Direction it moves in, or moved in last; at first DIR_NONE */
    bool in_tunnel;
} Walker;

/* Asked at each node which way to go on. DIR_NONE stands still, and is asked again next tick. */
typedef Direction WayChooser(void *context, NodeId node);

/* Stands the actor on a node. */
void walker_place(Walker *walker, Actor *actor, const Maze *maze, NodeId node);

/* Puts it in the middle of any open cell outside the den. */
void walker_place_in_cell(Walker *walker, Actor *actor, const Maze *maze, Cell cell);

/* Takes another edge of the node that it left last, and as far along it. */
void walker_depart(Walker *walker, const Maze *maze, Direction way);

/* Turns round on the spot. One that is standing stays as it is. */
void walker_reverse(Walker *walker, const Maze *maze);

/* The same, unless the way back is against a rill or shut. */
void walker_turn_back(Walker *walker, const Maze *maze, Mover mover, Moment now);

/* Stops the actor where it is. It can go on later. */
static inline void walker_halt(Walker *walker, Actor *actor) {
    actor->body.velocity = actor->body.drift = (Vec2){0, 0};
    walker->pace = 0;
}

/* The first half of walker_advance(). Returns false, and the second half must follow, if it has
 * come to a node or a seam. */
static inline bool walker_go_straight(Walker *walker, Actor *actor, Fixed distance) {
    walker->along += distance;
    if (walker->along >= walker->straight_until)
        return false;
    if (walker->pace != distance) {
        walker->pace = distance;
        actor->body.velocity = direction_vector((Direction)walker->facing, distance);
    }
    rigid_body_glide(&actor->body, &actor->position);
    return true;
}

void walker_pass_node(Walker *walker, Actor *actor, const Maze *maze, Fixed distance,
                      WayChooser *choose, void *context);

/* Moves the actor one tick's distance. Returns whether it may have turned. */
static inline bool walker_advance(Walker *walker, Actor *actor, const Maze *maze, Fixed distance,
                                  WayChooser *choose, void *context) {
    if (walker_go_straight(walker, actor, distance))
        return false;
    walker_pass_node(walker, actor, maze, distance, choose, context);
    return true;
}

static inline bool walker_is_standing(const Walker *walker) {
    return walker->to == NO_NODE;
}

/* The nearer end of its edge. */
static inline NodeId walker_nearest_node(const Walker *walker) {
    return walker->along * 2 > walker->length ? walker->to : walker->from;
}

/* How far it is from the nearer mouth, or 0 outside a tunnel. */
static inline Fixed walker_tunnel_depth(const Walker *walker) {
    return walker->in_tunnel ? int_min(walker->along, walker->length - walker->along) : 0;
}

/* The index of the open cell that it is in, or of the nearer mouth of its tunnel. */
int walker_cell(const Walker *walker, const Actor *actor, const Maze *maze);
