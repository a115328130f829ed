/* A game as JSON. */
#pragma once

#include "game/game.h"

/* Each of these is a whole line. */
void game_print_summary(const Game *game, Course *course);
void game_print_trace(const Game *game, Course *course);

/* A trace's line up to its closing brace, for more fields to follow. */
void game_print_state(const Game *game, const Maze *maze);
