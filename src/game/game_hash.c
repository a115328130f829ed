#include "core/hash.h"
#include "game/game.h"

static uint64_t hash_ints(uint64_t hash, const int32_t *values, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_number(hash, (uint32_t)values[i]);
    return hash;
}

static uint64_t hash_player(uint64_t hash, const Player *player) {
    const int32_t figures[] = {player->level, player->score, player->lives, player->conches};
    hash = hash_ints(hash, figures, COUNT_OF(figures));
    for (int word = 0; word < COUNT_OF(player->taken); word++)
        if (player->taken[word])
            hash = hash_number(hash_number(hash, (uint64_t)word), player->taken[word]);
    return hash;
}

static uint64_t hash_actor(uint64_t hash, const Actor *actor, int direction) {
    const int32_t figures[] = {actor->position.x, actor->position.y, direction, actor->state,
                               actor->fsm.state};
    return hash_ints(hash, figures, COUNT_OF(figures));
}

uint64_t game_hash(const Game *game) {
    uint64_t hash = hash_number(HASH_START, game->tick);
    for (int i = 0; i < game->options.players; i++)
        hash = hash_player(hash, &game->players[i]);
    hash = hash_actor(hash, &game->crab.actor, game->crab.walker.facing);
    for (int i = 0; i < HUNTER_COUNT; i++)
        hash = hash_actor(hash, &game->hunters[i].actor, game->hunters[i].walker.facing);
    hash = hash_actor(hash, &game->treasure, DIR_NONE);
    return hash_number(hash, game->random.state);
}
