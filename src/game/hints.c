/* When each of a maze's hints is worth showing. */
#include "game/goal.h"

#include <string.h>

enum { NEAR_CELLS = 3, DANGER_RANGE = FIXED(80), SIGHT_RANGE = FIXED(112) };

static bool is_near_cell(const Game *game, const Maze *maze, const Crab *crab, CellKindId kind) {
    Cell middle = cell_at(crab->actor.position);
    for (int row = -NEAR_CELLS; row <= NEAR_CELLS; row++) {
        for (int column = -NEAR_CELLS; column <= NEAR_CELLS; column++) {
            Cell cell = {(int16_t)(middle.column + column), (int16_t)(middle.row + row)};
            if (kind != CELL_TREASURE &&
                strcmp(maze_kind_at(maze, cell)->name, CELL_KINDS[kind].name) == 0)
                return true;
        }
    }
    return kind == CELL_TREASURE && game->treasure.state == ACTOR_ACTIVE;
}

static bool hunter_gives_cue(const Game *game, const Maze *maze, const Crab *crab,
                             const Hunter *hunter, const MazeHint *hint) {
    Fixed distance = call_distance(maze, crab, &hunter->walker, hunter->actor.position);
    switch (hint->cue) {
    case CUE_ARMED:
        return game->players[crab->player].conches && hunter_is_dangerous(hunter) &&
               hunter_would_hear(game, maze, crab, hunter);
    case CUE_DANGER:
        return hunter_is_dangerous(hunter) && distance <= DANGER_RANGE;
    case CUE_DAZED:
        return hunter_state(hunter) == HUNTER_DAZED;
    case CUE_STRANDED:
        return hunter_state(hunter) == HUNTER_STRANDED;
    default:
        return hunter->actor.kind == hint->subject && hunter_state(hunter) != HUNTER_RESTING &&
               distance <= SIGHT_RANGE;
    }
}

static bool crab_gives_cue(const Game *game, const Maze *maze, const Crab *crab,
                           const MazeHint *hint) {
    if (hint->cue == CUE_STREAK)
        return game_multiplier(game, &game->players[crab->team]) > 1;
    if (hint->cue == CUE_CELL)
        return is_near_cell(game, maze, crab, (CellKindId)hint->subject);
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        if (hunter_plays(hunter) && hunter_gives_cue(game, maze, crab, hunter, hint))
            return true;
    return false;
}

bool hint_applies(const Game *game, const Maze *maze, const MazeHint *hint) {
    if (hint->cue == CUE_START)
        return true;
    if (hint->cue == CUE_GOAL)
        return (int)goal_progress(game, maze).goal.kind == hint->subject;
    if (game_phase(game) != PHASE_PLAY)
        return false;
    if (hint->cue == CUE_TURNING)
        return game_tide_is_turning(game);
    if (hint->cue == CUE_TIDE)
        return game_rules(game)->tide_count == TIDE_COUNT && game->tide == hint->subject;
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        if (crab_gives_cue(game, maze, crab, hint))
            return true;
    return false;
}
