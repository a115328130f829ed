/* What stands still in a pool: plants and landmarks on the rock, gates, caves and plankton. */
#include "parts.h"

#include "ui/page.h"

#include <stdio.h>

enum { PLANT_SIZE = 15, LANDMARK_SIZE = 32, LANDMARK_PLOT = 5, BEACH_PLOT = 46 };

/* Pixels to a cell below which ornaments would only be noise. */
static const float LEAST_CELL_FOR_PLANTS = 7;

static Colour tint_in(Light light) {
    return light == LIGHT_DIM ? COLOUR_GLOOM : COLOUR_WHITE;
}

static void draw_plant(DrawList *list, const Maze *maze, uint32_t luck, Point at, float size,
                       Light light) {
    draw_sprite(list, (int)THEME_LOOKS[maze->theme].scenery, (int)(luck % SCENERY_FLAT), at, size,
                0, tint_in(light));
}

/* A cave's landmarks give their own light. */
static void draw_landmark(DrawList *list, const Maze *maze, uint32_t luck, Point at, Light light) {
    draw_sprite(list, (int)THEME_LOOKS[maze->theme].scenery,
                SCENERY_FLAT + (int)(luck % SCENERY_LANDMARKS), at, LANDMARK_SIZE, 0,
                maze->theme == THEME_CAVE ? 0xffc8c8d8 : tint_in(light));
}

static bool is_all_rock(const Maze *maze, Cell first, Cell last) {
    FOR_EACH_CELL (cell, ((CellRange){first, last})) {
        if (maze_is_open(maze, cell))
            return false;
    }
    return true;
}

/* Each plot of cells may have a landmark, away from its sides. No plant grows near that place. */
static void draw_on_rock(DrawList *list, const Maze *maze, Cell cell, Light light) {
    uint32_t plot = scatter(cell.column / LANDMARK_PLOT + 900, cell.row / LANDMARK_PLOT);
    int right = cell.column % LANDMARK_PLOT - 2 - (int)(plot & 1);
    int down = cell.row % LANDMARK_PLOT - 2 - (int)(plot >> 1 & 1);
    bool is_kept = (plot >> 8) % 5 < 2 && right >= -1 && right <= 0 && down >= -1 && down <= 0;
    Cell last = cell_next(cell_next(cell, DIR_RIGHT), DIR_DOWN);
    Point at = point_of_cell(cell);
    uint32_t luck = scatter(cell.column, cell.row);
    if (is_kept && !right && !down &&
        is_all_rock(maze, cell_next(cell_next(cell, DIR_LEFT), DIR_UP), last))
        draw_landmark(list, maze, plot >> 2, at, light);
    else if (!is_kept && luck % 5 == 0 && is_all_rock(maze, cell, last))
        draw_plant(list, maze, luck >> 12,
                   point_plus(at, 6.5F + (float)(luck >> 8 & 3), 6 + (float)(luck >> 10 & 1)),
                   PLANT_SIZE - (float)(luck >> 20 & 3), light);
}

/* Broad rock is mottled, or on a quay paved, a shade lighter and darker. */
static void draw_mottle(DrawList *list, const Palette *palette, Box room, uint32_t luck) {
    bool is_paved = palette->edge == EDGE_BUILT;
    Colour colour = luck & 16 ? colour_mix(palette->top, palette->lit, 0.26F)
                              : colour_mix(palette->top, palette->face, 0.15F);
    Box upper = box_take_top(&room, room.height / 2);
    float radius = is_paved ? 1.5F : palette->edge == EDGE_JAGGED ? 3 : room.height;
    float gap = is_paved ? 0.7F : 0;
    Box boxes[] = {upper, room};
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        boxes[i].width *= 0.7F;
        boxes[i].x += (luck >> 5 ^ (uint32_t)i) & 1 ? room.width * 0.3F : 0;
        draw_box(list, box_inset(boxes[i], gap), radius, colour);
    }
}

static void draw_mottles(DrawList *list, const Maze *maze, CellRange cells, Light light) {
    Palette palette = palette_of(maze, false, light);
    FOR_EACH_CELL (cell, cells) {
        uint32_t luck = scatter(cell.column + 300, cell.row);
        if (cell.row % 2 || (cell.column + cell.row / 2) % 3 || luck % 3 == 0)
            continue;
        Cell first = cell_next(cell, DIR_LEFT);
        Point at = point_of_cell(first);
        if (is_all_rock(maze, first, cell_next(cell_next(cell, DIR_RIGHT), DIR_DOWN)))
            draw_mottle(list, &palette, (Box){at.x + 2, at.y + 1, 2 * CELL_SIZE - 4, CELL_SIZE - 2},
                        luck);
    }
}

