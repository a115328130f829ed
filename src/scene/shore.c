/* Draws the shore in patches of a few cells, each a layer of tiles, scenery and pearls. A frame
 * then costs one item a patch, and a patch is composed again only when something in it changes. */
#include "parts.h"

#include <math.h>
#include <string.h>

enum { PATCH_CELLS = 6, MOST_PATCH_CELLS = 16, PEARL_SIZE = 6 };

/* All that a patch's picture depends on, besides its maze. Its bits and columns count from `first`,
 * and take in one more cell on every side, since a tile lies between cells. */
typedef struct {
    const Maze *maze;
    CellRange cells;
    uint16_t taken[MOST_PATCH_CELLS], flooded[MOST_PATCH_CELLS]; /* a bit for each column */
    uint8_t left, right, front; /* the Stage before a column, and from it on */
    uint8_t light;
    bool high_contrast, has_pearls, pearls_glow, is_dry;
} Patch;

static uint64_t stirred(uint64_t key, uint64_t more) {
    key = (key ^ more) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

static uint64_t look_key(const Patch *patch) {
    const Maze *maze = patch->maze;
    return stirred((uint64_t)maze->theme << 3 | (uint64_t)patch->light << 2 |
                       (uint64_t)patch->high_contrast << 1 | maze->has_colour,
                   (uint64_t)maze->colour << 8);
}

static void paint_tile(const void *context, int part, Colour *pixels, int width, int height) {
    const Patch *patch = context;
    Palette palette = palette_of(patch->maze, patch->high_contrast, (Light)patch->light);
    Tile tile;
    memcpy(&tile, &part, sizeof tile);
    tile_paint(&palette, tile, pixels, width, height);
}

static bool has_bit(const Patch *patch, const uint16_t *rows, Cell cell) {
    return rows[cell.row - patch->cells.first.row + 1] >>
               (cell.column - patch->cells.first.column + 1) &
           1;
}

/* Of a cell, as the top left corner of a tile: a bit in each of a Tile's sets. */
static unsigned corner_at(const Patch *patch, Cell cell) {
    const Maze *maze = patch->maze;
    if (!maze_is_open(maze, cell))
        return 1;
    const MazeCell *here = &maze->cells[maze_index(maze, cell)];
    CellKindId kind = cell_kind_id(here->symbol);
    return (unsigned)here->in_den << 4 | (unsigned)(kind == CELL_SANDBAR) << 8 |
           (unsigned)has_bit(patch, patch->flooded, cell) << 12 |
           (unsigned)(kind == CELL_SEA) << 16;
}

static void draw_tile(DrawList *list, const Patch *patch, Cell top_left, unsigned corners,
                      uint64_t key) {
    int column = top_left.column - patch->cells.first.column + 1;
    Tile tile;
    memset(&tile, 0, sizeof tile); /* all its bits are the painting's part */
    tile.rock = corners & ALL_CORNERS;
    tile.den = corners >> 4 & ALL_CORNERS;
    tile.sandbar = corners >> 8 & ALL_CORNERS;
    tile.flooded = corners >> 12 & ALL_CORNERS;
    tile.sea = corners >> 16 & ALL_CORNERS;
    tile.left = (column < patch->front ? patch->left : patch->right) & 15U;
    tile.right = (column + 1 < patch->front ? patch->left : patch->right) & 15U;
    tile.is_dry = patch->is_dry && tile.sandbar;
    if (ways_count(tile.rock) == 2)
        tile.variant = scatter(top_left.column, top_left.row) % TILE_VARIANTS & 3U;
    int part;
    _Static_assert(sizeof tile == sizeof part, "");
    memcpy(&part, &tile, sizeof part);
    Point at = point_of_cell(top_left);
    draw_painting(list, (Box){at.x, at.y, CELL_SIZE, CELL_SIZE}, key, part, paint_tile, patch);
}

static void draw_tiles(DrawList *list, const Patch *patch) {
    uint64_t key = look_key(patch);
    CellRange cells = patch->cells;
    for (Cell cell = cell_next(cells.first, DIR_UP); cell.row <= cells.last.row; cell.row++) {
        unsigned left = 0;
        for (cell.column = (int16_t)(cells.first.column - 1); cell.column <= cells.last.column + 1;
             cell.column++) {
            unsigned right = corner_at(patch, cell) | corner_at(patch, cell_next(cell, DIR_DOWN))
                                                          << 2;
            unsigned corners = left | right << 1;
            if (cell.column >= cells.first.column && corners != ALL_CORNERS)
                draw_tile(list, patch, cell_next(cell, DIR_LEFT), corners, key);
            left = right;
        }
    }
}

void pearl_draw(DrawList *list, const CellKind *bed, Point at, bool glows) {
    if (glows) {
        draw_disc(list, at, 7.4F, colour_faded(COLOUR_PLANKTON, 0.1F));
        draw_disc(list, at, 5, colour_faded(COLOUR_PLANKTON, 0.24F));
    }
    if (bed->picture)
        draw_disc(list, at, 3.7F, colour_faded(COLOUR_INK, 0.8F));
    draw_sprite(list, SPRITE_PEARL, 0, at, PEARL_SIZE, 0, COLOUR_WHITE);
}

static void draw_pearls(DrawList *list, const Patch *patch) {
    FOR_EACH_CELL (cell, patch->cells) {
        const CellKind *kind = maze_kind_at(patch->maze, cell);
        if (maze_contains(patch->maze, cell) &&
            patch->maze->cells[maze_index(patch->maze, cell)].item == ITEM_PEARL &&
            !has_bit(patch, patch->taken, cell) && !cell_is_live(kind))
            pearl_draw(list, kind, point_of_cell(cell), patch->pearls_glow);
    }
}

static void compose(const void *recipe, DrawList *list) {
    const Patch *patch = recipe;
    list->background = palette_of(patch->maze, patch->high_contrast, (Light)patch->light).top;
    draw_tiles(list, patch);
    if (!pool_shows_details(list))
        return;
    scenery_draw(list, patch->maze, patch->cells, patch->high_contrast, (Light)patch->light);
    if (patch->has_pearls)
        draw_pearls(list, patch);
}

/* Each of these fills in its part of a patch, and returns the key with that stirred in. */
static inline uint64_t note_pearls(Patch *patch, const Board *board, uint64_t key) {
    CellRange cells = cells_within(patch->maze, patch->cells, 0);
    int count = cells.last.column - cells.first.column + 1;
    int shift = cells.first.column - patch->cells.first.column + 1;
    for (int row = cells.first.row; count > 0 && row <= cells.last.row; row++) {
        unsigned index = (unsigned)(row * patch->maze->width + cells.first.column);
        uint64_t bits = board->taken[index / 64] >> index % 64;
        if (index % 64 + (unsigned)count > 64)
            bits |= board->taken[index / 64 + 1] << (64 - index % 64);
        bits &= (1U << count) - 1;
        patch->taken[row - patch->cells.first.row + 1] = (uint16_t)(bits << shift);
        key = stirred(key, bits);
    }
    return key;
}

static uint64_t note_surge(Patch *patch, int32_t surge, uint64_t key) {
    const Maze *maze = patch->maze;
    FOR_EACH_CELL (cell, cells_within(maze, patch->cells, 1)) {
        int index = maze_index(maze, cell);
        if (maze->to_sea[index] <= surge || maze->cells[index].symbol == '.' ||
            maze->cells[index].in_den)
            continue;
        patch->flooded[cell.row - patch->cells.first.row + 1] |=
            (uint16_t)(1U << (cell.column - patch->cells.first.column + 1));
        key = stirred(key, (uint64_t)index);
    }
    return key;
}

static inline uint64_t note_water(Patch *patch, const Water *water, uint64_t key) {
    int front = (int)(water->front + 2) - patch->cells.first.column;
    int columns = patch->cells.last.column - patch->cells.first.column + 3;
    patch->left = (uint8_t)(front > 0 ? water->left : water->right);
    patch->right = (uint8_t)(front < columns ? water->right : water->left);
    patch->front = (uint8_t)(patch->left == patch->right ? 0 : front);
    return stirred(key, (uint64_t)(patch->left << 16 | patch->right << 8 | patch->front));
}

/* A maze that is not in play may be a draft, so it goes by the cells nearby. An edit elsewhere then
 * does not compose the patch again. */
static uint64_t note_cells(const Patch *patch, uint64_t key) {
    const Maze *maze = patch->maze;
    FOR_EACH_CELL (cell, cells_within(maze, patch->cells, SCENERY_REACH)) {
        const MazeCell *here = &maze->cells[maze_index(maze, cell)];
        key = stirred(key, (uint64_t)here->symbol << 1 | here->in_den);
    }
    return key;
}

static uint64_t tunnels_key(const Maze *maze) {
    uint64_t key = 0;
    for (NodeId id = 0; id < maze->node_count; id++) {
        const PathNode *node = &maze->nodes[id];
        if (node->tunnel != DIR_NONE)
            key = stirred(key, (uint64_t)maze_node_index(maze, node->neighbour[node->tunnel]) << 2 |
                                   node->tunnel);
    }
    return key;
}

/* What the patches of one frame share. */
typedef struct {
    const Game *game;
    Water water;
    Patch blank;
    uint64_t key;
} Quilt;

static Quilt quilt_of(const DrawList *list, const Shore *shore, Light light) {
    const Maze *maze = shore->maze;
    const Game *game = shore->game;
    Patch blank = {.maze = maze,
                   .light = (uint8_t)light,
                   .high_contrast = shore->high_contrast,
                   .has_pearls = game != NULL,
                   .pearls_glow = game && pearls_glow(game, maze),
                   .is_dry =
                       game && maze->has_terrain && game->moment & CELL_KINDS[CELL_SANDBAR].shut};
    uint64_t key = stirred(look_key(&blank), game ? maze->content_hash : tunnels_key(maze));
    key = stirred(key, (uint64_t)(maze->width << 16 | maze->height << 2 | blank.pearls_glow << 1 |
                                  blank.is_dry));
    return (Quilt){game, water_of(game, pool_visible_cells(list, maze)), blank, key};
}

static inline void draw_patch(DrawList *list, const Quilt *quilt, CellRange cells, Box box,
                              bool is_lamp) {
    Patch patch = quilt->blank;
    patch.cells = cells;
    uint64_t place = (uint64_t)(uint32_t)(int32_t)box.x << 32 | (uint32_t)(int32_t)box.y;
    uint64_t key = note_water(&patch, &quilt->water, stirred(quilt->key, place));
    key = quilt->game ? note_pearls(&patch, game_board(quilt->game), key) : note_cells(&patch, key);
    if (quilt->game && game_surge(quilt->game) != UNREACHABLE)
        key = note_surge(&patch, game_surge(quilt->game), key);
    draw_layer(list, box, &(Layer){key, compose, &patch, sizeof patch, is_lamp});
}

/* The first patch begins with the rim, at cell (-1, -1). */
void shore_draw(DrawList *list, const Shore *shore, Light light) {
    const Maze *maze = shore->maze;
    Quilt quilt = quilt_of(list, shore, light);
    CellRange seen = pool_visible_cells(list, maze);
    for (int row = seen.first.row / PATCH_CELLS * PATCH_CELLS - 1; row <= seen.last.row + 1;
         row += PATCH_CELLS) {
        int rows = int_min(PATCH_CELLS, maze->height + 1 - row);
        for (int column = seen.first.column / PATCH_CELLS * PATCH_CELLS - 1;
             column <= seen.last.column + 1; column += PATCH_CELLS) {
            int columns = int_min(PATCH_CELLS, maze->width + 1 - column);
            CellRange cells = {{(int16_t)column, (int16_t)row},
                               {(int16_t)(column + columns - 1), (int16_t)(row + rows - 1)}};
            Box box = {((float)column - 0.5F) * CELL_SIZE, ((float)row - 0.5F) * CELL_SIZE,
                       (float)(columns * CELL_SIZE), (float)(rows * CELL_SIZE)};
            draw_patch(list, &quilt, cells, box, false);
        }
    }
}

void shore_draw_lamp(DrawList *list, const Shore *shore, Point centre) {
    /* Each step repaints all that it lights, so the lamps of a crowd take longer ones. */
    float step = shore->game && shore->game->options.seats > 2 ? CELL_SIZE : CELL_SIZE / 2.0F;
    enum { REACH = (LAMP_RADIUS + CELL_SIZE / 2) / CELL_SIZE };
    _Static_assert(2 * REACH + 3 <= MOST_PATCH_CELLS, "");
    centre = point_snapped(centre, step);
    Cell middle = cell_at((Vec2){FIXED((int)centre.x), FIXED((int)centre.y)});
    CellRange cells = {{(int16_t)(middle.column - REACH), (int16_t)(middle.row - REACH)},
                       {(int16_t)(middle.column + REACH), (int16_t)(middle.row + REACH)}};
    Quilt quilt = quilt_of(list, shore, LIGHT_FULL);
    draw_patch(list, &quilt, cells, square_about(centre, LAMP_RADIUS), true);
}
