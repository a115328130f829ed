/* Shows what each hunter is thinking: its state, its target, how it got it, and its route. */
#include "game/foresight.h"
#include "game/minds.h"
#include "parts.h"

enum { ROUTE_NODES = 10 };

/* Each hunter's lines are moved aside a little, so that shared routes all show. */
static Point lane_of(const Hunter *hunter) {
    float shift = ((float)(hunter->slot % 4) - (hunter->slot < 4 ? 1.5F : 1)) * 3;
    return (Point){shift, shift};
}

static Point in_lane(const Hunter *hunter, Point point) {
    Point lane = lane_of(hunter);
    return (Point){point.x + lane.x, point.y + lane.y};
}

static void draw_route(DrawList *list, const Scene *scene, const Hunter *hunter, Colour colour) {
    const Maze *maze = scene->maze;
    RouteStep route[ROUTE_NODES];
    int count = hunter_foresee_route(scene->game, scene->course, hunter->slot, route, ROUTE_NODES);
    if (count && !hunter->walker.in_tunnel)
        draw_line(list, in_lane(hunter, actor_shown_at(&hunter->actor, scene->blend)),
                  in_lane(hunter, point_of(maze->nodes[hunter->walker.to].position)), 2, colour);
    for (int i = 0; i < count && route[i].way != DIR_NONE; i++)
        pool_draw_edge(list, maze, route[i].node, route[i].way, lane_of(hunter), 2, colour);
}

static void draw_guarded_quarter(DrawList *list, const Scene *scene, Colour colour) {
    int quarter = richest_quarter(scene->game);
    Box pool = pool_bounds(scene->maze);
    Box box = {pool.x + (quarter & 1 ? pool.width / 2 : 0),
               pool.y + (quarter & 2 ? pool.height / 2 : 0), pool.width / 2, pool.height / 2};
    draw_box(list, box, 0, colour_faded(colour, 0.16F));
}

static void draw_sight_lines(DrawList *list, const Scene *scene, Cell eye, Colour colour) {
    const Maze *maze = scene->maze;
    if (!maze_contains(maze, eye))
        return;
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Cell end = lookout_sight_end(scene->game, maze, eye, way);
        if (end.column != eye.column || end.row != eye.row)
            draw_line(list, point_of_cell(eye), point_of_cell(end), 14,
                      colour_faded(colour, 0.25F));
    }
}

static Point crab_nearest(const Scene *scene, Point to) {
    Point nearest = scene->players[0];
    for (int i = 1; i < scene->game->crab_count; i++)
        if (point_distance(scene->players[i], to) < point_distance(nearest, to))
            nearest = scene->players[i];
    return nearest;
}

static void draw_reasoning(DrawList *list, const Scene *scene, const Hunter *hunter,
                           Colour colour) {
    if (hunter->mind == MIND_WARDEN)
        draw_guarded_quarter(list, scene, colour);
    else if (hunter->mind == MIND_LOOKOUT)
        draw_sight_lines(list, scene, cell_at(hunter->actor.position), colour);
    else if (hunter->has_target && !hunter->has_lost_track && hunter->mind <= MIND_INTERCEPTOR)
        draw_line(list, crab_nearest(scene, point_of(hunter->target)), point_of(hunter->target), 1,
                  colour);
}

static void draw_label(DrawList *list, const Scene *scene, const Hunter *hunter, Colour colour) {
    HunterState state = hunter_state(hunter);
    const char *thought = hunter->seat != NOBODY   ? "steered"
                          : hunter->has_lost_track ? "lost track"
                                                   : MINDS[hunter->mind].name;
    Point at = actor_shown_at(&hunter->actor, scene->blend);
    float aside = (float)hunter->actor.look.sprite.size / 2 + 6;
    draw_tag(list, state == HUNTER_HUNTING ? thought : hunter_state_name(state),
             point_plus(at, 0, hunter->slot % 2 ? aside : -aside), 9, colour);
}

void mind_overlay_draw(DrawList *list, const Scene *scene) {
    for (int i = 0; i < MAX_HUNTERS; i++) {
        const Hunter *hunter = &scene->game->hunters[i];
        if (!hunter_plays(hunter))
            continue;
        Colour colour = hunter_species(hunter)->colour;
        list->order = ORDER_POOL;
        bool thinks = hunter->seat == NOBODY;
        if (thinks && hunter_state(hunter) == HUNTER_HUNTING)
            draw_reasoning(list, scene, hunter, colour);
        if (hunter_is(hunter, IS_ALOFT))
            draw_line(list, actor_shown_at(&hunter->actor, scene->blend), point_of(hunter->target),
                      2, colour);
        else if (thinks)
            draw_route(list, scene, hunter, colour);
        list->order = ORDER_ITEM;
        if (hunter->has_target)
            draw_ring(list, point_of(hunter->target), 6 + 2 * (float)i, 2, colour);
        draw_label(list, scene, hunter, colour);
    }
}
