#include "parts.h"

#include "ui/page.h"

enum { RIM = 24 };

Box pool_bounds(const Maze *maze) {
    return (Box){-RIM, -RIM, (float)((maze->width - 1) * CELL_SIZE + 2 * RIM),
                 (float)((maze->height - 1) * CELL_SIZE + 2 * RIM)};
}

View pool_fit(const Maze *maze, PixelBox area) {
    Box bounds = pool_bounds(maze);
    float cell = view_fit(area, bounds.width, bounds.height).scale * CELL_SIZE;
    /* With whole pixels to a cell, the pearls are evenly spaced. */
    float scale = (cell >= 8 ? floorf(cell) : cell) / CELL_SIZE;
    return (View){
        scale,
        {floorf((float)area.x + ((float)area.width - bounds.width * scale) / 2 - bounds.x * scale),
         floorf((float)area.y + ((float)area.height - bounds.height * scale) / 2 -
                bounds.y * scale)}};
}

void pool_draw(DrawList *list, const Maze *maze, bool high_contrast) {
    if (maze->width == 0)
        return;
    SceneOptions options = {.high_contrast = high_contrast};
    shore_draw(list, &(Shore){maze, NULL, high_contrast}, LIGHT_FULL);
    cells_draw(list, &(Scene){.maze = maze, .options = &options});
}

void pool_draw_items(DrawList *list, const Maze *maze, const Game *game) {
    if (maze->width == 0 || !pool_shows_details(list))
        return;
    FOR_EACH_CELL (cell, pool_visible_cells(list, maze)) {
        int index = maze_index(maze, cell);
        Item item = game ? game_item(game, maze, index) : (Item)maze->cells[index].item;
        item_draw(list, maze_kind_at(maze, cell), item, point_of_cell(cell), game, maze);
    }
}

static void draw_at_node(DrawList *list, const Maze *maze, NodeId node, int sprite, float size) {
    if (node != NO_NODE && node < maze->node_count)
        draw_sprite(list, sprite, 0, point_of(maze->nodes[node].position), size, 0, COLOUR_WHITE);
}

void pool_draw_starts(DrawList *list, const Maze *maze) {
    for (int i = 0; i < maze->nest_count; i++)
        draw_sprite(list, SPRITE_HATCHLING, 0, point_of_cell(maze->nests[i]), HATCHLING_SIZE, 0,
                    COLOUR_WHITE);
    for (const MazeHunter *hunter = maze->hunters; hunter < maze->hunters + MAX_HUNTERS; hunter++)
        draw_at_node(list, maze, hunter->start, hunter_sprite((int)hunter->species, POSE_SWIMMING),
                     SPECIES_ROWS[hunter->species].is_giant ? 2 * CREATURE_SIZE : CREATURE_SIZE);
    draw_at_node(list, maze, maze->crab_start, SPRITE_CRAB, CREATURE_SIZE);
}

void pool_draw_edge(DrawList *list, const Maze *maze, NodeId node, Direction way, Point shift,
                    float thickness, Colour colour) {
    const PathNode *from = &maze->nodes[node];
    const PathNode *ends[] = {from, &maze->nodes[from->neighbour[way]]};
    Point at[2];
    for (int i = 0; i < 2; i++) {
        at[i] = point_of(ends[i]->position);
        at[i] = (Point){at[i].x + shift.x, at[i].y + shift.y};
    }
    if (from->tunnel != way) {
        draw_line(list, at[0], at[1], thickness, colour);
        return;
    }
    for (int i = 0; i < 2; i++)
        draw_line(list, at[i], point_moved(at[i], (Direction)ends[i]->tunnel, 12), thickness,
                  colour);
}

void pool_draw_graph(DrawList *list, const Maze *maze) {
    static const Colour NODE_COLOURS[] = {
        [NODE_DEFAULT] = COLOUR_ACCENT, [NODE_DEN] = COLOUR_ALERT, [NODE_TUNNEL] = 0xff7cf0ff};
    for (NodeId node = 0; node < maze->node_count; node++)
        for (Direction way = 0; way < DIR_COUNT; way++)
            if (maze->nodes[node].neighbour[way] > node)
                pool_draw_edge(list, maze, node, way, (Point){0, 0}, 1.2F, 0xc0ffffff);
    for (NodeId node = 0; node < maze->node_count; node++)
        draw_disc(list, point_of(maze->nodes[node].position), 3.6F,
                  NODE_COLOURS[maze->nodes[node].type]);
}

/* A dark pool shows as it starts: lit round the crab alone. */
void pool_draw_preview(DrawList *list, const Maze *maze, Box box, bool high_contrast) {
    View outer_view = list->view;
    PixelBox outer_clip = list->clip;
    Shore shore = {maze, NULL, high_contrast};
    Light light = maze->is_dark ? LIGHT_DIM : LIGHT_FULL;
    draw_box(list, box, 6, palette_of(maze, high_contrast, light).top);
    if (maze->width == 0)
        return;
    PixelBox area = view_box_to_pixels(outer_view, box_inset(box, 2));
    list->view = pool_fit(maze, area);
    list->clip = pixel_box_intersect(outer_clip, area);
    shore_draw(list, &shore, light);
    if (light == LIGHT_DIM && maze->crab_start != NO_NODE)
        shore_draw_lamp(list, &shore, point_of(maze->nodes[maze->crab_start].position));
    cells_draw(list, &(Scene){.maze = maze, .options = &(SceneOptions){0}});
    pool_draw_items(list, maze, NULL);
    pool_draw_starts(list, maze);
    list->view = outer_view;
    list->clip = outer_clip;
}
