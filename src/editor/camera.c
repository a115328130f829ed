#include "camera.h"

#include "scene/pool.h"

#include <math.h>

enum { MOST_CELL = 40 /* page units */, WHOLE_CELLS_FROM = 8 /* pixels */ };
static const float ZOOM_NOTCH = 1.3F;

static float held_between(float value, float least, float most) {
    return fmaxf(least, fminf(value, most));
}

/* With whole pixels to a cell, the pearls are evenly spaced. */
static float scale_of(const Camera *camera) {
    return (camera->cell >= WHOLE_CELLS_FROM ? floorf(camera->cell) : camera->cell) / CELL_SIZE;
}

/* Half of what is in view, in the pool's units. */
static Point reach_of(const Camera *camera) {
    float scale = scale_of(camera);
    return (Point){(float)camera->area.width / scale / 2, (float)camera->area.height / scale / 2};
}

static float centre_within(float centre, float reach, float start, float size) {
    float slack = fmaxf(0, size / 2 - reach), middle = start + size / 2;
    return held_between(centre, middle - slack, middle + slack);
}

static void keep_in_bounds(Camera *camera) {
    camera->is_zoomed &= camera->cell > camera->least_cell;
    camera->cell = camera->is_zoomed ? fminf(camera->cell, camera->most_cell) : camera->least_cell;
    Point reach = reach_of(camera);
    Box bounds = camera->bounds;
    camera->centre = (Point){centre_within(camera->centre.x, reach.x, bounds.x, bounds.width),
                             centre_within(camera->centre.y, reach.y, bounds.y, bounds.height)};
}

void camera_frame(Camera *camera, const Maze *board, PixelBox area, float page_scale) {
    area.width = int_max(area.width, 1);
    area.height = int_max(area.height, 1);
    camera->area = area;
    camera->bounds = pool_bounds(board);
    camera->most_cell = MOST_CELL * page_scale;
    camera->least_cell = fminf(pool_fit(board, area).scale * CELL_SIZE, camera->most_cell);
    keep_in_bounds(camera);
}

View camera_view(const Camera *camera) {
    float scale = scale_of(camera);
    Point reach = reach_of(camera);
    return (View){scale,
                  {roundf((float)camera->area.x + (reach.x - camera->centre.x) * scale),
                   roundf((float)camera->area.y + (reach.y - camera->centre.y) * scale)}};
}

static int16_t cell_along(float units) {
    return (int16_t)held_between(floorf(units / CELL_SIZE + 0.5F), -MAZE_MAX_SIDE,
                                 2 * MAZE_MAX_SIDE);
}

Cell camera_cell_at(const Camera *camera, Point pixel) {
    Point at = view_to_units(camera_view(camera), pixel);
    return (Cell){cell_along(at.x), cell_along(at.y)};
}

void camera_pan(Camera *camera, Point pixels) {
    camera->centre.x -= pixels.x / scale_of(camera);
    camera->centre.y -= pixels.y / scale_of(camera);
    keep_in_bounds(camera);
}

void camera_zoom(Camera *camera, float notches, Point pixel) {
    Point held = view_to_units(camera_view(camera), pixel);
    camera->cell = held_between(camera->cell * powf(ZOOM_NOTCH, notches), camera->least_cell,
                                camera->most_cell);
    camera->is_zoomed = true;
    Point now = view_to_pixels(camera_view(camera), held);
    camera_pan(camera, (Point){pixel.x - now.x, pixel.y - now.y});
}

void camera_reveal(Camera *camera, Cell cell) {
    Point at = point_of_cell(cell), reach = reach_of(camera);
    reach = (Point){fmaxf(0, reach.x - 2 * CELL_SIZE), fmaxf(0, reach.y - 2 * CELL_SIZE)};
    camera->centre = (Point){held_between(camera->centre.x, at.x - reach.x, at.x + reach.x),
                             held_between(camera->centre.y, at.y - reach.y, at.y + reach.y)};
    keep_in_bounds(camera);
}
