/* A fair beginner: it heads for the nearest pearl, and turns from the hunters it sees, late. */
#include "chart.h"
#include "chaser.h"
#include "kinds.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    GLANCE_TICKS = 4, /* between its looks along a channel */
    MOST_START_WAIT = 30,
    SIGHT = 5,          /* cells along the channels */
    PANIC = 3,          /* cells at which it may blow a conch */
    PANIC_PERCENT = 12, /* of its looks */
    SLIP_PERCENT = 6,   /* of forks, at which it takes any way but back */
    LAPSE_PERCENT = 3,  /* of its looks, after which it has eyes only for pearls for a while */
    LAPSE_TICKS = 30,
    FRIGHT_TICKS = 45,                     /* for which it will not turn back for a pearl */
    PATIENCE_TICKS = 8 * TICKS_PER_SECOND, /* without a pearl, for each cell of sight it gives up */
    LEAST_DIG_TICKS = 60,
    NOWHERE = -1,
};

typedef struct {
    Chart chart;
    Chaser chaser;
    int seen[REACTION_TICKS][MAX_HUNTERS]; /* the cells of the dangerous hunters, by tick */
    const Species *nearest;                /* of those that it saw at its latest look */
    Direction held;
    bool is_still;
    int wait_ticks, fright_ticks, lapse_ticks;
} Casual;

void *casual_make(void) {
    Casual *casual = memory_allocate(1, sizeof *casual);
    casual->chart.taste = (Taste){.stranded = SIGHT, .oyster = SIGHT};
    return casual;
}

void casual_free(void *memory) {
    chart_free(&((Casual *)memory)->chart);
    chaser_free(&((Casual *)memory)->chaser);
    free(memory);
}

static bool chance(Pilot *pilot, int percent) {
    return random_below(&pilot->random, 100) < percent;
}

/* One that is coming down is where its shadow is. */
static void note_hunters(int cells[MAX_HUNTERS], const Game *game, const Maze *maze) {
    for (int i = 0; i < game->hunter_count; i++) {
        const Hunter *hunter = &game->hunters[i];
        cells[i] = hunter_is_dangerous(hunter) ? walker_cell(&hunter->walker, &hunter->actor, maze)
                   : hunter_is(hunter, HAS_MARK) ? maze_index(maze, cell_at(hunter->target))
                                                 : NOWHERE;
    }
}

/* How many cells are clear of hunters each way, or SIGHT + 1. Returns the least. */
static int look_round(Casual *casual, const Game *game, const Maze *maze, const Outlook *outlook,
                      const int hunters[MAX_HUNTERS], int room[DIR_COUNT]) {
    int sight = casual->lapse_ticks ? 0 : SIGHT - casual->chart.hunger / PATIENCE_TICKS;
    int least = SIGHT + 1;
    for (Direction way = 0; way < DIR_COUNT; way++)
        room[way] = least;
    Flood *flood = &casual->chart.near;
    flood_from(flood, maze, game->moment, outlook);
    flood_as_far_as(flood, sight);
    casual->nearest = NULL;
    for (int i = 0; i < game->hunter_count; i++) {
        const Spot *spot = hunters[i] == NOWHERE ? NULL : flood_spot_at(flood, hunters[i]);
        if (!spot || spot->distance > sight)
            continue;
        room[spot->way] = int_min(room[spot->way], spot->distance);
        if (spot->distance < least) {
            least = spot->distance;
            casual->nearest = hunter_species(&game->hunters[i]);
        }
    }
    for (Ways rest = outlook->shut; rest; rest &= rest - 1)
        room[ways_first(rest)] = least - (least <= SIGHT); /* to wait is to be caught */
    return least;
}

static int most_room(const Outlook *outlook, const int room[DIR_COUNT]) {
    int most = 0;
    for (int i = 0; i < outlook->count; i++)
        most = int_max(most, room[outlook->ways[i]]);
    return most;
}

/* The way to the nearest pearl among those with most room. */
static Direction choose_way(Casual *casual, const Game *game, const Maze *maze,
                            const Outlook *outlook, const int room[DIR_COUNT]) {
    int most = most_room(outlook, room);
    Outlook open = {.node_cell = outlook->node_cell, .shut = outlook->shut};
    for (int i = 0; i < outlook->count; i++) {
        Direction way = outlook->ways[i];
        bool is_shunned = way == outlook->back && casual->fright_ticks > 0 && open.count > 0;
        if (room[way] == most && !is_shunned) {
            open.ways[open.count] = way;
            open.cells[open.count++] = outlook->cells[i];
        }
    }
    return open.count == 1 ? open.ways[0] : chart_survey(&casual->chart, game, maze, &open).way;
}