/* A row of stakes across each opening from the den to the crab's channels. */
static void draw_gates(DrawList *list, const Maze *maze, Cell cell) {
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Cell beside = cell_next(cell, way);
        if (!maze_is_open(maze, beside) || maze->cells[maze_index(maze, beside)].in_den)
            continue;
        Point middle = point_moved(point_of_cell(cell), way, 3);
        Direction across = direction_is_sideways(way) ? DIR_DOWN : DIR_RIGHT;
        draw_line(list, point_moved(middle, across, -10), point_moved(middle, across, 10), 1.2F,
                  COLOUR_INK);
        for (int i = 0; i < 4; i++) {
            Point at = point_moved(middle, across, (float)i * 5.4F - 8.1F);
            draw_disc(list, at, 2.7F, COLOUR_INK);
            draw_disc(list, at, 2, i % 2 ? COLOUR_TEXT : 0xffb07c4c);
        }
    }
}

/* Tunnels are counted by their first mouths, in reading order. */
static int tunnel_number(const Maze *maze, NodeId mouth) {
    NodeId first = int_min(mouth, maze->nodes[mouth].neighbour[maze->nodes[mouth].tunnel]);
    int number = 0;
    for (NodeId id = 0; id < first; id++) {
        const PathNode *node = &maze->nodes[id];
        number += node->tunnel != DIR_NONE && node->neighbour[node->tunnel] > id;
    }
    return number;
}

/* Both mouths of a tunnel bear the same letter, in the same colour. */
static void draw_cave(DrawList *list, const Maze *maze, NodeId mouth) {
    static const Colour MARKS[] = {0xffffd166, 0xff8ff0ff, 0xffffa3d1, 0xffb8f27c};
    enum { LETTERS = 26 };
    Direction way = (Direction)maze->nodes[mouth].tunnel;
    int number = tunnel_number(maze, mouth);
    Colour mark = MARKS[number % COUNT_OF(MARKS)];
    Point centre = point_moved(point_of_cell(maze->nodes[mouth].cell), way, 10);
    draw_disc(list, centre, 12.8F, COLOUR_INK);
    draw_disc(list, centre, 12, mark);
    draw_disc(list, centre, 10.4F, 0xff0a3547);
    draw_disc(list, point_moved(centre, way, 1.4F), 8.2F, 0xff051b27);
    char name[16];
    if (number < LETTERS)
        snprintf(name, sizeof name, "%c", 'A' + number);
    else
        snprintf(name, sizeof name, "%d", number + 1);
    draw_text(list, name, point_moved(centre, way, 1), 13, ALIGN_CENTRE, 17, mark);
}

static void draw_plankton(DrawList *list, Cell cell) {
    uint32_t luck = scatter(cell.column, cell.row + 700);
    Point at = point_of_cell(cell);
    for (int speck = 0; speck < 2; speck++, luck >>= 12)
        draw_disc(list,
                  (Point){at.x + (float)(luck & 15) - 7.5F, at.y + (float)(luck >> 4 & 15) - 7.5F},
                  0.65F, colour_faded(COLOUR_PLANKTON, 0.2F + 0.15F * (float)(luck >> 8 & 3)));
}

void scenery_draw(DrawList *list, const Maze *maze, CellRange cells, bool high_contrast,
                  Light light) {
    bool has_plants = !high_contrast && list->view.scale * CELL_SIZE >= LEAST_CELL_FOR_PLANTS;
    CellRange near = cells_within(maze, cells, 1);
    if (has_plants)
        draw_mottles(list, maze, near, light);
    FOR_EACH_CELL (cell, near) {
        const MazeCell *here = &maze->cells[maze_index(maze, cell)];
        if (here->symbol == '.' && has_plants)
            draw_on_rock(list, maze, cell, light);
        else if (here->in_den)
            draw_gates(list, maze, cell);
        else if (has_plants && (maze->is_dark || maze->theme == THEME_CAVE))
            draw_plankton(list, cell);
    }
    FOR_EACH_CELL (cell, near) {
        NodeId node = maze->cells[maze_index(maze, cell)].node;
        if (node != NO_NODE && maze->nodes[node].tunnel != DIR_NONE)
            draw_cave(list, maze, node);
    }
}

void scenery_draw_beach(DrawList *list, const Maze *maze, Box outside, Light light) {
    Palette palette = palette_of(maze, false, light);
    Point end = view_to_units(list->view, (Point){(float)list->width, (float)list->height});
    outside = box_inset(outside, -LANDMARK_SIZE / 2.0F);
    for (int row = 0; (float)(row * BEACH_PLOT) < end.y; row++) {
        for (int column = 0; (float)(column * BEACH_PLOT) < end.x; column++) {
            uint32_t luck = scatter(column + 500, row);
            Point at = {(float)(column * BEACH_PLOT + 16 + (int)(luck >> 8 & 15)),
                        (float)(row * BEACH_PLOT + 16 + (int)(luck >> 16 & 15))};
            if (luck % 32 > 22 || box_contains(outside, at))
                continue;
            if (luck % 32 > 11)
                draw_mottle(list, &palette, (Box){at.x - 16, at.y - 8, 32, 16}, luck >> 20);
            else if (luck % 32)
                draw_plant(list, maze, luck >> 24, at, luck & 128 ? 20 : 15, light);
            else
                draw_landmark(list, maze, luck >> 24, at, light);
        }
    }
}
