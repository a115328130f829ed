/* Small pictures that the journey's screens share. */
#pragma once

#include "game/goal.h"
#include "ui/page.h"

/* The first, second or third shell, or its outline. */
void badge_shell(DrawList *list, int which, bool is_earned, Point at, float size);

/* Those on offer, in a row. */
void badge_shells(DrawList *list, Shells earned, Shells offered, Point middle, float size);

/* A kind of treasure, or its shadow. */
void badge_treasure(DrawList *list, int kind, bool is_found, Point at, float size);

/* A species' face in a disc of water. */
void badge_species(DrawList *list, int species, Point at, float radius);

/* Appends what a shell asks for, such as "Within 1:15". */
void shell_describe(Buffer *out, const Maze *maze, int which);

static inline void draw_disc(DrawList *list, Point centre, float radius, Colour colour) {
    draw_ring(list, centre, radius, radius, colour);
}

static inline void draw_upright(DrawList *list, int sprite, int frame, Point centre, float size) {
    draw_sprite(list, sprite, frame, centre, size, 0, COLOUR_WHITE);
}

static inline Point point_moved(Point point, float right, float down) {
    return (Point){point.x + right, point.y + down};
}

/* The middle of its left side. */
static inline Point box_start(Box box) {
    return (Point){box.x, box.y + box.height / 2};
}

/* The one of so many equal columns. */
static inline Box box_column(Box box, int column, int columns) {
    float width = box.width / (float)columns;
    return (Box){box.x + (float)column * width, box.y, width, box.height};
}
