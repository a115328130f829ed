/* The parts that scene_draw() puts together. */
#pragma once

#include "game/sprites.h"
#include "scene/looks.h"
#include "scene/pool.h"
#include "scene/scene.h"
#include "shore.h"
#include "ui/theme.h"

#include <math.h>

typedef struct {
    const Game *game; /* NULL for a pool at rest */
    Course *course;
    const Maze *maze;
    const SceneOptions *options;
    float blend;

    /* Where each crab is shown, and then each hunter that somebody steers. The camera holds them
     * all, nothing covers them, and in the dark they carry the light. */
    Point players[MAX_SEATS];
    int player_count;
} Scene;

enum { FOAM_FRAMES = 3 };

/* Of the sprites' outlines. */
#define COLOUR_INK UINT32_C(0xff10222e)

void scene_find_players(Scene *scene);

/* In the maze's pixels, from the bottom up. */
void cells_draw(DrawList *list, const Scene *scene);
void surface_draw(DrawList *list, const Scene *scene);
void effects_draw(DrawList *list, const Scene *scene);
void mind_overlay_draw(DrawList *list, const Scene *scene);
void hunters_draw(DrawList *list, const Scene *scene);
void crabs_draw(DrawList *list, const Scene *scene);

/* From 0 to 1. It is 1 everywhere but in the dark. */
float scene_light_at(const Scene *scene, Point at);
Colour scene_tint_at(const Scene *scene, Point at);

/* An actor through its draw component. In a tunnel it dwindles into the cave. */
void creature_draw(DrawList *list, const Actor *actor, const Walker *walker, Point at, uint32_t age,
                   Colour tint);

/* Moves apart those that would hide one another, each to a side of its own. */
void spread_out(Point *places, int count, float by);

/* A ring of beads that thins out, so that the end of a wait can be seen with no blinking. */
void draw_countdown(DrawList *list, Point centre, float radius, int left, int whole, Colour colour);

/* Near enough to size a card by. draw_text() shrinks what turns out too wide. */
float text_width_guess(const char *text, float size);

/* A few words on a dark pill. */
void draw_tag(DrawList *list, const char *text, Point centre, float size, Colour colour);

/* A seat's number, in its colour. */
void draw_seat_badge(DrawList *list, int seat, Point centre);

/* A kind of cell's picture, from its row. */
void cell_draw_picture(DrawList *list, const CellKind *kind, int frame, Point at, float size,
                       Colour tint);

void pearl_draw(DrawList *list, const CellKind *bed, Point at, bool glows);

/* `game` is NULL for a pool at rest. */
void item_draw(DrawList *list, const CellKind *bed, Item item, Point at, const Game *game,
               const Maze *maze);

/* The edge that leaves a node this way, as one line or, through a tunnel, two. */
void pool_draw_edge(DrawList *list, const Maze *maze, NodeId node, Direction way, Point shift,
                    float thickness, Colour colour);

/* Whether it is drawn afresh each frame, with its pearl; the shore's layers hold all others. */
static inline bool cell_is_live(const CellKind *kind) {
    return kind->picture && kind != &CELL_KINDS[CELL_SANDBAR];
}

/* The lights come up on a pool that has been cleared. */
static inline bool scene_is_dark(const Scene *scene) {
    return scene->maze->is_dark && scene->game && game_phase(scene->game) != PHASE_CLEARED &&
           !scene->game->is_won;
}

typedef struct {
    char bytes[4];
} ShortText;

static inline ShortText multiplier_text(int multiplier) {
    ShortText text = {"×0"};
    text.bytes[2] = (char)('0' + multiplier);
    return text;
}

static inline bool pearls_glow(const Game *game, const Maze *maze) {
    return maze->is_dark || game_board(game)->has_had_wave;
}

/* Below three pixels to a cell, pearls and pictures would only be noise. */
static inline bool pool_shows_details(const DrawList *list) {
    return list->view.scale * CELL_SIZE >= 3;
}

/* Row by row. */
#define FOR_EACH_CELL(cell, range)                                                                 \
    for (CellRange cell##s_ = (range), *cell##_once = &cell##s_; cell##_once; cell##_once = NULL)  \
        for (Cell cell = cell##s_.first; (cell).row <= cell##s_.last.row; (cell).row++)            \
            for ((cell).column = cell##s_.first.column; (cell).column <= cell##s_.last.column;     \
                 (cell).column++)

/* These cells and a margin round them, as far as the maze goes. */
static inline CellRange cells_within(const Maze *maze, CellRange cells, int margin) {
    return (CellRange){{(int16_t)int_max(cells.first.column - margin, 0),
                        (int16_t)int_max(cells.first.row - margin, 0)},
                       {(int16_t)int_min(cells.last.column + margin, maze->width - 1),
                        (int16_t)int_min(cells.last.row + margin, maze->height - 1)}};
}

static inline Point point_of(Vec2 v) {
    return (Point){fixed_to_float(v.x), fixed_to_float(v.y)};
}

static inline Point point_plus(Point point, float x, float y) {
    return (Point){point.x + x, point.y + y};
}

static inline Point point_moved(Point point, Direction way, float distance) {
    Cell step = direction_step(way);
    return point_plus(point, (float)step.column * distance, (float)step.row * distance);
}

/* On a circle, `part` of `parts` clockwise from its top. */
static inline Point point_round(Point centre, float radius, int part, int parts) {
    Angle angle = (Angle)(3 * ANGLE_QUARTER + part * ANGLE_TURN / parts);
    return point_plus(centre, radius * fixed_to_float(angle_cos(angle)),
                      radius * fixed_to_float(angle_sin(angle)));
}

/* What moves in steps is repainted less often. */
static inline Point point_snapped(Point point, float step) {
    return (Point){roundf(point.x / step) * step, roundf(point.y / step) * step};
}

static inline float point_distance(Point a, Point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Box square_about(Point centre, float half_side) {
    return (Box){centre.x - half_side, centre.y - half_side, 2 * half_side, 2 * half_side};
}

/* Of a picture that heads right. */
static inline Angle rotation_towards(Direction way) {
    static const Angle TURNS[] = {3 * ANGLE_QUARTER, ANGLE_HALF, ANGLE_QUARTER, 0, 0};
    return TURNS[way];
}

static inline void draw_disc(DrawList *list, Point centre, float radius, Colour colour) {
    draw_ring(list, centre, radius, radius, colour);
}

/* A number that looks random and is always the same for a place, for scattering details. */
static inline uint32_t scatter(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + 0x27d4eb2fU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return bits ^ bits >> 13;
}
