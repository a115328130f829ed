/* The rocks and the water: the part of a pool that seldom changes, and is drawn in layers. */
#pragma once

#include "scene/pool.h"

/* How the edge of the rock is cut. */
typedef enum { EDGE_WORN, EDGE_LEAFY, EDGE_SOFT, EDGE_BUILT, EDGE_JAGGED } Edge;

typedef struct {
    Colour top, lit, face, outline; /* of rock */
    Colour bed, wet_bed;
    Colour foam, shallow, deep, den, sea, surge;
    Edge edge;
} Palette;

typedef enum { LIGHT_FULL, LIGHT_DIM } Light;

Palette palette_of(const Maze *maze, bool high_contrast, Light light);

/* The steps in which the water rises and falls, in their order. */
typedef enum {
    STAGE_LOW_WET,
    STAGE_LOW_DAMP,
    STAGE_LOW_DRY,
    STAGE_FLOOD,
    STAGE_LATE_FLOOD,
    STAGE_HIGH,
    STAGE_EBB,
    STAGE_LATE_EBB,
    STAGE_STILL,
    STAGE_COUNT
} Stage;

/* Each stage follows the last as a front that crosses the view. */
typedef struct {
    Stage left, right; /* of the front */
    float front;       /* in columns */
    bool is_turning;   /* the front brings another tide */
} Water;

Water water_of(const Game *game, CellRange seen);

/* The square between four cell centres. A set of corners has a bit for each, in reading order. */
typedef struct {
    unsigned rock : 4, den : 4, sandbar : 4, flooded : 4, sea : 4; /* sets of corners */
    unsigned left : 4, right : 4;                                  /* the Stage at each side */
    unsigned variant : 2;
    unsigned is_dry : 1; /* its sandbar */
} Tile;

enum { ALL_CORNERS = 15, TILE_VARIANTS = 3 };

void tile_paint(const Palette *palette, Tile tile, Colour *pixels, int width, int height);

/* What to draw a shore for. With no game the water is still, and there are no pearls. */
typedef struct {
    const Maze *maze;
    const Game *game;
    bool high_contrast;
} Shore;

void shore_draw(DrawList *list, const Shore *shore, Light light);

/* Lights a dim shore round a point. */
enum { LAMP_RADIUS = 88 };
void shore_draw_lamp(DrawList *list, const Shore *shore, Point centre);

/* What stands on these cells or reaches over them: plants, the den's gates, the tunnels' caves. It
 * depends on no cell further off than SCENERY_REACH. */
enum { SCENERY_REACH = 2 };
void scenery_draw(DrawList *list, const Maze *maze, CellRange cells, bool high_contrast,
                  Light light);

/* The same plants, on the bare rock of the list's clip that lies outside a box. */
void scenery_draw_beach(DrawList *list, const Maze *maze, Box outside, Light light);

/* In the dark, what a colour or a sprite is multiplied by. */
#define COLOUR_GLOOM UINT32_C(0xff343c58)
#define COLOUR_PLANKTON UINT32_C(0xff6df5dc)
