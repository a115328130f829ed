/* The hunters, each through its draw component, with marks that tell its state by shape. */
#include "parts.h"

enum { WARNING_TICKS = 2 * TICKS_PER_SECOND, BLINK_TICKS = 12 /* 2.5 blinks a second */ };

#define SHADOW_TINT UINT32_C(0x59ffffff)

static int ticks_left(const Hunter *hunter) {
    return (int)(hunter->state_ticks - hunter->actor.fsm.ticks);
}

static float progress(const Hunter *hunter) {
    return (float)hunter->actor.fsm.ticks / (float)int_max((int)hunter->state_ticks, 1);
}

static bool is_recovering(const Hunter *hunter) {
    return hunter_is(hunter, IS_BUMPED) && ticks_left(hunter) < WARNING_TICKS;
}

/* A ring spreads from the middle of the cell that it has just left. */
static void draw_wake(DrawList *list, const Scene *scene, const Hunter *hunter) {
    const Actor *actor = &hunter->actor;
    Direction back = direction_opposite((Direction)hunter->walker.facing);
    if (!(actor->body.velocity.x | actor->body.velocity.y) || back >= DIR_COUNT ||
        hunter_is(hunter, FLOATS | IS_ALOFT) || scene->options->high_contrast)
        return;
    Cell cell = cell_at(vec2_add(actor->position, direction_vector(back, FIXED(18))));
    if (!maze_is_open(scene->maze, cell) ||
        cell_kind_is_shut(maze_kind_at(scene->maze, cell), MOVER_SWIMMER, scene->game->moment))
        return;
    Point at = point_of_cell(cell);
    float share = floorf((point_distance(at, point_of(actor->position)) - 10) / 4) / 4;
    share = share < 0 ? 0 : share > 0.75F ? 0.75F : share;
    draw_sprite(
        list, SPRITE_RIPPLE, 0, at, 10 + 12 * share, 0,
        colour_faded(scene->maze->is_dark ? COLOUR_PLANKTON : COLOUR_WHITE, 0.6F * (1 - share)));
}

static void draw_speed_lines(DrawList *list, const Hunter *hunter, Point at) {
    Direction back = direction_opposite((Direction)(hunter->walker.facing % DIR_COUNT));
    Direction across = direction_is_sideways(back) ? DIR_DOWN : DIR_RIGHT;
    for (int line = -1; line <= 1; line++) {
        Point start = point_moved(point_moved(at, back, 14), across, 5 * (float)line);
        draw_line(list, start, point_moved(start, back, line ? 11 : 18), 1.6F, COLOUR_TEXT);
    }
}

/* Its shadow lies where it will land, in a ring that closes as it comes. */
static void draw_landing(DrawList *list, const Hunter *hunter) {
    Point mark = point_of(hunter->target);
    float near = floorf(progress(hunter) * 6) / 6;
    if (hunter_state(hunter) == HUNTER_DIVING)
        draw_sprite(list, SPRITE_GULL_SHADOW, 0, mark, 24 + 12 * near, hunter->actor.rotation,
                    SHADOW_TINT);
    else
        draw_disc(list, mark, 7 + 4 * near, 0x59000000);
    float radius = 24 - 11 * near;
    draw_ring(list, mark, radius + 0.8F, 3.6F, COLOUR_INK);
    draw_ring(list, mark, radius, 2, COLOUR_ALERT);
    for (int tick = 0; tick < 4; tick++)
        draw_line(list, point_round(mark, radius - 5, tick, 4),
                  point_round(mark, radius + 3, tick, 4), 2, COLOUR_ALERT);
}

static void draw_under(DrawList *list, const Scene *scene, const Hunter *hunter, Point at) {
    if (hunter_is(hunter, HAS_MARK))
        draw_landing(list, hunter);
    else if (hunter_is(hunter, IS_ALOFT))
        draw_sprite(list, SPRITE_GULL_SHADOW, 0, point_plus(at, 7, 18), 32, hunter->actor.rotation,
                    SHADOW_TINT);
    else if (hunter_state(hunter) == HUNTER_LUNGING)
        draw_speed_lines(list, hunter, at);
    else
        draw_wake(list, scene, hunter);
    if (hunter->seat != NOBODY) {
        draw_ring(list, at, 18, 2, crab_colour(hunter->seat));
        draw_seat_badge(list, hunter->seat, point_plus(at, -14, -16));
    }
}

