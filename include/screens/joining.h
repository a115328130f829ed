/* The screen on which people take their seats, with a half of the keyboard or a pad each. */
#pragma once

#include "app/app.h"
#include "store/shelf.h"

/* It is called once the joining screen has closed, with two to four seats; and not at all if they
 * go back instead. To seat them at a game, copy the party to its Play before play_begin(). */
typedef void Joined(void *context, const Party *party);

/* For a game of this Mode, on a course that the caller chooses. `title` is copied. Whoever played
 * last is seated already. */
void joining_open(App *app, const char *title, int mode, Joined *joined, void *context);

/* The same screen, on which they also choose the game and the maze or pack. It stays open. */
typedef void SetOut(App *app, const ShelfItem *item, const Party *party);
void joining_open_with_choices(App *app, SetOut *set_out);
