/* The bot tries each way that is open in a few imagined futures, and takes the one that is safe in
 * most of them and gathers soonest. */
#include "chaser.h"
#include "kinds.h"
#include "lookahead.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    FUTURES = 4,
    EFFORT_A_TICK = 600,   /* is saved up for the ticks on which it thinks */
    MOST_EFFORT = 14000,   /* after which it starts on no other future */
    RISK_COST = 100000000, /* of being caught in a future, beside any gain */
    TICK_COST = 1000000,   /* of each tick by which that is sooner */
    REVERSAL_COST = 600,
    WHIM = 500, /* random gain, which makes each game its own */
    PLAIN_PULL = 700,
    EAGER_PULL = 4000, /* towards what its chart says, under the `wild` rules */
    STILL_THINK_TICKS = 6,
    MOST_START_WAIT = 30,
    CROWD = 2,               /* hunters within WATCH_RANGE */
    WATCH_RANGE = FIXED(64), /* a hunter that turns this near makes it think again */
    REACH = FIXED(20),       /* a hunter this near may catch it in the next tick */
    WILD_REACH = FIXED(32),  /* the same for one that is large, or fast */

    /* With no pearl for this long, it takes chances; then goes straight for one, come what may. */
    RESTLESS_TICKS = 10 * TICKS_PER_SECOND,
    ARMED_RUSH_TICKS = 20 * TICKS_PER_SECOND,
    RUSH_TICKS = 90 * TICKS_PER_SECOND,
};

typedef struct {
    Lookahead ahead;
    Chaser chaser;
    Direction held;
    int leg_ticks, wait_ticks;
    int savings;
    bool was_standing;
    NodeId headings[MAX_HUNTERS]; /* where each hunter was going in the last tick */
} Bot;

void *bot_make(void) {
    return memory_allocate(1, sizeof(Bot));
}

void bot_free(void *memory) {
    lookahead_free(&((Bot *)memory)->ahead);
    chaser_free(&((Bot *)memory)->chaser);
    free(memory);
}

static const Crab *own_crab(const Bot *bot, const Game *game) {
    return &game->crabs[bot->ahead.chart.crab];
}

static bool sees_a_turn(Bot *bot, const Game *game) {
    bool seen = false;
    for (int i = 0; i < game->hunter_count; i++) {
        const Hunter *hunter = &game->hunters[i];
        seen |= hunter->walker.to != bot->headings[i] && hunter_is_dangerous(hunter) &&
                hunter_is_near(hunter, own_crab(bot, game), WATCH_RANGE);
        bot->headings[i] = hunter->walker.to;
    }
    return seen;
}

static int value_of(Prospect prospect) {
    return prospect.lost_ticks ? -RISK_COST - TICK_COST * prospect.lost_ticks : prospect.gain;
}

/* Adds each way's value in as many futures as it needs and can afford. Returns how many. */
static int weigh_ways(Pilot *pilot, const Outlook *outlook, int64_t values[DIR_COUNT]) {
    Bot *bot = pilot->memory;
    Lookahead *ahead = &bot->ahead;
    uint64_t limit = pilot->effort + (uint64_t)int_clamp(bot->savings, 0, MOST_EFFORT);
    int futures = 0;
    bool met_chance = false;
    do {
        uint64_t future = random_next(&pilot->random);
        for (int i = 0; i < outlook->count; i++) {
            Prospect prospect = lookahead_try(ahead, outlook->ways[i], HORIZON_TICKS, future);
            values[i] += value_of(prospect);
            met_chance |= prospect.met_chance;
        }
    } while (++futures < FUTURES && met_chance && lookahead_effort(ahead) < limit);
    return futures;
}

static Direction choose_way(Pilot *pilot, const Game *game) {
    Lookahead *ahead = &((Bot *)pilot->memory)->ahead;
    const Crab *crab = own_crab(pilot->memory, game);
    ahead->first_turn = (Direction)random_below(&pilot->random, DIR_COUNT);
    Outlook outlook = outlook_of(game, crab, ahead->maze, ahead->first_turn);
    Spot pearl = chart_survey(&ahead->chart, game, ahead->maze, &outlook);
    int hunger = ahead->chart.hunger;
    bool is_dug = crab_state(crab) == CRAB_DUG;
    if ((outlook.count < 2 && !is_dug) ||
        hunger > (game->players[crab->player].conches ? ARMED_RUSH_TICKS : RUSH_TICKS))
        return pearl.way;
    int pull = !game->has_forces ? 0 : ahead->chart.is_eager ? EAGER_PULL : PLAIN_PULL;
    ahead->values =
        game->has_forces ? bot_values(game, ahead->maze, crab, pilot->quirks) : (Values){0};

    lookahead_narrow(ahead, &outlook);
    int64_t values[DIR_COUNT] = {0};
    int futures = weigh_ways(pilot, &outlook, values);
    int best = 0;
    for (int i = 0; i < outlook.count; i++) {
        values[i] = values[i] / futures - (outlook.ways[i] == outlook.back ? REVERSAL_COST : 0) +
                    (outlook.ways[i] == pearl.way ? pull : 0) +
                    random_below(&pilot->random, hunger > RESTLESS_TICKS ? 4 * WHIM : WHIM);
        if (values[i] > values[best])
            best = i;
    }
    return is_dug && values[best] < -RISK_COST / FUTURES / 2 ? DIR_NONE : outlook.ways[best];
}

