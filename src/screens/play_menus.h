/* The stock menus over a game, for a mode to open. */
#pragma once

#include "screens/play.h"

void pause_menu_open(Play *play);
void game_over_menu_open(Play *play);
