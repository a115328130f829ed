/* Chooses how large the pool is shown, and which part of it. */
#include "panels.h"

/* The size of the maze's pixels beside the panels' units. */
static const float LEAST_ZOOM = 0.6F, SCROLLING_ZOOM = 0.9F, MOST_ZOOM = 2;

/* A long, thin pool scrolls sooner, and along its length alone. */
static const float LEAST_THIN_ZOOM = 0.8F, MOST_THIN_ZOOM = 1.3F, THIN = 1.7F;

/* Each new size has the whole pool painted again, so a view draws back in a few large steps. */
static const float ZOOM_STEP = 2.0F / 3;
static const float ELBOW_ROOM = 3 * CELL_SIZE;

static Box round_players(const Scene *scene) {
    Point least = scene->players[0];
    Point most = least;
    for (int i = 1; i < scene->player_count; i++) {
        least = (Point){fminf(least.x, scene->players[i].x), fminf(least.y, scene->players[i].y)};
        most = (Point){fmaxf(most.x, scene->players[i].x), fmaxf(most.y, scene->players[i].y)};
    }
    return box_inset((Box){least.x, least.y, most.x - least.x, most.y - least.y}, -ELBOW_ROOM);
}

/* Where the maze's 0 goes on one axis: `focus` in the middle, until the maze's edge is reached. */
static float follow(float focus, float first, float size, float area_first, float area_size) {
    float centred = area_first + area_size / 2;
    if (size <= area_size)
        return floorf(centred - first - size / 2);
    return floorf(
        fmaxf(fminf(centred - focus, area_first - first), area_first + area_size - first - size));
}

static float in_whole_pixels(float scale) {
    return fmaxf(roundf(scale * CELL_SIZE), 1) / CELL_SIZE;
}

static View looking_at(const Maze *maze, Point focus, PixelBox area, float scale) {
    Box bounds = pool_bounds(maze);
    return (View){scale,
                  {follow(focus.x * scale, bounds.x * scale, bounds.width * scale, (float)area.x,
                          (float)area.width),
                   follow(focus.y * scale, bounds.y * scale, bounds.height * scale, (float)area.y,
                          (float)area.height)}};
}

View view_of_players(const Scene *scene, PixelBox area, float unit, bool *scrolls) {
    View whole = pool_fit(scene->maze, area);
    Box bounds = pool_bounds(scene->maze);
    float filling = fmaxf((float)area.width / bounds.width, (float)area.height / bounds.height);
    *scrolls = whole.scale < (filling > THIN * whole.scale ? LEAST_THIN_ZOOM : LEAST_ZOOM) * unit;
    if (whole.scale > MOST_ZOOM * unit)
        return looking_at(scene->maze, (Point){0, 0}, area,
                          fminf(in_whole_pixels(MOST_ZOOM * unit), whole.scale));
    if (!*scrolls)
        return whole;
    Box players = round_players(scene);
    float most = view_fit(area, players.width, players.height).scale;
    float scale = fmaxf(SCROLLING_ZOOM * unit, fminf(filling, MOST_THIN_ZOOM * unit));
    while (scale > whole.scale && in_whole_pixels(scale) > most)
        scale *= ZOOM_STEP;
    return scale > whole.scale
               ? looking_at(scene->maze, box_centre(players), area, in_whole_pixels(scale))
               : whole;
}
