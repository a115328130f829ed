#include "parts.h"

#include <math.h>

enum { RIM = 24, PEARL_SIZE = 6, CONCH_SIZE = 17, GLINT_TICKS = 40 };

/* Pixels to a cell below which ornaments, and then pearls, would only be noise. */
static const float LEAST_CELL_FOR_DECOR = 9;
static const float LEAST_CELL_FOR_PEARLS = 3;

static float cell_pixels(const DrawList *list) {
    return list->view.scale * CELL_SIZE;
}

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

/* Shells and weed, on rock that is broad enough to hold them. */
static void draw_decor(DrawList *list, const Maze *maze, Cell cell) {
    uint32_t luck = scatter(cell.column, cell.row);
    if (luck % 4)
        return;
    Cell right = cell_next(cell, DIR_RIGHT);
    if (maze_is_open(maze, right) || maze_is_open(maze, cell_next(cell, DIR_DOWN)) ||
        maze_is_open(maze, cell_next(right, DIR_DOWN)))
        return;
    Point at = point_of_cell(cell);
    at = (Point){at.x + 6 + (float)(luck >> 8 & 3), at.y + 5 + (float)(luck >> 10 & 3)};
    draw_sprite(list, SPRITE_DECOR, (int)((luck >> 12) % DECOR_KINDS), at, 13, 0, COLOUR_WHITE);
}

/* A row of kelp across each opening from the den to the crab's channels. */
static void draw_gates(DrawList *list, const Maze *maze, Cell cell) {
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Cell beside = cell_next(cell, way);
        if (!maze_is_open(maze, beside) || maze->cells[maze_index(maze, beside)].in_den)
            continue;
        Point middle = point_moved(point_of_cell(cell), way, 3);
        Direction across = direction_is_sideways(way) ? DIR_DOWN : DIR_RIGHT;
        for (int stalk = -2; stalk <= 2; stalk++) {
            Point root = point_moved(middle, across, (float)stalk * 4);
            draw_line(list, point_moved(root, way, stalk % 2 ? -3 : -1.5F),
                      point_moved(root, way, stalk % 2 ? 1 : 2.5F), 2.6F,
                      stalk % 2 ? 0xff3d9c5a : 0xff6fcf73);
        }
    }
}

static void draw_cave(DrawList *list, const PathNode *mouth, Colour rock) {
    Point centre = point_moved(point_of_cell(mouth->cell), (Direction)mouth->tunnel, 10);
    draw_disc(list, centre, 12.5F, colour_mix(rock, 0xff2b2118, 0.7F));
    draw_disc(list, centre, 11.7F, 0xff0e5263);
    draw_disc(list, point_moved(centre, (Direction)mouth->tunnel, 1.2F), 9.5F, 0xff0a3547);
    draw_disc(list, point_moved(centre, (Direction)mouth->tunnel, 2.4F), 6.5F, 0xff051b27);
}

void pool_draw(DrawList *list, const Maze *maze, bool high_contrast) {
    if (maze->width == 0)
        return;
    shore_draw(list, maze, high_contrast);
    if (cell_pixels(list) < LEAST_CELL_FOR_PEARLS)
        return;
    bool has_decor = !high_contrast && cell_pixels(list) >= LEAST_CELL_FOR_DECOR;
    CellRange seen = pool_visible_cells(list, maze);
    for (Cell cell = seen.first; cell.row <= seen.last.row; cell.row++) {
        for (cell.column = seen.first.column; cell.column <= seen.last.column; cell.column++) {
            const MazeCell *here = &maze->cells[maze_index(maze, cell)];
            if (here->symbol == '.' && has_decor)
                draw_decor(list, maze, cell);
            else if (here->in_den)
                draw_gates(list, maze, cell);
            if (here->node != NO_NODE && maze->nodes[here->node].tunnel != DIR_NONE)
                draw_cave(list, &maze->nodes[here->node], pool_rock_colour(maze, high_contrast));
        }
    }
}

void pool_draw_items(DrawList *list, const Maze *maze, const Game *game) {
    if (maze->width == 0 || cell_pixels(list) < LEAST_CELL_FOR_PEARLS)
        return;
    int glint = game ? (int)(game->play_ticks / GLINT_TICKS % 2) : 0;
    CellRange seen = pool_visible_cells(list, maze);
    for (Cell cell = seen.first; cell.row <= seen.last.row; cell.row++) {
        for (cell.column = seen.first.column; cell.column <= seen.last.column; cell.column++) {
            int index = maze_index(maze, cell);
            Item item = game ? game_item(game, maze, index) : (Item)maze->cells[index].item;
            if (item == ITEM_PEARL)
                draw_sprite(list, SPRITE_PEARL, 0, point_of_cell(cell), PEARL_SIZE, 0,
                            COLOUR_WHITE);
            else if (item == ITEM_CONCH)
                draw_sprite(list, SPRITE_CONCH, glint, point_of_cell(cell), CONCH_SIZE, 0,
                            COLOUR_WHITE);
        }
    }
}

static void draw_at_node(DrawList *list, const Maze *maze, NodeId node, int sprite) {
    if (node != NO_NODE && node < maze->node_count)
        draw_sprite(list, sprite, 0, point_of(maze->nodes[node].position), CREATURE_SIZE, 0,
                    COLOUR_WHITE);
}

void pool_draw_starts(DrawList *list, const Maze *maze) {
    for (int i = 0; i < MAX_HUNTERS; i++)
        draw_at_node(list, maze, maze->hunters[i].start,
                     hunter_sprite((int)maze->hunters[i].species, POSE_SWIMMING));
    draw_at_node(list, maze, maze->crab_start, SPRITE_CRAB);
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
    for (const PathNode *node = maze->nodes; node < maze->nodes + maze->node_count; node++)
        draw_disc(list, point_of(node->position), 3.6F, NODE_COLOURS[node->type]);
}

void pool_draw_preview(DrawList *list, const Maze *maze, Box box, bool high_contrast) {
    View outer = list->view;
    draw_box(list, box, 6, pool_rock_colour(maze, high_contrast));
    list->view = pool_fit(maze, view_box_to_pixels(outer, box));
    pool_draw(list, maze, high_contrast);
    pool_draw_items(list, maze, NULL);
    pool_draw_starts(list, maze);
    list->view = outer;
}
