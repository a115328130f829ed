/* How a game of several players came out. */
#pragma once

#include "screens/play.h"

/* Such as "Player 2 wins!", or "A draw!". */
void standings_headline(const Play *play, char *text, size_t capacity);

/* A row for each player, best first. */
float standings_height(const Game *game);
void standings_draw(const Play *play, DrawList *list, Box box);
