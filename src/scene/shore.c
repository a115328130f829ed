/* Paints the rocks and the water.
 *
 * A tile is the square between four cell centres, so its picture depends only on which of the four
 * are rock. Each pixel's colour follows from its distance to the rock's backbone: the lines that
 * join neighbouring rock cells. Tiles are painted in chunks, each of which the platform keeps. */
#include "parts.h"

#include <math.h>
#include <string.h>

enum { CHUNK_TILES = 8, CHUNKS_A_ROW = 64, HIGH_CONTRAST_BIT = CHUNKS_A_ROW * CHUNKS_A_ROW };

/* A tile's pattern: a bit for each corner that is rock, then one for each in the den. */
enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8, ALL_ROCK = 15 };
enum { DEN_SHIFT = 4, BULGE_SHIFT = 8 };

static const float SIDE = CELL_SIZE;
static const float WATERLINE = 5.2F; /* from the backbone */

typedef struct {
    Colour top, lit, face, outline, foam, shallow, deep, den, shade;
} Palette;

/* Where a point is from the backbone; `down` is 1 straight below it and -1 straight above. */
typedef struct {
    float distance, down;
} Bearing;

static float luminance(Colour colour) {
    return (0.3F * (float)(colour >> 16 & 255) + 0.59F * (float)(colour >> 8 & 255) +
            0.11F * (float)(colour & 255)) /
           255;
}

Colour pool_rock_colour(const Maze *maze, bool high_contrast) {
    const float darkest = 0.6F;
    const float lightest = 0.85F;
    if (high_contrast)
        return 0xffc8c8c8;
    Colour colour = maze->has_colour ? 0xff000000 | maze->colour : COLOUR_SAND;
    float light = luminance(colour);
    if (light < darkest)
        return colour_mix(colour, COLOUR_WHITE, (darkest - light) / (1 - light));
    return colour_mix(colour, 0xff000000, 1 - lightest / light);
}

static Palette palette_for(const Maze *maze, bool high_contrast) {
    const Colour black = 0xff000000;
    Colour rock = pool_rock_colour(maze, high_contrast);
    if (high_contrast)
        return (Palette){rock, rock, rock, COLOUR_WHITE, black, black, black, 0xff2a2a2a, black};
    return (Palette){.top = rock,
                     .lit = colour_mix(rock, COLOUR_WHITE, 0.45F),
                     .face = colour_mix(rock, 0xff5a3c28, 0.42F),
                     .outline = colour_mix(rock, 0xff2b2118, 0.7F),
                     .foam = 0xff6cc7c4,
                     .shallow = 0xff1f8f98,
                     .deep = COLOUR_WATER,
                     .den = 0xff0d4459,
                     .shade = 0xff0c4f60};
}

static Bearing away_from(float x, float y) {
    float distance = sqrtf(x * x + y * y);
    return (Bearing){distance, y / (distance + 1e-4F)};
}

static Bearing bearing_in(unsigned rock, float x, float y) {
    switch (rock) {
    case 0:
        return (Bearing){SIDE, 0};
    case ALL_ROCK:
        return (Bearing){0, 0};
    case TOP_LEFT | TOP_RIGHT:
        return (Bearing){y, 1};
    case BOTTOM_LEFT | BOTTOM_RIGHT:
        return (Bearing){SIDE - y, -1};
    case TOP_LEFT | BOTTOM_LEFT:
        return (Bearing){x, 0};
    case TOP_RIGHT | BOTTOM_RIGHT:
        return (Bearing){SIDE - x, 0};
    default:
        break;
    }
    bool is_one_rock = (rock & (rock - 1)) == 0;
    unsigned corner = is_one_rock ? rock : ~rock & ALL_ROCK;
    Bearing from_corner = away_from(corner & (TOP_LEFT | BOTTOM_LEFT) ? x : x - SIDE,
                                    corner & (TOP_LEFT | TOP_RIGHT) ? y : y - SIDE);
    return is_one_rock ? from_corner : (Bearing){SIDE - from_corner.distance, -from_corner.down};
}

