/* Pearls, conches and treasure. */
#include "game/sprites.h"
#include "tick.h"

#include <string.h>

enum {
    PEARL_POINTS = 5,
    CONCH_POINTS = 25,
    TREASURE_POINTS = 250,
    TREASURES_A_LEVEL = 2,
    TREASURE_TICKS = 12 * TICKS_PER_SECOND,
};

static const Collider CLAWS = {.half_size = {FIXED(4), FIXED(4)}};
static const Collider PEARL = {.half_size = {FIXED(2), FIXED(2)}};
static const Collider LARGE_ITEM = {.half_size = {FIXED(4), FIXED(4)}};

void items_refill(Player *player, const CourseMaze *level) {
    memset(player->taken, 0, sizeof player->taken);
    memcpy(player->quarter_pearls, level->quarter_pearls, sizeof player->quarter_pearls);
    player->pearls_left = level->maze.pearl_count;
    player->treasures_shown = 0;
}

static bool can_reach(const Game *game, const Collider *item, Vec2 position) {
    return collider_touches(&CLAWS, item, vec2_sub(position, game->crab.actor.position));
}

static void show_treasure_if_due(Tick *tick) {
    Player *player = tick->player;
    int all = tick->maze->pearl_count;
    int gathered = all - player->pearls_left;
    if (player->pearls_left == 0 ||
        gathered * (TREASURES_A_LEVEL + 1) < all * (player->treasures_shown + 1))
        return;
    player->treasures_shown++;
    uint8_t kind = (uint8_t)(int_min(player->level, TREASURE_KINDS) - 1);
    tick->game->treasure = (Actor){
        .position = tick->maze->treasure_spot,
        .state = ACTOR_SPAWNING,
        .kind = kind,
        .collider = LARGE_ITEM,
        .look = SPRITE_LOOK(ORDER_ITEM, SPRITE_TREASURE, TREASURE_SIZE, kind),
    };
    tick->game->treasure_ticks = TREASURE_TICKS;
    tick->events |= GAME_TREASURE_SHOWN;
}

static void take_pearl(Tick *tick, Cell cell) {
    Game *game = tick->game;
    tick->player->pearls_left--;
    tick->player->quarter_pearls[quarter_of(tick->maze, cell)]--;
    score_add(tick, PEARL_POINTS * game_multiplier(game));
    game->streak++;
    game->streak_ticks = STREAK_TICKS + 1;
    tick->events |= GAME_PEARL;
    show_treasure_if_due(tick);
}

static void take_item_underfoot(Tick *tick) {
    Game *game = tick->game;
    Cell cell = cell_at(game->crab.actor.position);
    if (!maze_contains(tick->maze, cell))
        return;
    int index = maze_index(tick->maze, cell);
    if (player_has_taken(tick->player, index))
        return;
    Item item = (Item)tick->maze->cells[index].item;
    if (item == ITEM_PEARL && can_reach(game, &PEARL, cell_centre(cell))) {
        take_pearl(tick, cell);
    } else if (item == ITEM_CONCH && tick->player->conches < MAX_CONCHES &&
               can_reach(game, &LARGE_ITEM, cell_centre(cell))) {
        tick->player->conches++;
        score_add(tick, CONCH_POINTS);
        tick->events |= GAME_CONCH_TAKEN;
    } else {
        return;
    }
    tick->player->taken[index / 64] |= UINT64_C(1) << index % 64;
}

static void update_treasure(Tick *tick, bool within_reach) {
    Game *game = tick->game;
    Actor *treasure = &game->treasure;
    if (treasure->state == ACTOR_ACTIVE) {
        if (within_reach && can_reach(game, &treasure->collider, treasure->position)) {
            score_add_shown(tick, TREASURE_POINTS * (treasure->kind + 1), treasure->position);
            tick->events |= GAME_TREASURE_TAKEN;
            treasure->state = ACTOR_DESTROYED;
        } else if (--game->treasure_ticks == 0) {
            treasure->state = ACTOR_DESTROYED;
        }
    }
    actor_pool_commit(treasure, 1);
}

void items_update(Tick *tick) {
    Game *game = tick->game;
    bool within_reach = !is_under_rock(&game->crab.walker);
    if (within_reach)
        take_item_underfoot(tick);
    if (game->streak_ticks && --game->streak_ticks == 0)
        game->streak = 0;
    if (game->treasure.state != ACTOR_FREE)
        update_treasure(tick, within_reach);
}
