/* The crab, the hunters and the treasure, each through its draw component. */
#include "parts.h"

enum { WARNING_TICKS = 2 * TICKS_PER_SECOND, BLINK_TICKS = 12 /* 2.5 blinks a second */ };

/* In a tunnel it dwindles into the cave, in a few steps so that few pictures are needed. */
static void draw_swimmer(DrawList *list, const Scene *scene, Actor actor, const Walker *walker,
                         uint32_t age) {
    int steps = int_max(walker_tunnel_depth(walker) / FIXED(2) - 1, 0);
    actor.look.sprite.size = (uint8_t)(actor.look.sprite.size * int_max(6 - steps, 0) / 6);
    actor_draw(&actor, list, scene->blend, age);
}

/* A ring of beads that thins out, so that the end of a daze can be seen with no blinking. */
static void draw_countdown(DrawList *list, Point centre, uint32_t ticks_left) {
    enum { BEADS = 8 };
    for (uint32_t bead = 0; bead * WARNING_TICKS < ticks_left * BEADS; bead++) {
        Point out =
            point_of(vec2_from_angle((Angle)(3 * ANGLE_QUARTER + bead * (ANGLE_TURN / BEADS)),
                                     FIXED(CREATURE_SIZE / 2 + 2)));
        draw_disc(list, (Point){centre.x + out.x, centre.y + out.y}, 1.8F, COLOUR_ALERT);
    }
}

static void draw_hunter(DrawList *list, const Scene *scene, const Hunter *hunter) {
    Actor actor = hunter->actor;
    uint32_t age = scene->game->play_ticks;
    uint32_t ticks_left = hunter->state_ticks - actor.fsm.ticks;
    bool is_recovering = hunter_state(hunter) == HUNTER_DAZED && ticks_left < WARNING_TICKS;
    if (is_recovering && !scene->options->reduced_flashing && ticks_left / BLINK_TICKS % 2)
        actor.look.sprite.id = hunter_sprite(actor.kind, POSE_SWIMMING);
    draw_swimmer(list, scene, actor, &hunter->walker, age);
    if (walker_tunnel_depth(&hunter->walker) > FIXED(8))
        return;

    Point at = actor_shown_at(&actor, scene->blend);
    if (is_recovering)
        draw_countdown(list, at, ticks_left);
    else if (hunter_state(hunter) == HUNTER_DAZED)
        draw_sprite(list, SPRITE_STARS, (int)(age / 8 % 4), at, CREATURE_SIZE + 4, 0, COLOUR_WHITE);
    else if (hunter_state(hunter) == HUNTER_SWEPT)
        draw_sprite(list, SPRITE_BUBBLE, (int)(age / 10 % 2), at, CREATURE_SIZE, 0, COLOUR_WHITE);
    else if (hunter_state(hunter) == HUNTER_RESTING)
        draw_sprite(list, SPRITE_SNOOZE, (int)(age / 30 % 2), (Point){at.x + 3, at.y - 4},
                    CREATURE_SIZE, 0, COLOUR_WHITE);
}

void creatures_draw(DrawList *list, const Scene *scene) {
    const Game *game = scene->game;
    Phase phase = game_phase(game);
    if (phase == PHASE_PLAY)
        actor_draw(&game->treasure, list, scene->blend, 0);
    list->order = ORDER_HUNTER;
    for (int i = 0; i < MAX_HUNTERS; i++)
        if (hunter_plays(&game->hunters[i]) && phase != PHASE_CLEARED)
            draw_hunter(list, scene, &game->hunters[i]);
    draw_swimmer(list, scene, game->crabs[0].actor, &game->crabs[0].walker, game->phase.ticks);
}
