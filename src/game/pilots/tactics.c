#include "tactics.h"

#include "game/goal.h"

enum {
    FEAT_WORTH = 30,
    GOAL_WORTH = 40,
    DARE_RANGE = FIXED(18),
    HERD_RANGE = FIXED(88), /* within which it can bump two that it dazes */
    SURE_RANGE = FIXED(48),
    LATE_PERCENT = 20, /* of the pearls, after which a conch is not worth keeping */
};

Taste bot_taste(unsigned quirks) {
    bool uses_tide = !(quirks & BOT_IGNORES_TIDE);
    return (Taste){.dazed = 16,
                   .stranded = uses_tide ? 30 : 0,
                   .oyster = uses_tide ? 24 : 0,
                   .treasure = 10,
                   .heeds_feat = true};
}

static void heed_feat(Values *values, const Game *game, const Maze *maze) {
    Deed deed = maze->challenge.feat.kind->deed;
    if (feat_forbids(game, maze, DEED_HATCHLINGS_SCARED))
        values->dreads = GAME_HATCHLING_SCARED;
    if (!feat_asks_for(game, maze, deed) || deed == DEED_POINTS)
        return;
    if (deed == DEED_BEST_STREAK) {
        values->streak_fall = -FEAT_WORTH;
        return;
    }
    values->deeds[deed] += deed == DEED_PEARLS ? 1 : FEAT_WORTH;
    values->dares = deed == DEED_DODGES;
    if (deed != DEED_TREASURES)
        values->clear = -2 * FEAT_WORTH; /* not yet */
}

Values bot_values(const Game *game, const Maze *maze, const Crab *crab, unsigned quirks) {
    enum { BUMP = 10, OYSTER = 16, BEACHING = 10, TREASURE = 6 };
    Taste taste = bot_taste(quirks);
    bool is_gathering = aim_of(game, maze, crab, &taste).item == ITEM_PEARL;
    Values values = {.pearl = is_gathering, .clear = 20};
    if (game->options.mode == MODE_RACE)
        return values;
    values.bump = BUMP;
    values.rescue = GOAL_WORTH;
    values.streak_fall = -is_gathering;
    values.deeds[DEED_TREASURES] = TREASURE;
    values.deeds[DEED_OYSTERS] = taste.oyster ? OYSTER : 0;
    values.deeds[DEED_BEACHINGS] = taste.stranded ? BEACHING : -BUMP;
    values.deeds[DEED_GIANTS_STRANDED] = values.deeds[DEED_HATCHLINGS_SAVED] = GOAL_WORTH;
    values.deeds[DEED_HATCHLINGS_SCARED] = -GOAL_WORTH;
    if (maze->challenge.feat.kind)
        heed_feat(&values, game, maze);
    return values;
}

int values_total(const Values *values, const Game *game, const Crab *crab) {
    const Player *player = &game->players[crab->player];
    const Board *board = game_board(game);
    int total = values->pearl * player->pearls + values->bump * player->bumps +
                values->rescue * player->rescues + 3 * player->conches + GOAL_WORTH * board->goal;
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        total += values->deeds[deed] * board->deeds[deed];
    return total;
}

bool hunter_is_near(const Hunter *hunter, const Crab *crab, Fixed range) {
    Vec2 offset = vec2_sub(hunter->actor.position, crab->actor.position);
    return hunter_plays(hunter) && (vec2_length_squared(offset) <= fixed_squared(range) ||
                                    (hunter->walker.in_tunnel && crab->walker.in_tunnel));
}

Input daring_input(const Game *game, const Maze *maze, const Crab *crab, Direction way) {
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++) {
        if (!hunter_is_dangerous(hunter) || !hunter_is_near(hunter, crab, DARE_RANGE))
            continue;
        if (crab_state(crab) == CRAB_DUG || crab_can_dig(game, maze, crab))
            return (Input){DIR_NONE, false, crab_state(crab) != CRAB_DUG};
    }
    return steering(way);
}

static int count_hearers(const Game *game, const Maze *maze, const Crab *crab, Fixed range) {
    int count = 0;
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        count += hunter_is_dangerous(hunter) && hunter_is_near(hunter, crab, range) &&
                 hunter_would_hear(game, maze, crab, hunter);
    return count;
}

static bool rival_would_reel(const Game *game, const Maze *maze, const Crab *crab) {
    for (const Crab *rival = game->crabs; rival < game->crabs + game->crab_count; rival++)
        if (rival->team != crab->team && crab_state(rival) == CRAB_UP &&
            call_distance(maze, crab, &rival->walker, rival->actor.position) <= HERD_RANGE)
            return true;
    return false;
}

bool blow_would_pay(const Game *game, const Maze *maze, const Crab *crab) {
    if (feat_forbids(game, maze, DEED_BLOWS))
        return false;
    int herd = count_hearers(game, maze, crab, HERD_RANGE);
    if (feat_asks_for(game, maze, DEED_BEST_CHAIN))
        return herd >= maze->challenge.feat.amount;
    bool is_spare = game->players[crab->player].conches == MAX_CONCHES ||
                    game_board(game)->pearls_left * 100 < maze->pearl_count * LATE_PERCENT ||
                    feat_asks_for(game, maze, DEED_BUMPS);
    return herd >= 2 || (is_spare && count_hearers(game, maze, crab, SURE_RANGE)) ||
           rival_would_reel(game, maze, crab);
}
