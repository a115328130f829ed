/* A maze as a picture, in its own pixels: set the list's view and clip first. The cost follows what
 * is in view, and after an edit only the changed part is painted again. Unfinished mazes draw too.
 * The maze must last until the frame is shown. */
#pragma once

#include "game/game.h"

static inline Point point_of_cell(Cell cell) {
    return (Point){(float)(cell.column * CELL_SIZE), (float)(cell.row * CELL_SIZE)};
}

/* The maze with its rim of rock. */
Box pool_bounds(const Maze *maze);

/* The view that shows all of it, as large as fits `area`. */
View pool_fit(const Maze *maze, PixelBox area);

/* The colour to fill with round it: its theme's, with its own tint. */
Colour pool_rock_colour(const Maze *maze, bool high_contrast);

/* Still water, rocks and their scenery, the den's gates, the tunnels and the cells' pictures. */
void pool_draw(DrawList *list, const Maze *maze, bool high_contrast);

/* The pearls and conches left in a game, or all of them if `game` is NULL. */
void pool_draw_items(DrawList *list, const Maze *maze, const Game *game);

/* The crab, the hunters and the hatchlings, where they start. */
void pool_draw_starts(DrawList *list, const Maze *maze);

/* Its nodes and edges. */
void pool_draw_graph(DrawList *list, const Maze *maze);

/* The pool, its items and its starts, fitted into a box of the list's current view. */
void pool_draw_preview(DrawList *list, const Maze *maze, Box box, bool high_contrast);

/* The cells, first to last, that lie in the list's clip. */
typedef struct {
    Cell first, last;
} CellRange;
CellRange pool_visible_cells(const DrawList *list, const Maze *maze);
