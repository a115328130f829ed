#include "scene/heat_map.h"

#include "parts.h"

#include <math.h>
#include <stdio.h>

#define COLOUR_FEW UINT32_C(0xffffe98a)
#define COLOUR_MANY UINT32_C(0xfff0283c)

enum { KEY_WIDTH = 360, KEY_HEIGHT = 24, KEY_TEXT_SIZE = 11 };

/* Area shows the count as colour does, so that the map reads without colour. */
static void draw_catches(DrawList *list, Point centre, int catches, int most) {
    float share = (float)catches / (float)most;
    float radius = 9.5F * sqrtf(0.08F + 0.92F * share);
    draw_disc(list, centre, radius + 0.8F, COLOUR_PANEL);
    draw_disc(list, centre, radius, colour_mix(COLOUR_FEW, COLOUR_MANY, share));
}

static void draw_dead_end(DrawList *list, Point centre) {
    draw_ring(list, centre, 10, 1.5F, COLOUR_WHITE);
}

void heat_map_draw(DrawList *list, const Maze *maze, const PlaytestResult *result) {
    if (maze->width != result->width || maze->height != result->height)
        return;
    CellRange seen = pool_visible_cells(list, maze);
    for (Cell cell = seen.first; cell.row <= seen.last.row; cell.row++) {
        for (cell.column = seen.first.column; cell.column <= seen.last.column; cell.column++) {
            int catches = result->catches[maze_index(maze, cell)];
            if (catches)
                draw_catches(list, point_of_cell(cell), catches, result->most_catches);
        }
    }
    for (int i = 0; i < result->dead_end_count; i++)
        draw_dead_end(list, point_of_cell(result->dead_ends[i]));
}

static void draw_label(DrawList *list, const char *text, float x, float width) {
    draw_text(list, text, (Point){x, KEY_HEIGHT / 2.0F}, KEY_TEXT_SIZE, ALIGN_LEFT, width,
              COLOUR_TEXT);
}

void heat_map_draw_key(DrawList *list, const PlaytestResult *result, Box box) {
    View outer = list->view;
    list->view = view_fit(view_box_to_pixels(outer, box), KEY_WIDTH, KEY_HEIGHT);
    const float middle = KEY_HEIGHT / 2.0F;
    int most = result->most_catches;
    if (most == 0) {
        draw_label(list, "Never caught", 30, 200);
    } else {
        draw_catches(list, (Point){16, middle}, 1, most);
        draw_label(list, "Caught once", 30, 84);
    }
    if (most > 1) {
        char text[32];
        snprintf(text, sizeof text, "%d times", most);
        draw_catches(list, (Point){140, middle}, most, most);
        draw_label(list, text, 155, 84);
    }
    draw_dead_end(list, (Point){262, middle});
    draw_label(list, "Dead end", 277, 78);
    list->view = outer;
}
