/* Lays the scene out in the window, and points the camera. */
#include "parts.h"

#include "ui/page.h"

#include <math.h>

/* The panels are designed in a space of at least this size. */
enum { PANEL_SPACE_WIDTH = 448, PANEL_SPACE_HEIGHT = 540, GAP = 6 };

/* The size of the maze's pixels beside the panels' units. */
static const float LEAST_ZOOM = 0.6F, SCROLLING_ZOOM = 0.9F, MOST_ZOOM = 2;

typedef struct {
    View panels, pool;
    Box top, middle, bottom; /* in the panels' units */
    bool scrolls;
} Layout;

/* Where the maze's 0 goes on one axis: the crab in the middle, until the maze's edge is reached. */
static float follow(float crab, float first, float size, float area_first, float area_size) {
    float centred = area_first + area_size / 2;
    if (size <= area_size)
        return floorf(centred - first - size / 2);
    return floorf(
        fmaxf(fminf(centred - crab, area_first - first), area_first + area_size - first - size));
}

static View camera(const Scene *scene, PixelBox area, float zoom) {
    float scale = fmaxf(roundf(zoom * CELL_SIZE), 1) / CELL_SIZE;
    Box bounds = pool_bounds(scene->maze);
    Point crab = actor_shown_at(&scene->game->crabs[0].actor, scene->blend);
    return (View){scale,
                  {follow(crab.x * scale, bounds.x * scale, bounds.width * scale, (float)area.x,
                          (float)area.width),
                   follow(crab.y * scale, bounds.y * scale, bounds.height * scale, (float)area.y,
                          (float)area.height)}};
}

static Layout lay_out(const DrawList *list, const Scene *scene) {
    PixelBox output = {0, 0, list->width, list->height};
    float unit = view_fit(output, PANEL_SPACE_WIDTH, PANEL_SPACE_HEIGHT).scale;
    Box middle = {0, HUD_TOP_HEIGHT + GAP, (float)list->width / unit, 0};
    middle.height = (float)list->height / unit - middle.y - HUD_BOTTOM_HEIGHT - GAP;

    Layout layout = {.panels = {.scale = unit}};
    PixelBox area = view_box_to_pixels(layout.panels, middle);
    layout.pool = pool_fit(scene->maze, area);
    layout.scrolls = layout.pool.scale < LEAST_ZOOM * unit;
    if (layout.scrolls || layout.pool.scale > MOST_ZOOM * unit)
        layout.pool = camera(scene, area, (layout.scrolls ? SCROLLING_ZOOM : MOST_ZOOM) * unit);

    /* The panels keep close to a pool that does not fill the window. */
    Box bounds = pool_bounds(scene->maze);
    float zoom = layout.pool.scale / unit;
    float width = fminf(fmaxf(bounds.width * zoom, PANEL_SPACE_WIDTH), middle.width);
    float height = fminf(fmaxf(bounds.height * zoom + 2 * GAP, 200), middle.height);
    middle =
        (Box){(middle.width - width) / 2, middle.y + (middle.height - height) / 2, width, height};
    layout.middle = middle;
    layout.top = (Box){middle.x + GAP, middle.y - HUD_TOP_HEIGHT, width - 2 * GAP, HUD_TOP_HEIGHT};
    layout.bottom = (Box){middle.x + GAP, middle.y + height, width - 2 * GAP, HUD_BOTTOM_HEIGHT};
    return layout;
}

/* Shells and weed on the bare rock beside the pool, in a wide window. */
static void draw_beach(DrawList *list, Box middle) {
    enum { PLOT = 56 };
    float width = (float)list->width / list->view.scale;
    float height = (float)list->height / list->view.scale;
    for (int row = 0; (float)(row * PLOT) < height; row++) {
        for (int column = 0; (float)(column * PLOT) < width; column++) {
            uint32_t luck = scatter(column + 500, row);
            Point at = {(float)(column * PLOT + 12 + (int)(luck >> 8 & 31)),
                        (float)(row * PLOT + 12 + (int)(luck >> 16 & 31))};
            if (luck % 5 < 2 && (at.x < middle.x - 16 || at.x > middle.x + middle.width + 16))
                draw_sprite(list, SPRITE_DECOR, (int)((luck >> 24) % DECOR_KINDS), at,
                            luck & 128 ? 26 : 18, 0, COLOUR_WHITE);
        }
    }
}

void scene_draw(DrawList *list, const Game *game, Course *course, const SceneOptions *options,
                float blend) {
    Scene scene = {game, course, game_maze(game, course), options, blend};
    Layout layout = lay_out(list, &scene);
    list->background = pool_rock_colour(scene.maze, options->high_contrast);
    list->clip = (PixelBox){0, 0, list->width, list->height};
    list->order = ORDER_POOL;
    list->view = layout.panels;
    if (!options->high_contrast)
        draw_beach(list, layout.middle);

    list->view = layout.pool;
    if (layout.scrolls)
        list->clip = view_box_to_pixels(layout.panels, layout.middle);
    pool_draw(list, scene.maze, options->high_contrast);
    list->order = ORDER_ITEM;
    pool_draw_items(list, scene.maze, game);
    if (options->show_graph)
        pool_draw_graph(list, scene.maze);
    creatures_draw(list, &scene);
    effects_draw(list, &scene);
    if (options->show_minds && game_phase(game) != PHASE_CLEARED)
        mind_overlay_draw(list, &scene);

    Point crab = view_to_pixels(layout.pool, point_of(game->crabs[0].actor.position));
    list->view = layout.panels;
    list->clip = (PixelBox){0, 0, list->width, list->height};
    list->order = ORDER_PANEL;
    if (layout.scrolls)
        minimap_draw(list, &scene, layout.middle);
    hud_draw_top(list, &scene, layout.top);
    hud_draw_bottom(list, &scene, layout.bottom);
    hud_draw_banner(list, &scene, layout.middle, view_to_units(layout.panels, crab));
    list->view = (View){.scale = 1};
    list->order = ORDER_PANEL + 1;
}

void scene_draw_above(DrawList *list, Box foot, const Game *game, Course *course,
                      const SceneOptions *options, float blend) {
    int height = list->height;
    list->height = int_max(view_box_to_pixels(list->view, foot).y, 1);
    scene_draw(list, game, course, options, blend);
    list->height = height;
    page_begin(list);
}
