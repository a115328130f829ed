/* Where everything on the coast is. */
#include "coast.h"

#include "core/random.h"

#include <math.h>

enum { STEP_LEAST = 62, STEP_MOST = 100, NARROWEST_SHORE = 4 /* pools */, REACH = 30 };
static const float SHORE_MARGIN = 1.15F; /* steps */

void coast_lay_out(Coast *coast, const Journey *journey, const DrawList *list, Box page,
                   float waterline) {
    coast->journey = journey;
    coast->page = page;
    coast->scale = list->view.scale;
    coast->step = fminf(fmaxf(page.width / 8, STEP_LEAST), STEP_MOST);
    coast->waterline = waterline;
    coast->starts[0] = 0;
    for (int i = 0; i < journey->pack.shore_count; i++)
        coast->starts[i + 1] = coast->starts[i] + SHORE_MARGIN +
                               (float)int_max(journey->pack.shores[i].count, NARROWEST_SHORE);
}

static float steps_to(const Coast *coast, int pool) {
    int index = journey_shore_of(coast->journey, pool);
    const PackShore *shore = &coast->journey->pack.shores[index];
    float middle = (coast->starts[index] + coast->starts[index + 1]) / 2;
    return middle + (float)(pool - shore->first) - (float)(shore->count - 1) / 2;
}

/* The nearest to `wanted` at which a view of this width stays within the ends, or their middle. */
static float keep_within(float wanted, float start, float end, float width) {
    if (end - start <= width)
        return (start + end) / 2;
    return fminf(fmaxf(wanted, start + width / 2), end - width / 2);
}

float coast_focus(const Coast *coast, int pool) {
    int shore = journey_shore_of(coast->journey, pool);
    float width = coast->page.width / coast->step;
    float focus =
        keep_within(steps_to(coast, pool), coast->starts[shore], coast->starts[shore + 1], width);
    return keep_within(focus, -1, coast->starts[coast->journey->pack.shore_count] + 1, width);
}

void coast_look_at(Coast *coast, float focus) {
    coast->left =
        roundf((focus * coast->step - coast->page.width / 2) * coast->scale) / coast->scale;
}

int coast_shore_at(const Coast *coast, float along) {
    int shore = 0;
    while (shore + 1 < coast->journey->pack.shore_count &&
           along >= coast->starts[shore + 1] * coast->step)
        shore++;
    return shore;
}

float coast_waterline(const Coast *coast, float along) {
    return coast->waterline + 9 * sinf(along / 71 + 1) + 5 * sinf(along / 29) +
           1.5F * sinf(along / 11);
}

float coast_cliff(const Coast *coast, float along) {
    return coast->waterline * 0.33F + 7 * sinf(along / 53) + 3 * sinf(along / 19 + 2);
}

static Point pool_point(const Coast *coast, int pool) {
    Random random = {(uint64_t)pool};
    int place = pool - coast->journey->pack.shores[journey_shore_of(coast->journey, pool)].first;
    float top = coast->waterline * 0.33F + 62;
    float bottom = coast->waterline - 56;
    float swing = fminf((bottom - top) / 2, 70) * (float)random_between(&random, 65, 100) / 100;
    return (Point){steps_to(coast, pool) * coast->step - coast->left,
                   (top + bottom) / 2 + (place % 2 ? -swing : swing)};
}

Point coast_point(const Coast *coast, float pool) {
    int before = (int)pool;
    float share = pool - (float)before;
    Point from = pool_point(coast, before);
    Point to = pool_point(coast, int_min(before + 1, coast->journey->pack.maze_count - 1));
    return (Point){from.x + (to.x - from.x) * share,
                   from.y + (to.y - from.y) * share * share * (3 - 2 * share)};
}

int coast_pool_at(const Coast *coast, Point point) {
    for (int pool = 0; pool < coast->journey->pack.maze_count; pool++) {
        Point at = pool_point(coast, pool);
        if (hypotf(at.x - point.x, at.y - point.y) < REACH)
            return pool;
    }
    return NO_POOL;
}
