/* The JSON that more than one command prints. docs/commands.md lists the fields. */
#pragma once

#include "game/game.h"

/* `[x,y]` in pixels, to a thousandth. */
void position_print(Vec2 position);

/* `[column,row]` */
void cell_print(Cell cell);

/* Each of these is a whole line. */
void game_print_summary(const Game *game);
void game_print_trace(const Game *game, const Maze *maze);