/* It blows a conch at the last moment to save itself, and a spare one when it is crowded. */
static bool wants_to_blow(Pilot *pilot, const Game *game, const Course *course, const Maze *maze) {
    Bot *bot = pilot->memory;
    int conches = game->players[own_crab(bot, game)->player].conches;
    int crowd = 0;
    bool is_in_reach = false;
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++) {
        crowd +=
            hunter_is_dangerous(hunter) && hunter_is_near(hunter, own_crab(bot, game), WATCH_RANGE);
        is_in_reach |= hunter_is_near(hunter, own_crab(bot, game), REACH);
    }
    if (conches == MAX_CONCHES && crowd >= CROWD)
        return true;
    if (conches == 0 || !is_in_reach)
        return false;
    lookahead_begin(&bot->ahead, game, course, maze);
    return lookahead_is_fatal(&bot->ahead, steering(bot->held), random_next(&pilot->random));
}

/* If it is about to be caught, whichever button saves it; and first the one that its feat allows.
 */
static Input escape(Pilot *pilot, const Game *game, const Course *course, const Maze *maze,
                    Input input) {
    Bot *bot = pilot->memory;
    bool is_in_reach = false;
    for (int i = 0; i < game->hunter_count; i++)
        is_in_reach |= hunter_is_near(&game->hunters[i], own_crab(bot, game), WILD_REACH);
    if (!is_in_reach)
        return input;
    lookahead_begin(&bot->ahead, game, course, maze);
    bool digs_first =
        feat_forbids(game, maze, DEED_BLOWS) || feat_asks_for(game, maze, DEED_BEST_CHAIN);
    const Input blow = {input.steer, true, false}, dig = {DIR_NONE, false, true};
    const Input tries[] = {input, digs_first ? dig : blow, digs_first ? blow : dig};
    for (int i = 0; i < COUNT_OF(tries); i++)
        if (!lookahead_is_fatal(&bot->ahead, tries[i], random_next(&pilot->random)))
            return tries[i];
    return input;
}

static Input press_buttons(Pilot *pilot, const Game *game, const Course *course, const Maze *maze) {
    Bot *bot = pilot->memory;
    const Crab *crab = own_crab(bot, game);
    if (!game->has_forces)
        return (Input){bot->held, wants_to_blow(pilot, game, course, maze), false};
    Input input = feat_asks_for(game, maze, DEED_DODGES) ? daring_input(game, maze, crab, bot->held)
                                                         : steering(bot->held);
    input.blow = game->players[crab->player].conches && !(pilot->quirks & BOT_HOARDS) &&
                 !input.dig && blow_would_pay(game, maze, crab);
    input = escape(pilot, game, course, maze, input);
    if (input.dig)
        bot->held = DIR_NONE;
    return input;
}

static bool is_time_to_think(Bot *bot, const Game *game, const Crab *crab) {
    if (crab_state(crab) != CRAB_UP)
        return crab->actor.fsm.ticks % STILL_THINK_TICKS == STILL_THINK_TICKS - 1;
    bool is_kept_waiting = game->has_forces && walker_is_standing(&crab->walker) &&
                           bot->leg_ticks > LEG_TICKS - STILL_THINK_TICKS && bot->was_standing;
    bot->was_standing = walker_is_standing(&crab->walker);
    return sees_a_turn(bot, game) || --bot->leg_ticks <= 0 ||
           (crab_is_at_node(game, crab) && !is_kept_waiting);
}

Input bot_decide(Pilot *pilot, const Game *game, Course *course) {
    Bot *bot = pilot->memory;
    const Maze *maze = game_maze(game, course);
    if (game->options.mode == MODE_HUNT && game_hunter_of(game, pilot->seat))
        return chaser_decide(&bot->chaser, pilot, game, maze, 0, 0);
    const Crab *crab = game_crab_of(game, pilot->seat);
    if (!chart_follow(&bot->ahead.chart, game, maze, crab)) {
        bool is_starting = crab && crab->walker.facing == DIR_NONE;
        bot->wait_ticks = is_starting ? random_below(&pilot->random, MOST_START_WAIT) : 0;
        bot->ahead.chart.taste = bot_taste(pilot->quirks);
        bot->leg_ticks = 0;
        bot->savings = MOST_EFFORT;
        return NO_INPUT;
    }
    if (bot->wait_ticks > 0) {
        bot->wait_ticks--;
        return NO_INPUT;
    }
    if (is_time_to_think(bot, game, crab)) {
        lookahead_begin(&bot->ahead, game, course, maze);
        bot->held = choose_way(pilot, game);
        bot->leg_ticks = LEG_TICKS;
    }
    Input input = press_buttons(pilot, game, course, maze);
    int spent = (int)(lookahead_effort(&bot->ahead) - pilot->effort);
    pilot->effort += (uint64_t)spent;
    bot->savings = int_clamp(bot->savings + EFFORT_A_TICK - spent, -MOST_EFFORT, 4 * MOST_EFFORT);
    return input;
}
