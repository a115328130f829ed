/* A depth-first search that tries the way to the nearest pearl first, and ends at the first line on
 * which the crab is not caught. */
#include "lookahead.h"

#include "game/minds.h"

enum {
    SEARCH_EFFORT = 1500, /* for one line */
    WILD_EFFORT = 3000,   /* where there is more to look for */
    FORK_EFFORT = 2,      /* of copying a game */
    MAX_REVERSALS = 2,    /* in a line; more would fill the search with ways to tread water */
    NOTICE_CELLS = 40,
    GAIN_SCALE = 4096,
    HALF_WORTH_TICKS = 30, /* a thing this far ahead is worth half */
    WAIT_COST = 30,        /* of each tick before the first gain */
    LAST_CELL_COST = 40,   /* of each cell from the end of a line to the next thing to go to */
};

static const Crab *own_crab(const Lookahead *ahead, const Game *game) {
    return &game->crabs[ahead->chart.crab];
}

/* The other seats press nothing. */
static GameEvents step_alone(Lookahead *ahead, Game *game, Input input) {
    Input inputs[MAX_SEATS] = {NO_INPUT, NO_INPUT, NO_INPUT, NO_INPUT};
    inputs[own_crab(ahead, game)->seat] = input;
    GameEvents events = game_step(game, &ahead->course, inputs);
    return events | (crab_state(own_crab(ahead, game)) == CRAB_DOWN ? GAME_CAUGHT : 0);
}

void lookahead_begin(Lookahead *ahead, const Game *game, const Course *course, const Maze *maze) {
    Course borrowed = *course;
    borrowed.distances = ahead->course.distances;
    borrowed.scratch = ahead->course.scratch;
    ahead->course = borrowed;
    ahead->maze = maze;
    game_copy_for_play(&ahead->present, game, maze);
    ahead->present.options.auto_conch = false;
    /* Whoever steers a hunter is taken to know the shortest way. */
    for (int slot = 0; slot < game->hunter_count && game->options.mode == MODE_HUNT; slot++) {
        Hunter *hunter = &ahead->present.hunters[slot];
        hunter->mind = hunter->seat == NOBODY ? hunter->mind : MIND_PATHFINDER;
        hunter->seat = NOBODY;
    }
}

/* One that is beyond the search may yet be near: in the den, on the wing, or up a rill. */
static bool is_far(const Lookahead *ahead, const Hunter *hunter) {
    int cell = walker_cell(&hunter->walker, &hunter->actor, ahead->maze);
    if (flood_has_come_to(&ahead->chart.near, cell))
        return false;
    Vec2 offset =
        vec2_sub(hunter->actor.position, own_crab(ahead, &ahead->present)->actor.position);
    return !(ahead->maze->cells[cell].in_den || ahead->present.has_forces) ||
           fixed_abs(offset.x) + fixed_abs(offset.y) > FIXED(NOTICE_CELLS * CELL_SIZE);
}

void lookahead_narrow(Lookahead *ahead, const Outlook *outlook) {
    flood_from(&ahead->chart.near, ahead->maze, 0, outlook);
    flood_as_far_as(&ahead->chart.near, NOTICE_CELLS);
    Hunter *hunters = ahead->present.hunters;
    for (Hunter *hunter = hunters; hunter < hunters + ahead->present.hunter_count; hunter++)
        if (hunter_plays(hunter) && is_far(ahead, hunter))
            *hunter = (Hunter){.seat = NOBODY};
}

static Game *imagine(Lookahead *ahead, uint64_t future) {
    Game *game = &ahead->forks[0].game;
    game_copy_for_play(game, &ahead->present, ahead->maze);
    game->random = (Random){future};
    return game;
}

bool lookahead_is_fatal(Lookahead *ahead, Input input, uint64_t future) {
    ahead->steps += 1 + FORK_EFFORT;
    return step_alone(ahead, imagine(ahead, future), input) & GAME_CAUGHT;
}

/* In pearls. */
static int worth_of(GameEvents events) {
    return (events & GAME_PEARL ? 1 : 0) + (events & GAME_CONCH_TAKEN ? 3 : 0) +
           (events & GAME_BUMP ? 4 : 0) + (events & GAME_TREASURE_TAKEN ? 4 : 0) +
           (events & GAME_CLEARED ? 20 : 0);
}

static int discounted(int worth, int ticks) {
    return worth * GAIN_SCALE * HALF_WORTH_TICKS / (HALF_WORTH_TICKS + ticks);
}

/* A tick of a leg under the `wild` rules. */
static GameEvents play_wild_tick(Lookahead *ahead, Fork *fork, Direction way) {
    const Values *values = &ahead->values;
    Game *game = &fork->game;
    const Crab *crab = own_crab(ahead, game);
    GameEvents events = step_alone(
        ahead, game, values->dares ? daring_input(game, ahead->maze, crab, way) : steering(way));
    fork->ticks++;
    if (!fork->gain)
        fork->first_gain_ticks = fork->ticks;
    if (events) {
        int total = values_total(values, game, crab);
        fork->gain += discounted(total - fork->total + (events & GAME_CLEARED ? values->clear : 0) +
                                     (events & GAME_STREAK_DOWN ? values->streak_fall : 0),
                                 fork->ticks);
        fork->total = total;
    }
    return events;
}