/* Rocks that meet at a corner leave no gap: each of the two pools is a bay of its own. */
static unsigned close_diagonal(unsigned rock, float x, float y) {
    if (rock == (TOP_LEFT | BOTTOM_RIGHT))
        return rock | (x > y ? BOTTOM_LEFT : TOP_RIGHT);
    if (rock == (TOP_RIGHT | BOTTOM_LEFT))
        return rock | (x + y > SIDE ? TOP_LEFT : BOTTOM_RIGHT);
    return rock;
}

/* From 0 to 1: the share of the nearby water that is the den's. */
static float den_share(unsigned pattern, float x, float y) {
    float in_den = 0;
    float open = 1e-4F;
    for (unsigned corner = 0; corner < 4; corner++) {
        float weight = (corner & 1 ? x : SIDE - x) * (corner & 2 ? y : SIDE - y);
        open += pattern >> corner & 1 ? 0 : weight;
        in_den += pattern >> (DEN_SHIFT + corner) & 1 ? weight : 0;
    }
    return in_den / open;
}

/* `sharpness` is pixels to a unit: an edge fades over one pixel. The sun is up the screen. */
static Colour colour_at(const Palette *palette, Bearing at, float den, float sharpness) {
    float out = at.distance - WATERLINE;
    Colour water = 0;
    if (out * sharpness > -0.5F) {
        water = colour_mix(palette->shallow, palette->deep, out / 7);
        water = colour_mix(palette->foam, water, (out - 0.7F + at.down * 0.7F) * sharpness + 0.5F);
        if (at.down > 0)
            water = colour_mix(water, palette->shade, at.down * (1 - out / 5));
        water = colour_mix(water, palette->den, den * 0.85F);
        if (out * sharpness > 0.5F)
            return water;
    }
    float rim = at.down > 0 ? 1.3F + 2 * at.down : 1.3F - 0.9F * at.down;
    Colour edge = colour_mix(palette->lit, palette->face, at.down * 1.2F + 0.75F);
    Colour rock = colour_mix(palette->top, edge, (out + rim) * sharpness + 0.5F);
    rock = colour_mix(rock, palette->outline, (out + 0.7F) * sharpness + 0.5F);
    return colour_mix(rock, water, out * sharpness + 0.5F);
}

static void paint_tile(const Palette *palette, unsigned pattern, Colour *pixels, int stride,
                       PixelBox tile) {
    static const float BULGES[] = {0, 0.75F, -0.55F};
    unsigned rock = pattern & ALL_ROCK;
    bool runs_across = rock == (TOP_LEFT | TOP_RIGHT) || rock == (BOTTOM_LEFT | BOTTOM_RIGHT);
    float bulge = BULGES[pattern >> BULGE_SHIFT];
    float sharpness = (float)tile.width / SIDE;
    for (int row = 0; row < tile.height; row++) {
        float y = ((float)row + 0.5F) * SIDE / (float)tile.height;
        Colour *out = pixels + (tile.y + row) * stride + tile.x;
        for (int column = 0; column < tile.width; column++) {
            float x = ((float)column + 0.5F) / sharpness;
            Bearing at = bearing_in(close_diagonal(rock, x, y), x, y);
            float along = (runs_across ? x : y) / SIDE;
            float hump = 4 * along * (1 - along);
            at.distance -= bulge * hump * hump;
            float den = pattern >> DEN_SHIFT & ALL_ROCK ? den_share(pattern, x, y) : 0;
            out[column] = colour_at(palette, at, den, sharpness);
        }
    }
}

/* Bit 0 for rock, and bit DEN_SHIFT for the den. */
static unsigned kind_of_cell(const Maze *maze, int column, int row) {
    Cell cell = {(int16_t)column, (int16_t)row};
    if (!maze_is_open(maze, cell))
        return 1;
    return maze->cells[maze_index(maze, cell)].in_den ? 1U << DEN_SHIFT : 0;
}

/* Of the tile whose top left corner is this cell. Straight shores bulge a little, as rock does. */
static unsigned pattern_at(const Maze *maze, int column, int row) {
    unsigned pattern = 0;
    for (int corner = 0; corner < 4; corner++)
        pattern |= kind_of_cell(maze, column + (corner & 1), row + (corner >> 1)) << corner;
    unsigned rock = pattern & ALL_ROCK;
    bool is_straight = rock == (TOP_LEFT | TOP_RIGHT) || rock == (BOTTOM_LEFT | BOTTOM_RIGHT) ||
                       rock == (TOP_LEFT | BOTTOM_LEFT) || rock == (TOP_RIGHT | BOTTOM_RIGHT);
    return is_straight ? pattern | scatter(column, row) % 3 << BULGE_SHIFT : pattern;
}

