/* Pearls, conches, great pearls and treasure. */
#include "tick.h"

#include <string.h>

void board_refill(Board *board, const CourseMaze *level) {
    int number = board->level;
    int word_count = (maze_cell_count(&level->maze) + 63) / 64;
    memset(board, 0, offsetof(Board, taken) + (size_t)word_count * sizeof *board->taken);
    board->level = number;
    board->word_count = word_count;
    memcpy(board->quarter_pearls, level->quarter_pearls, sizeof board->quarter_pearls);
    board->pearls_left = level->maze.pearl_count;
}

static Collider square(Fixed half_side) {
    return (Collider){.half_size = {half_side, half_side}};
}

static inline bool can_reach(const Tick *tick, Collider item, Vec2 position) {
    Collider claws = square(tick->rules->reach.claws);
    return collider_touches(&claws, &item, vec2_sub(position, tick->crab->actor.position));
}

static void show_treasure_if_due(Tick *tick) {
    Board *board = tick->board;
    const Scoring *scoring = &tick->rules->scoring;
    int all = tick->maze->pearl_count;
    int gathered = all - board->pearls_left;
    if (board->pearls_left == 0 ||
        gathered * (scoring->treasures + 1) < all * (board->treasures_shown + 1))
        return;
    board->treasures_shown++;
    uint8_t kind = (uint8_t)treasure_kind(tick->maze, board->level);
    tick->game->treasure = (Actor){
        .position = tick->maze->treasure_spot,
        .state = ACTOR_SPAWNING,
        .kind = kind,
        .collider = square(tick->rules->reach.large_item),
        .look = SPRITE_LOOK(ORDER_ITEM, SPRITE_TREASURE, TREASURE_SIZE, kind),
    };
    tick->game->treasure_ticks = scoring->treasure_ticks;
    tick_report(tick, GAME_TREASURE_SHOWN, NULL, NULL)->position = tick->maze->treasure_spot;
}

static void report_at(Tick *tick, GameEvents kind, Vec2 position, int points) {
    GameEvent *event = tick_report(tick, kind, tick->crab, NULL);
    event->position = position;
    event->points = points;
}

SELDOM static void take_pearl(Tick *tick, Cell cell) {
    Board *board = tick->board;
    board->pearls_left--;
    board->quarter_pearls[quarter_of(tick->maze, cell)]--;
    board->deeds[DEED_PEARLS]++;
    tick_player(tick)->pearls++;
    report_at(tick, GAME_PEARL, cell_centre(cell), score_pearl(tick));
    show_treasure_if_due(tick);
}

SELDOM static bool take_large_item(Tick *tick, Item item, Vec2 position) {
    const RuleSet *rules = tick->rules;
    if (!can_reach(tick, square(rules->reach.large_item), position))
        return false;
    if (item == ITEM_CONCH && tick_player(tick)->conches < rules->conch.carried) {
        tick_player(tick)->conches++;
        report_at(tick, GAME_CONCH_TAKEN, position, score_add(tick, rules->scoring.conch));
        return true;
    }
    if (item == ITEM_GREAT_PEARL && game_oysters_are_open(tick->game)) {
        tick->board->deeds[DEED_OYSTERS]++;
        report_at(tick, GAME_GREAT_PEARL, position, score_prize(tick, rules->scoring.great_pearl));
        return true;
    }
    return false;
}

static void take_item_underfoot(Tick *tick) {
    Cell cell = cell_at(tick->crab->actor.position);
    if (!maze_contains(tick->maze, cell))
        return;
    int index = maze_index(tick->maze, cell);
    if (board_is_taken(tick->board, index))
        return;
    Item item = (Item)tick->maze->cells[index].item;
    if (item == ITEM_PEARL && can_reach(tick, square(tick->rules->reach.pearl), cell_centre(cell)))
        take_pearl(tick, cell);
    else if (item <= ITEM_PEARL || !take_large_item(tick, item, cell_centre(cell)))
        return;
    tick->board->taken[index / 64] |= UINT64_C(1) << index % 64;
}

void items_take(Tick *tick) {
    if (is_under_rock(tick, &tick->crab->walker))
        return;
    take_item_underfoot(tick);
    Actor *treasure = &tick->game->treasure;
    if (treasure->state == ACTOR_ACTIVE &&
        can_reach(tick, treasure->collider, treasure->position)) {
        tick->board->deeds[DEED_TREASURES]++;
        report_at(tick, GAME_TREASURE_TAKEN, treasure->position,
                  score_add(tick, tick->rules->scoring.treasure * (treasure->kind + 1)));
        treasure->state = ACTOR_DESTROYED;
    }
}

void treasure_update(Tick *tick) {
    Game *game = tick->game;
    if (game->treasure.state == ACTOR_ACTIVE && --game->treasure_ticks == 0)
        game->treasure.state = ACTOR_DESTROYED;
    actor_pool_commit(&game->treasure, 1);
}
