#include "scene/pool.h"

#include <math.h>

static Cell cell_near(const Maze *maze, Point units, int margin) {
    float column = fminf(fmaxf(units.x / CELL_SIZE + (float)margin, 0), (float)maze->width - 1);
    float row = fminf(fmaxf(units.y / CELL_SIZE + (float)margin, 0), (float)maze->height - 1);
    return (Cell){(int16_t)column, (int16_t)row};
}

CellRange pool_visible_cells(const DrawList *list, const Maze *maze) {
    PixelBox clip = list->clip;
    Point first = view_to_units(list->view, (Point){(float)clip.x, (float)clip.y});
    Point last = view_to_units(
        list->view, (Point){(float)(clip.x + clip.width), (float)(clip.y + clip.height)});
    return (CellRange){cell_near(maze, first, -1), cell_near(maze, last, 2)};
}
