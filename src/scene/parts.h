/* The parts that scene_draw() puts together. */
#pragma once

#include "game/sprites.h"
#include "scene/looks.h"
#include "scene/pool.h"
#include "scene/scene.h"
#include "ui/theme.h"

typedef struct {
    const Game *game;
    Course *course;
    const Maze *maze;
    const SceneOptions *options;
    float blend;
} Scene;

enum { HUD_TOP_HEIGHT = 44, HUD_BOTTOM_HEIGHT = 34, DECOR_KINDS = 6 };

/* In the maze's pixels. */
void shore_draw(DrawList *list, const Maze *maze, bool high_contrast);
void creatures_draw(DrawList *list, const Scene *scene);
void effects_draw(DrawList *list, const Scene *scene);
void mind_overlay_draw(DrawList *list, const Scene *scene);

/* In the panels' units. */
void hud_draw_top(DrawList *list, const Scene *scene, Box box);
void hud_draw_bottom(DrawList *list, const Scene *scene, Box box);
void hud_draw_banner(DrawList *list, const Scene *scene, Box pool, Point crab);
void minimap_draw(DrawList *list, const Scene *scene, Box pool);

static inline Point point_of(Vec2 v) {
    return (Point){fixed_to_float(v.x), fixed_to_float(v.y)};
}

static inline Point point_moved(Point point, Direction way, float distance) {
    Cell step = direction_step(way);
    return (Point){point.x + (float)step.column * distance, point.y + (float)step.row * distance};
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

/* The edge that leaves a node this way, as one line or, through a tunnel, two. */
void pool_draw_edge(DrawList *list, const Maze *maze, NodeId node, Direction way, Point shift,
                    float thickness, Colour colour);
