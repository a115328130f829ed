/* A small map of a maze that scrolls, with everybody on it and, near the end, the last pearls. */
#include "parts.h"

enum { MAP_SIDE = 96, MOST_PEARLS_SHOWN = 300 };

/* Each pixel is as light as the share of water in the cells under it. */
static void paint_map(const void *context, int part, Colour *pixels, int width, int height) {
    const Maze *maze = context;
    (void)part;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int open = 0;
            for (int sample = 0; sample < 16; sample++) {
                Cell cell = {(int16_t)((4 * x + sample % 4) * maze->width / (4 * width)),
                             (int16_t)((4 * y + sample / 4) * maze->height / (4 * height))};
                open += maze_is_open(maze, cell);
            }
            pixels[y * width + x] = colour_mix(COLOUR_PANEL, 0xff2a9aa5, (float)open / 16);
        }
    }
}

static void draw_last_pearls(DrawList *list, const Scene *scene, float radius) {
    const Board *board = game_board(scene->game);
    if (board->pearls_left > MOST_PEARLS_SHOWN)
        return;
    const uint64_t *pearls = course_find(scene->course, board->level)->pearl_bits;
    int width = scene->maze->width;
    for (int word = 0; word * 64 < width * scene->maze->height; word++) {
        int index = word * 64;
        for (uint64_t left = pearls[word] & ~board->taken[word]; left; left >>= 1, index++)
            if (left & 1)
                draw_disc(list,
                          point_of_cell((Cell){(int16_t)(index % width), (int16_t)(index / width)}),
                          radius, COLOUR_TEXT);
    }
}

void minimap_draw(DrawList *list, const Scene *scene, Box pool) {
    const Maze *maze = scene->maze;
    float cell = (float)MAP_SIDE / (float)int_max(maze->width, maze->height);
    Box map = {0, pool.y + 10, cell * (float)maze->width, cell * (float)maze->height};
    map.x = pool.x + pool.width - map.width - 14;
    draw_box(list, (Box){map.x - 4, map.y - 4, map.width + 8, map.height + 8}, 5, COLOUR_PANEL);
    draw_painting(list, map, maze->content_hash, 0, paint_map, maze);

    View outer = list->view;
    float unit = CELL_SIZE / cell; /* one of the panels' units, in the maze's pixels */
    list->view = (View){outer.scale / unit,
                        view_to_pixels(outer, (Point){map.x + cell / 2, map.y + cell / 2})};
    draw_last_pearls(list, scene, unit);
    for (int i = 0; i < MAX_HUNTERS; i++)
        if (hunter_plays(&scene->game->hunters[i]))
            draw_disc(list, point_of(scene->game->hunters[i].actor.position), 2 * unit,
                      hunter_species(&scene->game->hunters[i])->colour);
    draw_ring(list, point_of(scene->game->crabs[0].actor.position), 3.5F * unit, 2 * unit,
              0xffff6a3d);
    list->view = outer;
}
