/* Replays end with this hash, so the list for a game that could once be recorded never changes. No
 * capacity is part of it. */
#include "core/hash.h"
#include "game/game.h"

enum { ALWAYS_HASHED_HUNTERS = 4 };

static uint64_t hash_ints(uint64_t hash, const int32_t *values, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_number(hash, (uint32_t)values[i]);
    return hash;
}

static uint64_t hash_player(uint64_t hash, const Player *player, const Board *board) {
    const int32_t figures[] = {board->level, player->score, player->lives, player->conches};
    hash = hash_ints(hash, figures, COUNT_OF(figures));
    for (int word = 0; word < board->word_count; word++)
        if (board->taken[word])
            hash = hash_number(hash_number(hash, (uint64_t)word), board->taken[word]);
    return hash;
}

static uint64_t hash_actor(uint64_t hash, const Actor *actor, int direction) {
    const int32_t figures[] = {actor->position.x, actor->position.y, direction, actor->state,
                               actor->fsm.state};
    return hash_ints(hash, figures, COUNT_OF(figures));
}

uint64_t game_hash(const Game *game) {
    uint64_t hash = hash_number(HASH_START, game->tick);
    for (int i = 0; i < game_player_count(game); i++)
        hash = hash_player(hash, &game->players[i], game_board_of(game, i));
    for (int i = 0; i < game->crab_count; i++)
        hash = hash_actor(hash, &game->crabs[i].actor, game->crabs[i].walker.facing);
    for (int i = 0; i < int_max(game->hunter_count, ALWAYS_HASHED_HUNTERS); i++)
        hash = hash_actor(hash, &game->hunters[i].actor, game->hunters[i].walker.facing);
    hash = hash_actor(hash, &game->treasure, DIR_NONE);
    return hash_number(hash, game->random.state);
}
