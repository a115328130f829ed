/* What moves on the water: currents and glints, the foam of a turning tide, a spring tide's crest,
 * and rain. Each moves in steps, so that most are unchanged from one frame to the next. */
#include "parts.h"

enum { PLOT = 4 /* cells a side, with one mark at a time */, MARK_TICKS = 60 };

static bool is_plain_water(const Scene *scene, Cell cell) {
    return maze_is_open(scene->maze, cell) && !maze_kind_at(scene->maze, cell)->picture;
}

static void draw_current(DrawList *list, const Scene *scene, Cell cell, uint32_t age) {
    const Ways sideways = way_of(DIR_LEFT) | way_of(DIR_RIGHT);
    if ((scene->maze->cells[maze_index(scene->maze, cell)].joins & sideways) != sideways)
        return;
    Direction way = game_tide(scene->game)->current > 0 ? DIR_RIGHT : DIR_LEFT;
    float share = (float)(age - age % 4) / MARK_TICKS;
    Point at = point_moved(point_of_cell(cell), way, share * 24 - 12);
    draw_sprite(list, SPRITE_CURRENT, 0, at, 14, rotation_towards(way),
                colour_faded(scene_tint_at(scene, at), 0.15F + 2.4F * share * (1 - share)));
}

/* A spreading ring: of a raindrop in a storm, and of plankton in the dark. */
static void draw_glint(DrawList *list, const Scene *scene, Cell cell, uint32_t age) {
    float share = (float)(age - age % 12) / MARK_TICKS;
    Colour colour = scene->maze->is_dark ? COLOUR_PLANKTON : COLOUR_WHITE;
    draw_sprite(list, SPRITE_RIPPLE, 0, point_plus(point_of_cell(cell), 3, 2), 5 + 10 * share, 0,
                colour_faded(colour, 0.42F * (1 - share)));
}

static void draw_raindrop(DrawList *list, Cell cell, uint32_t age) {
    enum { FALL_TICKS = 16 };
    if (age >= FALL_TICKS)
        return;
    float height = (float)(FALL_TICKS - age + age % 4) * 2.5F;
    Point tip = point_plus(point_of_cell(cell), height / 3, -height);
    draw_line(list, tip, point_plus(tip, 4, -12), 0.9F, 0x90dcecf4);
}

static void draw_marks(DrawList *list, const Scene *scene, CellRange seen) {
    const SceneOptions *options = scene->options;
    bool flows = game_tide(scene->game)->current != 0;
    bool has_ornaments = !options->high_contrast && !options->reduced_flashing;
    bool rains = has_ornaments && scene->maze->theme == THEME_STORM;
    /* Where the water is slack and the sky is clear, every other plot has none. */
    int stride = flows || rains ? 1 : 2;
    for (int y = seen.first.row / PLOT; y <= seen.last.row / PLOT && (flows || has_ornaments);
         y++) {
        int first = seen.first.column / PLOT;
        for (int x = first + (first + y) % stride; x <= seen.last.column / PLOT; x += stride) {
            uint32_t ticks = scene->game->tick + (uint32_t)(x * 23 + y * 37);
            uint32_t luck = scatter(x + (int)(ticks / MARK_TICKS % 1024) * 64, y);
            Cell cell = {(int16_t)(x * PLOT + (int)(luck % PLOT)),
                         (int16_t)(y * PLOT + (int)(luck / PLOT % PLOT))};
            if (rains)
                draw_raindrop(list, cell, ticks % MARK_TICKS);
            if (is_plain_water(scene, cell))
                (flows ? draw_current : draw_glint)(list, scene, cell, ticks % MARK_TICKS);
        }
    }
}

static void draw_foam(DrawList *list, const Scene *scene, Point at, Direction way, int variety) {
    uint32_t step = scene->options->reduced_flashing ? 0 : scene->game->tick / 8;
    draw_sprite(list, SPRITE_FOAM, (int)((step + (uint32_t)variety) % FOAM_FRAMES), at, 25,
                direction_is_sideways(way) ? ANGLE_QUARTER : 0,
                scene->maze->is_dark ? COLOUR_PLANKTON : COLOUR_WHITE);
}

/* The two seconds' warning: a line of foam crosses the pool, with the next tide behind it. */
static void draw_front(DrawList *list, const Scene *scene, CellRange seen) {
    Water water = water_of(scene->game, seen);
    if (!water.is_turning)
        return;
    float x = roundf(water.front * 2) * CELL_SIZE / 2;
    Cell cell = {(int16_t)roundf(x / CELL_SIZE), seen.first.row};
    for (; cell.row <= seen.last.row; cell.row++)
        if (maze_is_open(scene->maze, cell))
            draw_foam(list, scene, (Point){x, point_of_cell(cell).y}, DIR_RIGHT, cell.row);
}

/* On its way from each flooded cell to the next, which it floods as it arrives. */
static void draw_crests(DrawList *list, const Scene *scene, CellRange seen) {
    const Maze *maze = scene->maze;
    int32_t surge = game_surge(scene->game);
    FOR_EACH_CELL (cell, seen) {
        int index = maze_index(maze, cell);
        int32_t ahead = surge - maze->to_sea[index];
        for (Direction way = 0; ahead >= 0 && ahead < CELL_SIZE && way < DIR_COUNT; way++)
            if (maze->cells[index].joins & way_of(way) &&
                maze->to_sea[maze_cell_beyond(maze, index, way)] > surge)
                draw_foam(list, scene,
                          point_moved(point_of_cell(cell), way, (float)(CELL_SIZE + ahead) / 2),
                          way, index);
    }
}

void surface_draw(DrawList *list, const Scene *scene) {
    if (!pool_shows_details(list))
        return;
    CellRange seen = pool_visible_cells(list, scene->maze);
    draw_marks(list, scene, seen);
    draw_front(list, scene, seen);
    if (game_surge(scene->game) != UNREACHABLE)
        draw_crests(list, scene, seen);
}
