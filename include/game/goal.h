/* What a level asks of the player, and how far they have got with it. */
#pragma once

#include "game/game.h"

typedef struct {
    Goal goal;
    int done, needed; /* pearls, great pearls, strandings or hatchlings; for `outrun`, of 1 */
} GoalProgress;

/* The goal in hand. A race or a hunt is for the pearls, whatever its maze says. */
GoalProgress goal_progress(const Game *game, const Maze *maze);

/* What a cleared level has earned, as a set of these. */
typedef unsigned Shells;
enum { SHELL_CLEAR = 1, SHELL_PAR = 2, SHELL_FEAT = 4, SHELL_COUNT = 3 };

/* For the level in play: none unless it has just been cleared, or has won the game. */
Shells shells_earned(const Game *game, const Maze *maze);

/* Those that the maze has to give. */
Shells shells_offered(const Maze *maze);

/* Whether the maze's feat would be earned if the level ended now. */
bool feat_is_done(const Game *game, const Maze *maze);

/* Whether the moment for one of the maze's hints has come, for any crab. */
bool hint_applies(const Game *game, const Maze *maze, const MazeHint *hint);
