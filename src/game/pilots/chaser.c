#include "chaser.h"

#include <stdlib.h>

enum { LOOK_TICKS = 12, MOST_CELLS = 1000 /* that it searches */ };

static Cell note_crab(Chaser *chaser, const Game *game, const Maze *maze, int delay) {
    const Crab *crab = game->crabs;
    uint32_t now = game->tick + REACTION_TICKS;
    chaser->seen[now % REACTION_TICKS] =
        crab_is_hidden(game, crab)
            ? chaser->seen[(now - 1) % REACTION_TICKS]
            : maze_cell_of(maze, walker_cell(&crab->walker, &crab->actor, maze));
    return chaser->seen[(now - (uint32_t)delay) % REACTION_TICKS];
}

/* The way to the cell, or else to as near it as there is one. */
static Spot find_way(Flood *flood, const Game *game, const Maze *maze, const Outlook *outlook,
                     Cell cell) {
    Spot best = {.way = outlook->ways[0]};
    int least = INT32_MAX;
    flood_from(flood, maze, game->moment, outlook);
    for (Spot spot; least > 0 && flood_count(flood) < MOST_CELLS && flood_next(flood, &spot);) {
        int gap = cell_distance_squared(maze_cell_of(maze, spot.cell), cell);
        if (gap < least) {
            least = gap;
            best = spot;
        }
    }
    return best;
}

/* `columns` and `rows` are from the hunter to the crab, and `walk` is by the channels. */
static bool ability_would_tell(Ability ability, int columns, int rows, int walk) {
    int gap = abs(columns) + abs(rows);
    switch (ability) {
    case ABILITY_LUNGE:
        return walk <= 3;
    case ABILITY_LEAP:
        return gap <= 6 && walk > gap + 4 && (abs(columns) <= 1 || abs(rows) <= 1);
    case ABILITY_PUFF:
        return gap <= 2;
    case ABILITY_INK:
        return gap <= 4;
    default:
        return walk > 6;
    }
}

static Input use_ability(const Hunter *hunter, Cell crab, Spot chase) {
    Ability ability = hunter_species(hunter)->ability;
    Cell own = cell_at(hunter->actor.position);
    int columns = crab.column - own.column, rows = crab.row - own.row;
    Input input = {chase.way, ability_would_tell(ability, columns, rows, chase.distance), false};
    if (input.blow && ability == ABILITY_LEAP && abs(columns) > abs(rows))
        input.steer = columns > 0 ? DIR_RIGHT : DIR_LEFT;
    else if (input.blow && ability == ABILITY_LEAP)
        input.steer = rows > 0 ? DIR_DOWN : DIR_UP;
    return input;
}

Input chaser_decide(Chaser *chaser, Pilot *pilot, const Game *game, const Maze *maze, int delay,
                    int slip_percent) {
    const Hunter *hunter = game_hunter_of(game, pilot->seat);
    Cell crab = note_crab(chaser, game, maze, delay);
    if (game_phase(game) != PHASE_PLAY || !hunter_is(hunter, HEARS) ||
        maze->nodes[hunter->walker.from].in_den)
        return NO_INPUT;
    if (!hunter_is_at_node(hunter) && game->tick % LOOK_TICKS)
        return steering((Direction)hunter->walker.facing);
    Outlook outlook =
        outlook_of_hunter(game, hunter, maze, (Direction)random_below(&pilot->random, DIR_COUNT));
    if (outlook.count == 0)
        return NO_INPUT;
    Spot chase = find_way(&chaser->flood, game, maze, &outlook, crab);
    if (hunter_is(hunter, IS_BUMPED))
        return steering(outlook.ways[outlook.count > 1 && outlook.ways[0] == chase.way]);
    if (outlook.count > 2 && random_below(&pilot->random, 100) < slip_percent)
        return steering(outlook.ways[random_below(&pilot->random, outlook.count - 1)]);
    return game->play_ticks >= hunter->ability_from ? use_ability(hunter, crab, chase)
                                                    : steering(chase.way);
}

void chaser_free(Chaser *chaser) {
    flood_free(&chaser->flood);
}
