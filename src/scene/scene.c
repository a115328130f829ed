/* Puts the scene together: the pool, everybody in it, and the panels. */
#include "panels.h"

static void draw_pool(DrawList *list, const Scene *scene, Light light) {
    const SceneOptions *options = scene->options;
    Shore shore = {scene->maze, scene->game, options->high_contrast};
    shore_draw(list, &shore, light);
    for (int i = 0; light == LIGHT_DIM && i < scene->player_count; i++)
        shore_draw_lamp(list, &shore, scene->players[i]);
    cells_draw(list, scene);
    surface_draw(list, scene);
    list->order = ORDER_ITEM;
    if (options->show_graph)
        pool_draw_graph(list, scene->maze);
    effects_draw(list, scene);
    if (game_phase(scene->game) != PHASE_CLEARED) {
        if (options->show_minds)
            mind_overlay_draw(list, scene);
        hunters_draw(list, scene);
    }
    crabs_draw(list, scene);
}

void scene_draw(DrawList *list, const Game *game, Course *course, const SceneOptions *options,
                float blend) {
    Scene scene = {.game = game,
                   .course = course,
                   .maze = game_maze(game, course),
                   .options = options,
                   .blend = blend};
    scene_find_players(&scene);
    Layout layout = layout_make(list, &scene);
    PixelBox output = {0, 0, list->width, list->height};
    Light light = scene_is_dark(&scene) ? LIGHT_DIM : LIGHT_FULL;
    list->background = palette_of(scene.maze, options->high_contrast, light).top;
    list->clip = output;
    list->order = ORDER_POOL;
    list->view = layout.panels;
    if (!options->high_contrast && !layout.scrolls)
        scenery_draw_beach(list, scene.maze, layout.shore, light);

    list->view = layout.pool;
    if (layout.scrolls)
        list->clip = view_box_to_pixels(layout.panels, layout.middle);
    draw_pool(list, &scene, light);

    list->clip = output;
    list->order = ORDER_PANEL;
    panels_draw(list, &scene, &layout);
    notices_draw(list, &scene, &layout);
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