static void draw_eyes(DrawList *list, const Hunter *hunter, Point at, float gloom) {
    Direction ahead =
        (Direction)((DIR_RIGHT + DIR_COUNT - hunter->actor.rotation / ANGLE_QUARTER % 4) %
                    DIR_COUNT);
    Direction across = direction_is_sideways(ahead) ? DIR_DOWN : DIR_RIGHT;
    float size = (float)hunter->actor.look.sprite.size / CREATURE_SIZE;
    for (int side = -1; side <= 1; side += 2) {
        Point eye =
            point_moved(point_moved(at, ahead, 7 * size), across, 3.6F * size * (float)side);
        draw_disc(list, eye, 5 * size, colour_faded(0x58ff5a30, gloom));
        draw_disc(list, eye, 2.6F * size, colour_faded(0xffffd23c, gloom));
        draw_line(list, point_moved(eye, ahead, -size), point_moved(eye, ahead, size), size,
                  colour_faded(0xff200800, gloom));
    }
}

static bool is_in_earshot(const Scene *scene, const Hunter *hunter) {
    const Game *game = scene->game;
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (game->players[crab->player].conches &&
            hunter_would_hear(game, scene->maze, crab, hunter))
            return true;
    return false;
}

static void draw_over(DrawList *list, const Scene *scene, const Hunter *hunter, Point at) {
    uint32_t age = scene->game->play_ticks;
    HunterState state = hunter_state(hunter);
    float radius = (float)hunter->actor.look.sprite.size / 2;
    float gloom = 1 - scene_light_at(scene, at);
    if (gloom > 0 && hunter_is(hunter, CATCHES | IS_ALOFT))
        draw_eyes(list, hunter, at, gloom);
    if (is_recovering(hunter))
        draw_countdown(list, at, radius + 2, ticks_left(hunter), WARNING_TICKS, COLOUR_ALERT);
    else if (hunter_can_be_bumped(hunter))
        draw_sprite(list, SPRITE_STARS, (int)(age / 8 % 4), at, CREATURE_SIZE + 4, 0, COLOUR_WHITE);
    else if (state == HUNTER_SWEPT)
        draw_sprite(list, SPRITE_BUBBLE, (int)(age / 10 % 2), at, CREATURE_SIZE, 0, COLOUR_WHITE);
    else if (state == HUNTER_RESTING)
        draw_sprite(list, SPRITE_SNOOZE, (int)(age / 30 % 2), point_plus(at, 3, -4), CREATURE_SIZE,
                    0, COLOUR_WHITE);
    else if (is_in_earshot(scene, hunter))
        draw_sprite(list, SPRITE_CONCH, 0, point_plus(at, radius - 3, 3 - radius), 13, 0,
                    COLOUR_WHITE);
    if (hunter->has_lost_track && hunter->seat == NOBODY &&
        (state == HUNTER_HUNTING || state == HUNTER_SOARING))
        draw_tag(list, "?", point_plus(at, 0, -radius - 3), 11, COLOUR_TEXT);
}

static void draw_hunter(DrawList *list, const Scene *scene, const Hunter *hunter, Point at) {
    Actor actor = hunter->actor;
    if (hunter_state(hunter) == HUNTER_DAZED && is_recovering(hunter) &&
        !scene->options->reduced_flashing && ticks_left(hunter) / BLINK_TICKS % 2)
        actor.look.sprite.id = hunter_sprite(actor.kind, POSE_SWIMMING);
    const Walker *walker = hunter_is(hunter, IS_ALOFT) ? NULL : &hunter->walker;
    bool is_marked = !walker || walker_tunnel_depth(walker) <= FIXED(8);
    list->order = ORDER_POOL;
    if (is_marked)
        draw_under(list, scene, hunter, at);
    if (hunter_state(hunter) == HUNTER_LEAPING)
        at.y -= 64 * progress(hunter) * (1 - progress(hunter));
    Colour tint = hunter_is(hunter, IS_BUMPED) ? COLOUR_WHITE : scene_tint_at(scene, at);
    creature_draw(list, &actor, walker, at, scene->game->play_ticks, tint);
    list->order = actor.look.order;
    if (is_marked)
        draw_over(list, scene, hunter, at);
}

/* Those that can be bumped are kept from merging. A dangerous one is shown exactly where it is. */
void hunters_draw(DrawList *list, const Scene *scene) {
    const Game *game = scene->game;
    const Hunter *end = game->hunters + game->hunter_count;
    Point helpless[MAX_HUNTERS];
    int count = 0;
    for (const Hunter *hunter = game->hunters; hunter < end; hunter++)
        if (hunter_plays(hunter) && hunter_is(hunter, IS_BUMPED))
            helpless[count++] = actor_shown_at(&hunter->actor, scene->blend);
    spread_out(helpless, count, 9);
    count = 0;
    for (const Hunter *hunter = game->hunters; hunter < end; hunter++)
        if (hunter_plays(hunter))
            draw_hunter(list, scene, hunter,
                        hunter_is(hunter, IS_BUMPED)
                            ? helpless[count++]
                            : actor_shown_at(&hunter->actor, scene->blend));
}