/* A crab that is kept waiting has nothing new to choose. */
static GameEvents play_wild_leg(Lookahead *ahead, Fork *fork, Direction way) {
    const Crab *crab = own_crab(ahead, &fork->game);
    for (int ticks = 1;; ticks++) {
        bool was_still = walker_is_standing(&crab->walker);
        GameEvents events = play_wild_tick(ahead, fork, way);
        bool waits =
            crab_state(crab) != CRAB_UP || (was_still && walker_is_standing(&crab->walker));
        if (events & (GAME_CAUGHT | GAME_CLEARED | ahead->values.dreads) || ticks == LEG_TICKS ||
            (!waits && crab_is_at_node(&fork->game, crab)))
            return events;
    }
}

static GameEvents play_plain_leg(Lookahead *ahead, Fork *fork, Direction way) {
    Game *game = &fork->game;
    const Crab *crab = own_crab(ahead, game);
    const Input input = steering(way);
    int ticks = fork->ticks, last_tick = ticks + LEG_TICKS;
    GameEvents events;
    do {
        events = game_step(game, &ahead->course, &input);
        ticks++;
        if (events) {
            fork->first_gain_ticks = fork->gain ? fork->first_gain_ticks : ticks;
            fork->gain += discounted(worth_of(events), ticks);
        }
    } while (!(events & (GAME_CAUGHT | GAME_CLEARED)) && ticks < last_tick &&
             !crab_is_at_node(game, crab));
    fork->first_gain_ticks = fork->gain ? fork->first_gain_ticks : ticks;
    fork->ticks = ticks;
    return events;
}

/* Plays on from `from` into the next fork. Returns the events of the last tick. */
static GameEvents play_leg(Lookahead *ahead, Fork *from, Direction way) {
    Fork *to = from + 1;
    game_copy_for_play(&to->game, &from->game, ahead->maze);
    to->tried = 0;
    to->ticks = from->ticks;
    to->gain = from->gain;
    to->first_gain_ticks = from->first_gain_ticks;
    to->reversals = from->reversals + (way == from->outlook.back && from->outlook.count > 1);
    to->total = from->total;
    GameEvents events =
        to->game.has_forces ? play_wild_leg(ahead, to, way) : play_plain_leg(ahead, to, way);
    ahead->steps += (uint64_t)(to->ticks - from->ticks + FORK_EFFORT);
    return events;
}

/* Lists the fork's ways, with the one to the nearest pearl first. Returns how far that is. */
static int list_ways(Lookahead *ahead, Fork *fork) {
    Outlook *outlook = &fork->outlook;
    *outlook =
        outlook_of(&fork->game, own_crab(ahead, &fork->game), ahead->maze, ahead->first_turn);
    if (fork->reversals >= MAX_REVERSALS && outlook->count > 1 &&
        outlook->ways[outlook->count - 1] == outlook->back)
        outlook->count--;
    Spot pearl = chart_guess(&ahead->chart, &fork->game, ahead->maze, outlook);
    for (int i = outlook->count - 1; i > 0; i--) {
        if (outlook->ways[i] == pearl.way) {
            outlook->ways[i] = outlook->ways[i - 1];
            outlook->ways[i - 1] = pearl.way;
        }
    }
    return pearl.distance;
}

static int gain_of(const Fork *end, int cells_to_pearl) {
    int wait = end->first_gain_ticks + (end->gain ? 0 : cells_to_pearl * TICKS_A_CELL);
    return end->gain - wait * WAIT_COST -
           (end->game.has_forces ? cells_to_pearl * LAST_CELL_COST : 0);
}

Prospect lookahead_try(Lookahead *ahead, Direction way, int horizon, uint64_t future) {
    uint64_t limit =
        lookahead_effort(ahead) + (ahead->present.has_forces ? WILD_EFFORT : SEARCH_EFFORT);
    Fork *fork = ahead->forks;
    imagine(ahead, future);
    fork->outlook = (Outlook){.ways = {way}, .count = 1};
    fork->tried = 0;
    fork->total = values_total(&ahead->values, &fork->game, own_crab(ahead, &fork->game));
    Prospect best = {.lost_ticks = horizon};
    bool was_caught = false;
    for (;;) {
        while (fork->tried == fork->outlook.count) {
            if (fork == ahead->forks)
                return best;
            fork--;
        }
        GameEvents events = play_leg(ahead, fork, fork->outlook.ways[fork->tried++]);
        Fork *next = fork + 1;
        bool is_spent = lookahead_effort(ahead) >= limit;
        best.met_chance |= next->game.random.state != future;
        if (events & (GAME_CAUGHT | ahead->values.dreads)) {
            was_caught = true;
            int lost = (horizon - next->ticks) / (events & GAME_CAUGHT ? 1 : 4);
            best.lost_ticks = int_clamp(lost, 1, best.lost_ticks);
        } else {
            int distance = list_ways(ahead, next);
            distance = events & GAME_CLEARED && next->game.has_forces ? 0 : distance;
            if (events & GAME_CLEARED || next->ticks >= horizon ||
                next == ahead->forks + MAX_LEGS || (is_spent && !was_caught))
                return (Prospect){.gain = gain_of(next, distance), .met_chance = best.met_chance};
            fork = next;
        }
        if (is_spent)
            return best;
    }
}

uint64_t lookahead_effort(const Lookahead *ahead) {
    return ahead->steps + ahead->course.distances.search.visits + chart_effort(&ahead->chart);
}

void lookahead_free(Lookahead *ahead) {
    chart_free(&ahead->chart);
    search_free(&ahead->course.scratch);
    distance_map_free(&ahead->course.distances);
}