/* The tiles of a chunk. The first tile of all has cell (-1, -1) at its top left. */
static PixelBox tiles_of(const Maze *maze, int chunk_x, int chunk_y) {
    int column = chunk_x * CHUNK_TILES - 1;
    int row = chunk_y * CHUNK_TILES - 1;
    return (PixelBox){column, row, int_min(CHUNK_TILES, maze->width - column),
                      int_min(CHUNK_TILES, maze->height - row)};
}

typedef struct {
    unsigned pattern;
    PixelBox box;
} PaintedTile;

static bool copy_twin(const PaintedTile *painted, int count, PaintedTile tile, Colour *pixels,
                      int stride) {
    for (const PaintedTile *twin = painted; twin < painted + count; twin++) {
        if (twin->pattern != tile.pattern || twin->box.width != tile.box.width ||
            twin->box.height != tile.box.height)
            continue;
        for (int row = 0; row < tile.box.height; row++)
            memcpy(pixels + (tile.box.y + row) * stride + tile.box.x,
                   pixels + (twin->box.y + row) * stride + twin->box.x,
                   (size_t)tile.box.width * sizeof *pixels);
        return true;
    }
    return false;
}

static void paint_chunk(const void *context, int part, Colour *pixels, int width, int height) {
    const Maze *maze = context;
    Palette palette = palette_for(maze, part & HIGH_CONTRAST_BIT);
    PixelBox tiles = tiles_of(maze, part % CHUNKS_A_ROW, part / CHUNKS_A_ROW % CHUNKS_A_ROW);
    PaintedTile painted[CHUNK_TILES * CHUNK_TILES];
    int count = 0;
    for (int y = 0; y < tiles.height; y++) {
        for (int x = 0; x < tiles.width; x++) {
            int left = x * width / tiles.width;
            int top = y * height / tiles.height;
            PaintedTile tile = {pattern_at(maze, tiles.x + x, tiles.y + y),
                                {left, top, (x + 1) * width / tiles.width - left,
                                 (y + 1) * height / tiles.height - top}};
            if (!tile.box.width || copy_twin(painted, count, tile, pixels, width))
                continue;
            paint_tile(&palette, tile.pattern, pixels, width, tile.box);
            painted[count++] = tile;
        }
    }
}

/* From the cells that it shows, so that an edit elsewhere does not paint it again. */
static uint64_t chunk_key(const Maze *maze, PixelBox tiles, Colour rock) {
    const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t key = (uint64_t)rock << 16 | (uint64_t)(tiles.width << 8 | tiles.height);
    for (int row = tiles.y; row <= tiles.y + tiles.height; row++) {
        uint64_t kinds = 0;
        for (int column = tiles.x; column <= tiles.x + tiles.width; column++)
            kinds = kinds << (DEN_SHIFT + 1) | kind_of_cell(maze, column, row);
        key = (key ^ key >> 29) * odd + kinds;
    }
    return key;
}

void shore_draw(DrawList *list, const Maze *maze, bool high_contrast) {
    CellRange seen = pool_visible_cells(list, maze);
    Colour rock = pool_rock_colour(maze, high_contrast);
    for (int y = seen.first.row / CHUNK_TILES; y <= (seen.last.row + 1) / CHUNK_TILES; y++) {
        for (int x = seen.first.column / CHUNK_TILES; x <= (seen.last.column + 1) / CHUNK_TILES;
             x++) {
            PixelBox tiles = tiles_of(maze, x, y);
            Box box = {(float)tiles.x * SIDE, (float)tiles.y * SIDE, (float)tiles.width * SIDE,
                       (float)tiles.height * SIDE};
            int part = y * CHUNKS_A_ROW + x + (high_contrast ? HIGH_CONTRAST_BIT : 0);
            draw_painting(list, box, chunk_key(maze, tiles, rock), part, paint_chunk, maze);
        }
    }
}
