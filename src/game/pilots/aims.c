#include "aims.h"

#include "game/goal.h"

#include <stdlib.h>

enum {
    FEAT_REACH = 40,
    FEAT_SECONDS = 120,      /* that it gives to a feat where there is no par */
    FINISH_SECONDS = 5,      /* of par, kept for ending the level */
    CHASE_TICKS_A_CELL = 16, /* after one that flees */
    ESCAPE_TICKS = 40,       /* of high tide, kept for getting back over a weir */
    SURGE_MARGIN = 8 * CELL_SIZE,
    PEARL_DETOUR = 4,
};

static bool feat_is_about(const Game *game, const Maze *maze, Deed deed, bool is_avoided) {
    const FeatKind *kind = maze->challenge.feat.kind;
    return kind && kind->deed == deed && kind->is_avoided == is_avoided && game->has_forces &&
           game->options.mode <= MODE_TOGETHER && feat_is_done(game, maze) == is_avoided;
}

bool feat_asks_for(const Game *game, const Maze *maze, Deed deed) {
    int seconds = maze->challenge.par_seconds ? maze->challenge.par_seconds : FEAT_SECONDS;
    return feat_is_about(game, maze, deed, false) &&
           (int)(game_board(game)->play_ticks / TICKS_PER_SECOND) < seconds - FINISH_SECONDS;
}

bool feat_forbids(const Game *game, const Maze *maze, Deed deed) {
    return feat_is_about(game, maze, deed, true);
}

static void aim_add(Aim *aim, int cell) {
    aim->cells[aim->cell_count++] = cell;
}

/* Going from one mouth to the other passes a friend who is down in a tunnel. */
static void aim_at_friends(Aim *aim, const Game *game, const Maze *maze) {
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++) {
        if (crab_state(crab) == CRAB_DOWN && crab->walker.in_tunnel) {
            aim_add(aim, maze_node_index(maze, crab->walker.from));
            aim_add(aim, maze_node_index(maze, crab->walker.to));
        } else if (crab_state(crab) == CRAB_DOWN) {
            aim_add(aim, walker_cell(&crab->walker, &crab->actor, maze));
        }
    }
}

/* The nests that are still full, and the sea if it has any to take there. */
static void aim_at_brood(Aim *aim, const Game *game, const Maze *maze, const Crab *crab) {
    const Brood *brood = &game->brood;
    unsigned gone = game_board(game)->saved;
    for (int place = 0; place < brood->line_length; place++)
        gone |= 1U << brood->line[place];
    for (int nest = 0; nest < maze->nest_count; nest++)
        if (!(gone >> nest & 1))
            aim_add(aim, maze_index(maze, maze->nests[nest]));
    if (brood->line_length && crab == &game->crabs[brood->leader])
        aim->kind = CELL_SEA;
}

/* While the tide is wrong for a goal, there are pearls to gather. */
static void aim_at_goal(Aim *aim, GoalId goal, const Game *game, const Maze *maze,
                        const Crab *crab) {
    bool has_pearls = game_board(game)->pearls_left > 0;
    if (goal == GOAL_OYSTERS && (game->moment & (AT_FLOOD | AT_HIGH) || !has_pearls))
        aim->item = ITEM_GREAT_PEARL;
    else if (goal == GOAL_STRAND && (game->moment & AT_EBB || !has_pearls))
        aim->kind = CELL_SANDBAR;
    else if (goal == GOAL_LEAD)
        aim_at_brood(aim, game, maze, crab);
    else if (goal == GOAL_OUTRUN)
        aim->kind = CELL_SEA;
}

static GoalId goal_for_feat(const Game *game, const Maze *maze, GoalId otherwise) {
    if (feat_asks_for(game, maze, DEED_OYSTERS) && game->moment & (AT_FLOOD | AT_HIGH))
        return GOAL_OYSTERS;
    if (feat_asks_for(game, maze, DEED_BEACHINGS) && game->moment & AT_EBB &&
        game->tide_ticks < 2 * game_rules(game)->wild.warning_ticks)
        return GOAL_STRAND;
    bool can_wait = otherwise == GOAL_LEAD || !(game->moment & (AT_HIGH | AT_EBB));
    return feat_asks_for(game, maze, DEED_PEARLS) && can_wait ? GOAL_GATHER : otherwise;
}

Aim aim_of(const Game *game, const Maze *maze, const Crab *crab, const Taste *taste) {
    Aim aim = {0};
    if (game->has_forces) {
        GoalId goal = goal_progress(game, maze).goal.kind;
        if (game->options.mode == MODE_TOGETHER && goal != GOAL_OUTRUN)
            aim_at_friends(&aim, game, maze);
        if (taste->heeds_feat && goal != GOAL_OUTRUN)
            goal = goal_for_feat(game, maze, goal);
        if (aim.cell_count == 0)
            aim_at_goal(&aim, goal, game, maze, crab);
    }
    if (!aim.item && !aim.kind && !aim.cell_count)
        aim.item = ITEM_PEARL;
    return aim;
}

