/* All that is drawn round and over the pool, in the panels' units. */
#pragma once

#include "parts.h"
#include "ui/page.h"

/* A gauge shows one thing, in a box at least GAUGE_WIDTH wide. */
typedef struct {
    void (*draw)(DrawList *list, const Scene *scene, Box box, int player);
    int player;
    float height;
} Gauge;

enum { GAUGE_WIDTH = 106, GAUGE_HEIGHT = 40, LINE_HEIGHT = 18, MAP_HEIGHT = 96, MOST_GAUGES = 8 };

/* Gauges that belong together: a row above or below the pool, or part of a column beside it. */
typedef struct {
    Gauge gauges[MOST_GAUGES];
    int count;
} Group;

/* The first two groups go above the pool or to its left, and the others below or to its right. */
enum { GROUP_SCORES, GROUP_FEAT, GROUP_POOL, GROUP_SEATS, GROUP_COUNT };
void gauges_choose(Group groups[GROUP_COUNT], const Scene *scene);

typedef struct {
    View panels, pool;
    Group groups[GROUP_COUNT];
    bool has_columns, scrolls;
    Box window;
    Box first, second; /* the two panels */
    Box middle;        /* what they leave for the pool */
    Box shore;         /* what the pool and the rows cover */
    Box caption;       /* for advice, clear of the pool; of no height if there is no such room */
    float zoom;        /* of the gauges */
} Layout;

Layout layout_make(const DrawList *list, const Scene *scene);

/* The pool as large as fits, or else scrolling with the players. `unit` is the panels' scale. */
View view_of_players(const Scene *scene, PixelBox area, float unit, bool *scrolls);

void panels_draw(DrawList *list, const Scene *scene, const Layout *layout);

/* Banners, advice and a map with no panel to stand in. Each keeps clear of every player. */
void notices_draw(DrawList *list, const Scene *scene, const Layout *layout);

void minimap_draw(DrawList *list, const Scene *scene, Box box, int player);

/* `spare` holds the name if the options give none. */
enum { NAME_CAPACITY = 24 };
const char *name_of_seat(const Scene *scene, int seat, char spare[NAME_CAPACITY]);

/* Breaks text at spaces into even lines that suit a width, and returns how many. With no list it
 * only counts. `top` is the middle of the first line's top edge. */
int draw_wrapped(DrawList *list, const char *text, Point top, float width, float size,
                 Colour colour);

static inline float line_spacing(float size) {
    return size * 1.25F;
}
