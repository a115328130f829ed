/* A small map of a maze that scrolls, with everybody on it and, near the end, the last pearls. */
#include "panels.h"

enum { MOST_PEARLS_SHOWN = 300 };

/* Each pixel is as light as the share of water in the cells under it. The sea and oysters stand
 * out. */
static void paint_map(const void *context, int part, Colour *pixels, int width, int height) {
    const Maze *maze = context;
    (void)part;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int open = 0;
            bool is_wanted = false;
            for (int sample = 0; sample < 16; sample++) {
                Cell cell = {(int16_t)((4 * x + sample % 4) * maze->width / (4 * width)),
                             (int16_t)((4 * y + sample / 4) * maze->height / (4 * height))};
                const CellKind *kind = maze_kind_at(maze, cell);
                open += maze_is_open(maze, cell);
                is_wanted |= kind == &CELL_KINDS[CELL_SEA] || kind->item == ITEM_GREAT_PEARL;
            }
            pixels[y * width + x] =
                is_wanted ? COLOUR_ACCENT : colour_mix(COLOUR_PANEL, 0xff2a9aa5, (float)open / 16);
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

static void draw_creatures(DrawList *list, const Scene *scene, float unit) {
    const Game *game = scene->game;
    for (const Actor *young = game->brood.hatchlings;
         young < game->brood.hatchlings + scene->maze->nest_count; young++)
        if (young->state != ACTOR_FREE)
            draw_box(list, square_about(point_of(young->position), 1.5F * unit), 0, 0xff7ce08a);
    for (const Hunter *hunter = game->hunters; hunter < game->hunters + game->hunter_count;
         hunter++)
        if (hunter_plays(hunter))
            draw_disc(list, point_snapped(point_of(hunter->actor.position), unit), 2 * unit,
                      hunter_species(hunter)->colour);
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        draw_ring(list, point_snapped(point_of(crab->actor.position), unit), 3.5F * unit, 2 * unit,
                  crab_colour(crab->actor.kind));
}

void minimap_draw(DrawList *list, const Scene *scene, Box box, int player) {
    (void)player;
    const Maze *maze = scene->maze;
    box = box_inset(box, 4);
    float cell = fminf(box.width / (float)maze->width, box.height / (float)maze->height);
    Box map = box_centred(box, cell * (float)maze->width, cell * (float)maze->height);
    draw_painting(list, map, maze->content_hash, 0, paint_map, maze);

    View outer = list->view;
    float unit = CELL_SIZE / cell; /* one of the panels' units, in the maze's pixels */
    list->view = (View){outer.scale / unit,
                        view_to_pixels(outer, (Point){map.x + cell / 2, map.y + cell / 2})};
    draw_last_pearls(list, scene, unit);
    draw_creatures(list, scene, unit);
    list->view = outer;
}