static void lures_add(Lures *lures, const Maze *maze, const Crab *crab, int index, int reach) {
    Cell cell = maze_cell_of(maze, index), own = cell_at(crab->actor.position);
    if (reach <= 0 || abs(cell.column - own.column) + abs(cell.row - own.row) > reach)
        return;
    lures->list[lures->count].cell = index;
    lures->list[lures->count++].reach = reach;
    lures->reach = int_max(lures->reach, reach);
}

static void lures_add_item(Lures *lures, Item item, int reach) {
    lures->item_reaches[item] = reach;
    lures->reach = int_max(lures->reach, reach);
}

static int reach_for(const Game *game, const Maze *maze, const Taste *taste, Deed deed, int usual) {
    return taste->heeds_feat && feat_asks_for(game, maze, deed) ? FEAT_REACH : usual;
}

static void add_hunters(Lures *lures, const Game *game, const Maze *maze, const Crab *crab,
                        const Taste *taste) {
    bool dares = reach_for(game, maze, taste, DEED_DODGES, 0) && crab_can_dig(game, maze, crab);
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++) {
        int ticks_left = (int)(hunter->state_ticks - hunter->actor.fsm.ticks), reach = 0;
        if (!hunter_can_be_bumped(hunter))
            reach = dares && hunter_is_dangerous(hunter) ? FEAT_REACH / 4 : 0;
        else if (hunter_state(hunter) == HUNTER_STRANDED)
            reach = int_min(reach_for(game, maze, taste, DEED_BEACHINGS, taste->stranded),
                            ticks_left / TICKS_A_CELL);
        else
            reach = int_min(taste->dazed, ticks_left / CHASE_TICKS_A_CELL);
        if (reach > 0)
            lures_add(lures, maze, crab, walker_cell(&hunter->walker, &hunter->actor, maze), reach);
    }
}

/* It sets off for an oyster at the warning of high tide. */
static void add_oysters(Lures *lures, const Game *game, const Maze *maze, int reach) {
    if (game_board(game)->deeds[DEED_OYSTERS] == maze->oyster_count || reach == 0)
        return;
    if (game_oysters_are_open(game)) {
        lures_add_item(lures, ITEM_GREAT_PEARL,
                       int_min(reach, (game->tide_ticks - ESCAPE_TICKS) / TICKS_A_CELL));
    } else if (game->moment & AT_FLOOD && game_tide_is_turning(game)) {
        lures_add_item(lures, ITEM_GREAT_PEARL, reach);
        lures->moment ^= AT_FLOOD | AT_HIGH;
    }
}

static bool is_pressed_by_surge(const Game *game, const Maze *maze, const Crab *crab) {
    return game_surge(game) - maze->to_sea[walker_cell(&crab->walker, &crab->actor, maze)] <
           SURGE_MARGIN;
}

Lures lures_of(const Game *game, const Maze *maze, const Crab *crab, const Taste *taste) {
    Lures lures = {.moment = game->moment};
    if (game->surge != UNREACHABLE) {
        if (!taste->heeds_feat || is_pressed_by_surge(game, maze, crab))
            return lures;
        if (feat_asks_for(game, maze, DEED_PEARLS))
            lures_add_item(&lures, ITEM_PEARL, PEARL_DETOUR);
    }
    add_hunters(&lures, game, maze, crab, taste);
    if (game->options.mode == MODE_RACE)
        return lures;
    add_oysters(&lures, game, maze, taste->oyster);
    if (game->treasure.state == ACTOR_ACTIVE)
        lures_add(&lures, maze, crab, maze_index(maze, cell_at(game->treasure.position)),
                  int_min(reach_for(game, maze, taste, DEED_TREASURES, taste->treasure),
                          game->treasure_ticks / TICKS_A_CELL));
    if (game->players[crab->player].conches == 0)
        lures_add_item(&lures, ITEM_CONCH,
                       int_max(reach_for(game, maze, taste, DEED_BUMPS, 0),
                               reach_for(game, maze, taste, DEED_BEST_CHAIN, 0)) /
                           2);
    return lures;
}

bool lure_is_at(const Lures *lures, const Game *game, const Maze *maze, Spot spot) {
    for (int i = 0; i < lures->count; i++)
        if (lures->list[i].cell == spot.cell && spot.distance <= lures->list[i].reach)
            return true;
    return spot.distance <= lures->item_reaches[game_item(game, maze, spot.cell)];
}
