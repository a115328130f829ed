/* A depth-first search that tries the way to the nearest pearl first, and ends at the first line on
 * which the crab is not caught. */
#include "lookahead.h"

enum {
    SEARCH_EFFORT = 1500, /* for one line */
    FORK_EFFORT = 2,      /* of copying a game */
    MAX_REVERSALS = 2,    /* in a line; more would fill the search with ways to tread water */
    NOTICE_CELLS = 40,
    GAIN_SCALE = 4096,
    HALF_WORTH_TICKS = 30, /* a thing this far ahead is worth half */
    WAIT_COST = 30,        /* of each tick before the first gain */
    TICKS_A_CELL = 10,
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
}

static bool is_far(const Lookahead *ahead, const Hunter *hunter) {
    int cell = walker_cell(&hunter->walker, &hunter->actor, ahead->maze);
    if (!ahead->maze->cells[cell].in_den)
        return flood_distance(&ahead->chart.near, cell) == UNREACHABLE;
    Vec2 offset =
        vec2_sub(hunter->actor.position, own_crab(ahead, &ahead->present)->actor.position);
    return fixed_abs(offset.x) + fixed_abs(offset.y) > FIXED(NOTICE_CELLS * CELL_SIZE);
}

void lookahead_narrow(Lookahead *ahead, const Outlook *outlook) {
    flood_from_crab(&ahead->chart.near, &ahead->present, ahead->maze, outlook);
    for (Spot spot; flood_next(&ahead->chart.near, &spot) && spot.distance < NOTICE_CELLS;)
        continue;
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

/* Plays on from `from` into the next fork. Returns the events of the last tick. */
static GameEvents play_leg(Lookahead *ahead, Fork *from, Direction way) {
    Fork *to = from + 1;
    game_copy_for_play(&to->game, &from->game, ahead->maze);
    to->tried = 0;
    to->ticks = from->ticks;
    to->gain = from->gain;
    to->first_gain_ticks = from->first_gain_ticks;
    to->reversals = from->reversals + (way == from->outlook.back && from->outlook.count > 1);
    GameEvents events;
    do {
        events = step_alone(ahead, &to->game, steering(way));
        to->ticks++;
        if (!to->gain)
            to->first_gain_ticks = to->ticks;
        if (events)
            to->gain += discounted(worth_of(events), to->ticks);
    } while (!(events & (GAME_CAUGHT | GAME_CLEARED)) &&
             !crab_is_at_node(&to->game, own_crab(ahead, &to->game)) &&
             to->ticks - from->ticks < LEG_TICKS);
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
    return end->gain - wait * WAIT_COST;
}

Prospect lookahead_try(Lookahead *ahead, Direction way, int horizon, uint64_t future) {
    uint64_t limit = lookahead_effort(ahead) + SEARCH_EFFORT;
    Fork *fork = ahead->forks;
    imagine(ahead, future);
    fork->outlook = (Outlook){.ways = {way}, .count = 1};
    fork->tried = 0;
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
        if (events & GAME_CAUGHT) {
            was_caught = true;
            best.lost_ticks = int_clamp(horizon - next->ticks, 1, best.lost_ticks);
        } else {
            int distance = list_ways(ahead, next);
            if (events & GAME_CLEARED || next->ticks >= horizon ||
                next == ahead->forks + MAX_LEGS || (is_spent && !was_caught))
                return (Prospect){0, gain_of(next, distance), best.met_chance};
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
