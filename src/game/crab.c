#include "game/sprites.h"
#include "tick.h"

enum { TAP_TICKS = TICKS_PER_SECOND / 4, LATE_TURN = FIXED(4) };

static const DrawComponent STANDING = SPRITE_LOOK(ORDER_CRAB, SPRITE_CRAB, CREATURE_SIZE, 0);
static const DrawComponent SCUTTLING =
    ANIMATION_LOOK(ORDER_CRAB, SPRITE_CRAB, CREATURE_SIZE, 6, 3, false);
static const DrawComponent BLOWING =
    ANIMATION_LOOK(ORDER_CRAB, SPRITE_CRAB_BLOW, CREATURE_SIZE, 2, 8, false);

static void dress(Crab *crab) {
    bool standing = walker_is_standing(&crab->walker);
    crab->actor.look = crab->blow_ticks ? BLOWING : standing ? STANDING : SCUTTLING;
}

void crab_reset(Tick *tick) {
    Crab *crab = &tick->game->crab;
    *crab = (Crab){
        .actor = {.state = ACTOR_ACTIVE,
                  .body.mass = FIXED_ONE,
                  .collider = collider_circle(MEETING_DISTANCE / 2),
                  .look = STANDING},
        .wish = DIR_NONE,
        .spent = DIR_NONE,
    };
    walker_place(&crab->walker, &crab->actor, tick->maze, tick->maze->crab_start);
}

void crab_listen(Crab *crab, Direction steer) {
    if (steer != crab->spent)
        crab->spent = DIR_NONE;
    if (steer != crab->spent) {
        crab->wish = (uint8_t)steer;
        crab->wish_ticks = TAP_TICKS;
    } else if (crab->wish_ticks) {
        crab->wish_ticks--;
    } else {
        crab->wish = DIR_NONE;
    }
}

static Direction choose_way(void *context, NodeId node) {
    const Tick *tick = context;
    const Crab *crab = &tick->game->crab;
    Ways open = tick->maze->nodes[node].crab_ways;
    Direction wish = (Direction)crab->wish;
    Direction ahead = (Direction)crab->walker.facing;
    return open & way_of(wish) ? wish : open & way_of(ahead) ? ahead : DIR_NONE;
}

/* Grants what needs no node ahead: setting off, a late turn, or turning round. */
static void steer(Crab *crab, const Maze *maze) {
    Walker *walker = &crab->walker;
    Direction wish = (Direction)crab->wish;
    if (wish == DIR_NONE || wish == walker->facing)
        return;
    if (!walker_is_standing(walker) && wish == direction_opposite((Direction)walker->facing))
        walker_reverse(walker, maze);
    else if (walker->along <= LATE_TURN && maze->nodes[walker->from].crab_ways & way_of(wish))
        walker_depart(walker, maze, wish);
}

void crab_blow(Tick *tick) {
    Crab *crab = &tick->game->crab;
    if (tick->player->conches == 0) {
        tick->events |= GAME_NO_CONCH;
        return;
    }
    tick->player->conches--;
    tick->game->bumps = 0;
    crab->blow_ticks = BLOW_TICKS;
    crab->blown_at = crab->actor.position;
    dress(crab);
    hunters_hear_conch(tick);
    tick->events |= GAME_CONCH_BLOWN;
}

void crab_update(Tick *tick) {
    Game *game = tick->game;
    Crab *crab = &game->crab;
    if (crab->blow_ticks && --crab->blow_ticks == 0)
        dress(crab);
    crab_listen(crab, tick->input.steer);
    steer(crab, tick->maze);
    Direction facing = (Direction)crab->walker.facing;
    if (!walker_advance(&crab->walker, &crab->actor, tick->maze, game->crab_speeds[facing],
                        choose_way, tick))
        return;
    dress(crab);
    /* Between two mouths that face the same way, the key that led in must not turn it back. */
    if (crab->wish == facing && crab->walker.facing == direction_opposite(facing)) {
        crab->spent = crab->wish;
        crab->wish = DIR_NONE;
    }
}