static bool rival_is_near(const Game *game, const Maze *maze, const Crab *crab) {
    for (const Crab *rival = game->crabs; rival < game->crabs + game->crab_count; rival++)
        if (rival->team != crab->team && crab_state(rival) == CRAB_UP &&
            call_distance(maze, crab, &rival->walker, rival->actor.position) <=
                FIXED(PANIC * CELL_SIZE))
            return true;
    return false;
}

/* A conch if it has one that will be heard; or else, with no way out, the sand. */
static Input panic(Pilot *pilot, const Game *game, const Maze *maze, int nearest, int most) {
    Casual *casual = pilot->memory;
    const Crab *crab = &game->crabs[casual->chart.crab];
    Input input = steering(casual->held);
    if (game->players[crab->player].conches &&
        ((nearest <= PANIC && !casual->nearest->is_deaf) || rival_is_near(game, maze, crab)))
        input.blow = chance(pilot, PANIC_PERCENT);
    else if (nearest <= PANIC && most <= SIGHT && crab_can_dig(game, maze, crab) &&
             chance(pilot, PANIC_PERCENT))
        input = (Input){DIR_NONE, false, true};
    casual->held = input.steer;
    return input;
}

static Input react(Pilot *pilot, const Game *game, const Maze *maze,
                   const int hunters[MAX_HUNTERS]) {
    Casual *casual = pilot->memory;
    const Crab *crab = &game->crabs[casual->chart.crab];
    Outlook outlook =
        outlook_of(game, crab, maze, (Direction)random_below(&pilot->random, DIR_COUNT));
    int room[DIR_COUNT];
    int nearest = look_round(casual, game, maze, &outlook, hunters, room);
    if (crab_state(crab) == CRAB_DUG &&
        (crab->actor.fsm.ticks < LEAST_DIG_TICKS || most_room(&outlook, room) <= PANIC))
        return NO_INPUT;
    if (nearest <= SIGHT)
        casual->fright_ticks = FRIGHT_TICKS;
    else if (chance(pilot, LAPSE_PERCENT))
        casual->lapse_ticks = LAPSE_TICKS;
    if (outlook.count > 2 && chance(pilot, SLIP_PERCENT)) {
        casual->held = outlook.ways[random_below(&pilot->random, outlook.count - 1)];
        casual->fright_ticks = FRIGHT_TICKS;
    } else if (outlook.count > 0) {
        casual->held = choose_way(casual, game, maze, &outlook, room);
    }
    return panic(pilot, game, maze, nearest, most_room(&outlook, room));
}

static void start_afresh(Pilot *pilot) {
    Casual *casual = pilot->memory;
    for (int tick = 0; tick < REACTION_TICKS; tick++)
        for (int i = 0; i < MAX_HUNTERS; i++)
            casual->seen[tick][i] = NOWHERE;
    casual->held = DIR_NONE;
    casual->fright_ticks = casual->lapse_ticks = 0;
    casual->wait_ticks = random_between(&pilot->random, REACTION_TICKS, MOST_START_WAIT);
}

/* It looks no more often for being kept waiting at one. */
static bool is_new_to_node(Casual *casual, const Game *game, const Crab *crab) {
    bool was_still = casual->is_still;
    casual->is_still = walker_is_standing(&crab->walker) || crab_state(crab) != CRAB_UP;
    return crab_is_at_node(game, crab) && !(game->has_forces && was_still && casual->is_still);
}

Input casual_decide(Pilot *pilot, const Game *game, Course *course) {
    Casual *casual = pilot->memory;
    const Maze *maze = game_maze(game, course);
    if (game->options.mode == MODE_HUNT && game_hunter_of(game, pilot->seat))
        return chaser_decide(&casual->chaser, pilot, game, maze, REACTION_TICKS - 1, SLIP_PERCENT);
    const Crab *crab = game_crab_of(game, pilot->seat);
    if (!chart_follow(&casual->chart, game, maze, crab)) {
        start_afresh(pilot);
        return NO_INPUT;
    }
    int *seen = casual->seen[game->tick % REACTION_TICKS];
    Input input = steering(casual->held);
    casual->fright_ticks -= casual->fright_ticks > 0;
    casual->lapse_ticks -= casual->lapse_ticks > 0;
    if (casual->wait_ticks > 0)
        casual->wait_ticks--;
    else if (is_new_to_node(casual, game, crab) || game->tick % GLANCE_TICKS == 0)
        input = react(pilot, game, maze, seen);
    note_hunters(seen, game, maze);
    pilot->effort = chart_effort(&casual->chart);
    return input;
}
